# What CI adds to the Makefile's targets: the conformance cases, on both builds.

CASES ?= ../shared/cases/check.py
GROUPS := base perft single pair stack reports profile blocks files more-presets files-2 house-rules
CONFORM := $(BIN)/python $(CASES) $(addprefix --group ,$(GROUPS))

.PHONY: ci conform-compiled conform-pure

ci: wheel lint conform-pure conform-compiled test

conform-compiled: $(WHEEL)
	$(COMPILED) $(BIN)/houserules --version | grep -F '(compiled)'
	$(COMPILED) $(CONFORM)

conform-pure: .venv/.runtime
	$(PURE) $(BIN)/houserules --version | grep -F '(pure Python)'
	$(PURE) $(CONFORM)
