# Each target installs what it needs into .venv, so each works alone on a fresh clone.
PYTHON ?= python3
VENV ?= .venv
BIN = $(VENV)/bin

.PHONY: demo run test test-all test-oldest lint

demo: $(VENV)/has-demo
	@exec $(BIN)/codebreaker demo $(ARGS)

run: $(VENV)/has-postgres .env
	@exec $(BIN)/codebreaker run

test: $(VENV)/has-test
	$(BIN)/pytest --numprocesses auto $(ARGS)

# The slow tests wait for other processes, so more of them run at once than there are cores.
ALL = --all --numprocesses 4

test-all: $(VENV)/has-test-all
	$(BIN)/pytest $(ALL) $(ARGS)

# Every ">=" in pyproject.toml becomes "==". The oldest releases have wheels for Python 3.11 only.
test-oldest: $(VENV)/oldest/lower-bounds.txt
	$(VENV)/oldest/bin/pytest $(ALL) $(ARGS)

$(VENV)/oldest/lower-bounds.txt: pyproject.toml
	$(PYTHON) -m venv --clear $(@D)
	sed '/^\[build-system]/,/^$$/d' $< | grep -oE '"[][A-Za-z0-9._-]+>=[0-9.]+' | tr -d '"' | sed 's/>=/==/' > $@.new
	$(@D)/bin/pip install --quiet --requirement $@.new --editable ".[books,test-all]"
	mv $@.new $@

lint: $(VENV)/has-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

.env:
	umask 077 && cp .env.example .env

# The tests import little of what they install, so Python may compile that part when it is needed.
$(VENV)/has-test $(VENV)/has-test-all $(VENV)/has-dev: PIP_OPTIONS = --no-compile
unexport PYTHONDONTWRITEBYTECODE

$(VENV)/has-dev: INCLUDED = $(VENV)/has-test $(VENV)/has-test-all

# has-demo marks that the extra "demo" is installed, and so on.
$(VENV)/has-%: pyproject.toml constraints.txt | $(BIN)/pip
	@echo "Installing into $(VENV). The first time takes a minute."
	$(BIN)/pip install --quiet $(PIP_OPTIONS) --constraint constraints.txt --editable ".[$*]"
	@touch $@ $(INCLUDED)

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("Python 3.11 or later is needed. Name one, as in: make demo PYTHON=python3.12")'
	$(PYTHON) -m venv $(VENV)
