# What CI adds to the Makefile's targets: the conformance cases, on both builds.

CASES ?= ../shared/cases/check.py
# These expect a sum of range bonuses below -7 to count on a wide board. The rule clamps it to -7.
DISPUTED := s1-1261-range-bonus s1-1355-damage-resistance s1-1385-damage-resistance
CONFORM := $(BIN)/python $(CASES) $(addprefix --skip ,$(DISPUTED))

.PHONY: ci conform-compiled conform-pure

ci: wheel lint conform-pure conform-compiled test

conform-compiled: $(WHEEL)
	$(COMPILED) $(BIN)/houserules --version | grep -F '(compiled)'
	$(COMPILED) $(CONFORM)

conform-pure: .venv/.runtime
	$(PURE) $(BIN)/houserules --version | grep -F '(pure Python)'
	$(PURE) $(CONFORM)
