PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/pip install --quiet --disable-pip-version-check --constraint constraints.txt
# Folders too, whose times show that a file has gone.
UI_FILES := $(shell find ui -mindepth 1 -name node_modules -prune -o -print)
API_TYPES := $(BIN)/python -m scripts.openapi | npm --prefix ui exec -- openapi-typescript --output ui/src/api/openapi.ts

.PHONY: setup demo test lint bench fuzz types constraints

# pip compiles no editable package, and where Python may not save bytecode, each start would do it again.
setup: .venv/installed api/static/index.html
	@$(BIN)/python -m compileall -q agent api companies cypher evaluation graphdb ingest store wiki

ui/node_modules/.installed: ui/package-lock.json
	$(PYTHON) scripts/build_app.py install
	@touch $@

api/static/index.html: ui/node_modules/.installed $(UI_FILES)
	$(PYTHON) scripts/build_app.py build

.venv/installed: pyproject.toml constraints.txt
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("Python 3.11 or later is needed: make PYTHON=python3.11")'
	test -x $(BIN)/pip || $(PYTHON) -m venv .venv
	$(INSTALL) --editable '.[dev]'
	@$(BIN)/python -c 'from graphdb.embedded.java import find_java; find_java()' 2>/dev/null \
		|| { echo 'No Java 17 or 21 was found, so Java 21 goes into .venv.'; $(INSTALL) --editable '.[java]'; }
	@touch $@

demo: setup
	@$(BIN)/brain demo $(ARGS)

# Each of the two processes has a Neo4j of its own. On graphs this small, Java's second compiler costs more than it saves.
test: setup
	JAVA_TOOL_OPTIONS=-XX:TieredStopAtLevel=1 $(BIN)/pytest --numprocesses 2 --dist loadfile --no-loadscope-reorder $(ARGS)

lint: setup
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports
	npm --prefix ui run lint
	@$(API_TYPES) --check || { echo 'ui/src/api/openapi.ts is out of date: run `make types`.'; exit 1; }

# cartography's loader needs only these two of its many dependencies.
bench: setup
	$(INSTALL) --no-deps cartography==0.143.0 backoff==2.2.1 statsd==4.0.1
	$(BIN)/python -m bench $(ARGS)

# Schemathesis gets an environment of its own, so that its dependencies do not constrain ours.
fuzz: setup
	test -x build/fuzz/bin/schemathesis || { $(PYTHON) -m venv build/fuzz && build/fuzz/bin/pip install --quiet 'schemathesis>=4'; }
	$(BIN)/python -m bench.fuzz build/fuzz/bin/schemathesis $(ARGS)

# The browser app's types, from the server's OpenAPI document.
types:
	$(API_TYPES)

# Pins the newest versions that pyproject.toml allows.
constraints:
	$(PYTHON) -m venv --clear build/pins
	build/pins/bin/pip install --quiet --editable '.[dev,java]'
	build/pins/bin/pip freeze --exclude-editable > constraints.txt
