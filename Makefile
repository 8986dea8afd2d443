# Every target sets up what it needs in .venv. Only `lint` and `bundle` need node.

PYTHON ?= python3
# For example: make lab ARGS=--no-browser, or make test ARGS="-k keel"
ARGS ?=

VENV := .venv
BIN := $(VENV)/bin
PIP := $(BIN)/python -m pip --disable-pip-version-check
NODE := assets/node_modules/.package-lock.json
PIN := $(BIN)/uv pip compile pyproject.toml --quiet --universal --python-version 3.11 \
	--custom-compile-command "make pins" --no-annotate

# The tests start many interpreters, and with this set each would compile all that it imports.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: help lab test pythons fuzz mutate bench lint format notebooks bundle reference pictures pins
.NOTPARALLEL:

help:
	@echo "make lab        open the start notebook in JupyterLab"
	@echo "make test       run the tests, the notebooks and the browser tests"
	@echo "make pythons    replay the stored games on each supported Python"
	@echo "make fuzz       feed each reader thousands of spoilt inputs"
	@echo "make mutate     see which changes to the rules no test notices; ARGS=--help says more"
	@echo "make bench      measure speed and memory, beside two other engines"
	@echo "make lint       run the linters and type checkers"
	@echo "make format     format the Python and the notebooks"
	@echo "make notebooks  run the notebooks and store their outputs"
	@echo "make bundle     rebuild the front end and the generated files"
	@echo "make reference  regenerate the files' reference and JSON Schema"
	@echo "make pictures   retake the README's screenshots"
	@echo "make pins       pin the dependencies again; ARGS=--upgrade takes the newest"

# Opens copies in tqkit-notebooks/, so that playing leaves the checkout clean.
lab: $(VENV)/.lab-installed
	$(BIN)/tqkit lab tqkit-notebooks $(ARGS)

test: $(VENV)/.dev-installed
	$(BIN)/pytest --numprocesses=auto --maxprocesses=4 --dist=loadfile --no-loadscope-reorder \
		--nbval --nbval-current-env --nbval-cell-timeout=120 $(ARGS)

pythons: $(VENV)/.dev-installed
	$(BIN)/python -m tests.robustness.pythons

fuzz: $(VENV)/.dev-installed
	TQKIT_FUZZ=$${TQKIT_FUZZ:-4000} $(BIN)/pytest tests/robustness/test_fuzz.py \
		tests/formats/test_pure_parser.py $(ARGS)

mutate: $(VENV)/.dev-installed
	$(PIP) install --quiet --constraint requirements/dev.txt --editable ".[mutate]"
	$(BIN)/python tools/mutate.py $(ARGS)

bench: $(VENV)/.dev-installed
	$(PIP) install --quiet --constraint requirements/dev.txt --editable ".[bench]"
	$(BIN)/python -m benchmarks $(ARGS)

lint: $(VENV)/.dev-installed $(NODE)
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports --no-logo
	cd assets && npm run lint && npm run typecheck

format: $(VENV)/.dev-installed
	$(BIN)/ruff check --fix-only
	$(BIN)/ruff format

notebooks: $(VENV)/.dev-installed
	$(BIN)/python tools/refresh_notebooks.py $(ARGS)

bundle: $(VENV)/.dev-installed $(NODE)
	$(BIN)/python tools/view_types.py
	cd assets && npm run build

reference: $(VENV)/.dev-installed
	$(BIN)/python tools/reference.py
	$(BIN)/python tools/real_share.py

pictures: $(VENV)/.dev-installed
	$(BIN)/python -m tests.browser.pictures

# lab.txt is held to dev.txt, so that users get the versions that were tested.
pins: $(VENV)/.dev-installed
	$(PIN) --extra lab --extra dev --output-file requirements/dev.txt $(ARGS)
	$(PIN) --extra lab --constraint requirements/dev.txt --output-file requirements/lab.txt

# uv is several times quicker. It reads none of pip's settings, so pip stays the way out.
$(VENV)/.dev-installed: requirements/dev.txt pyproject.toml | $(BIN)/pip
	@echo "Installing $< into $(VENV)."
	$(PIP) install --quiet --constraint $< uv
	$(BIN)/uv pip install --quiet --python $(BIN)/python --requirement $< --editable . \
		|| $(PIP) install --quiet --requirement $< --editable .
	@touch $@

$(VENV)/.lab-installed: requirements/lab.txt pyproject.toml | $(BIN)/pip
	@echo "Installing $< into $(VENV). The first time takes a minute or two."
	$(PIP) install --quiet --requirement $< --editable .
	@touch $@

# pip, not python: a venv that failed half way has the one and not the other.
$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null || { \
		echo "tqkit needs Python 3.11 or newer, but $(PYTHON) is" \
			"$$(command -v $(PYTHON) >/dev/null && $(PYTHON) --version 2>&1 || echo missing)."; \
		echo "Install a newer one and name it, for example: make $(MAKECMDGOALS) PYTHON=python3.12"; \
		exit 1; } >&2
	$(PYTHON) -m venv $(VENV)

$(NODE): assets/package.json assets/package-lock.json
	@command -v npm >/dev/null || { echo "The front end's tools need Node.js 20 or newer." >&2; exit 1; }
	cd assets && npm ci --no-audit --no-fund
