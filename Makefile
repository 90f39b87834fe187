PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/pip install --quiet --disable-pip-version-check --constraint constraints.txt

.PHONY: setup demo test lint bench types constraints

setup: .venv/installed

.venv/installed: pyproject.toml constraints.txt
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("Python 3.11 or later is needed: make PYTHON=python3.11")'
	test -x $(BIN)/pip || $(PYTHON) -m venv .venv
	$(INSTALL) --editable '.[dev]'
	@$(BIN)/python -c 'from graphdb.embedded.java import find_java; find_java()' 2>/dev/null \
		|| { echo 'No Java 17 or 21 was found, so Java 21 goes into .venv.'; $(INSTALL) --editable '.[java]'; }
	@touch $@

demo: setup
	@$(BIN)/brain demo $(ARGS)

test: setup
	$(BIN)/pytest $(ARGS)

lint: setup
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: setup
	$(BIN)/python -m bench $(ARGS)

# The browser app's types, from the server's OpenAPI document.
types:
	$(BIN)/python -m scripts.openapi | (cd ui && npx openapi-typescript --output src/api/openapi.ts)

# Pins the newest versions that pyproject.toml allows.
constraints:
	$(PYTHON) -m venv --clear build/pins
	build/pins/bin/pip install --quiet --editable '.[dev,java]'
	build/pins/bin/pip freeze --exclude-editable > constraints.txt
