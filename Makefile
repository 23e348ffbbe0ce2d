# `make run` and `make test` set up all that they need. docs/development.md describes each target.

PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --disable-pip-version-check --quiet --no-compile
PAGE := src/houserules/server/static/index.html
NODE_MODULES := web/node_modules/.package-lock.json
WHEEL := build/compiled/.installed

# The tests start hundreds of Python processes, and each would compile all that it imports.
unexport PYTHONDONTWRITEBYTECODE

# .venv holds the checkout as pure Python. The wheel is unpacked beside it, and wins on PYTHONPATH.
PURE := PYTHONPATH=
COMPILED := PYTHONPATH="$(CURDIR)/build/compiled"
PAGE_TYPES := cd web && $(PURE) PYTHON="$(CURDIR)/$(BIN)/python" npm run --silent types

# The tests that run on both builds, because only compiled code enforces types. The pure build is
# slow, so it gets few random games and no comparison with another program.
ENGINE_TESTS := $(wildcard $(addprefix tests/,engine notation ext pieces layouts presets modifiers game))

# One more than there are cores, up to four, since many tests wait on a clock or a server.
TEST_WORKERS ?= $(shell $(PYTHON) -c "import os; print(min(4, os.cpu_count() + 1))")

PYTHON_SOURCES := $(shell find src -name static -prune -o -name __pycache__ -prune -o -type f -print)
WEB_SOURCES := $(shell find web -name node_modules -prune -o -type f -print)

.PHONY: run test test-compiled test-pure test-random test-web lint lint-python lint-web format generate bench \
	setup browser wheel clean
.DELETE_ON_ERROR:

run: $(WHEEL)
	$(COMPILED) $(BIN)/houserules serve $(ARGS)

test: test-pure test-web test-compiled

test-compiled: $(WHEEL) .venv/.dev browser
	$(COMPILED) HOUSERULES_WHEEL="$$(echo dist/*.whl)" $(BIN)/pytest -q -n $(TEST_WORKERS) \
		--dist worksteal --durations 10

test-pure: .venv/.dev
	$(PURE) HOUSERULES_SEEDS=2 $(BIN)/pytest -q -p no:cacheprovider \
		--ignore-glob='*/test_*against_*' $(ENGINE_TESTS)

# The tests that take their seeds from `tests.playing.seeds`, with more seeds and new ones each time.
SEEDS ?= 300
FIRST_SEED ?= $(shell date +%s)
test-random: $(WHEEL) .venv/.dev
	$(COMPILED) HOUSERULES_SEEDS=$(SEEDS) HOUSERULES_FIRST_SEED=$(FIRST_SEED) $(BIN)/pytest -q -n auto \
		$$(grep -rlE --include='test_*.py' '\bseeds\(' tests)

test-web: $(NODE_MODULES)
	cd web && npm run --silent test

lint: lint-python lint-web

lint-python: .venv/.dev
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(PURE) $(BIN)/mypy
	$(PURE) $(BIN)/lint-imports --no-logo

lint-web: $(PAGE) .venv/.runtime
	cd web && npx --no -- biome ci --error-on-warnings
	cd web && npm run --silent typecheck
	cd web && npm run --silent size
	$(PAGE_TYPES) -- --check

format: .venv/.dev $(NODE_MODULES)
	$(BIN)/ruff check --fix
	$(BIN)/ruff format
	cd web && npm run --silent format

generate: .venv/.runtime $(NODE_MODULES)
	$(PAGE_TYPES)
	$(PURE) $(BIN)/python -m houserules.game.files.schemas schemas

bench: $(WHEEL) .venv/.dev
	$(COMPILED) $(BIN)/python -m benchmarks.$(or $(NAME),perft) $(ARGS)

setup: .venv/.dev $(PAGE) browser

wheel: $(WHEEL)

# Chromium from PATH, else from the system's packages where we may install them, else Playwright's.
browser: .venv/.dev
	@command -v chromium-headless-shell >/dev/null || command -v chromium >/dev/null \
		|| { [ "$$(id -u)" = 0 ] && [ -f /etc/debian_version ] && apt-get update -qq \
			&& DEBIAN_FRONTEND=noninteractive apt-get install -qq chromium-headless-shell >/dev/null; } \
		|| $(BIN)/playwright install chromium

clean:
	rm -rf .venv build dist web/node_modules $(dir $(PAGE))

.venv/.runtime: pyproject.toml requirements.txt
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "houserules needs Python 3.11 or later: make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv
	$(INSTALL) --constraint requirements.txt hatchling mypy setuptools --editable .
	touch $@

.venv/.dev: .venv/.runtime
	$(INSTALL) --requirement requirements.txt
	touch $@

$(NODE_MODULES): web/package.json web/package-lock.json
	@command -v npm >/dev/null || { echo "houserules needs Node.js 20 or later, with npm" >&2; exit 1; }
	cd web && npm ci --no-audit --no-fund
	touch $@

$(PAGE): $(NODE_MODULES) $(WEB_SOURCES)
	cd web && npm run --silent build

$(WHEEL): .venv/.runtime $(PAGE) $(PYTHON_SOURCES) hatch_build.py README.md
	rm -rf build/compiled dist
	@echo "Compiling the engine, which takes some minutes."
	HOUSERULES_PAGE_BUILT=1 $(BIN)/hatchling build --target wheel
	$(INSTALL) --no-deps --target build/compiled dist/*.whl
	touch $@
