# What CI adds to the Makefile's targets: the conformance cases, on both builds. Those of the library
# and of INI files are long games, so only the compiled build plays them.

CASES ?= ../shared/cases/check.py
GROUPS := base perft single pair stack reports profile blocks files more-presets files-2 house-rules \
	annotations
CONFORM := $(BIN)/python $(CASES) $(addprefix --group ,$(GROUPS))
# With checking = false, pyffish bans a "check" by a confined piece on a square that it may not enter.
WRONG := invented-mix55-s1-0 invented-mix55-s1-1
VARIANTS := --group library --group ini $(addprefix --skip ,$(WRONG))

.PHONY: ci conform-compiled conform-pure

ci: wheel lint conform-pure conform-compiled test

conform-compiled: $(WHEEL)
	$(COMPILED) $(BIN)/houserules --version | grep -F '(compiled)'
	$(COMPILED) $(CONFORM) $(VARIANTS)

conform-pure: .venv/.runtime
	$(PURE) $(BIN)/houserules --version | grep -F '(pure Python)'
	$(PURE) $(CONFORM)
