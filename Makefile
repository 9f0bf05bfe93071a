PYTHON ?= python3
BIN := .venv/bin
READY := .venv/.ready

.PHONY: run test quick lint bench generate pin

# make run ARGS="--port 9000"
run: $(READY)
	$(BIN)/mechwright serve $(ARGS)

test: $(READY)
	$(BIN)/pytest --numprocesses auto --maxprocesses 4 $(ARGS)

quick:
	$(MAKE) test ARGS='-m "not slow" $(ARGS)'

lint: $(READY)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/python -m mechwright.generate --check

# Needs wrk, and a machine with nothing else to do.
bench: $(READY)
	$(BIN)/python -m benchmarks.serving
	$(BIN)/python -m benchmarks.cost
	$(BIN)/python benchmarks/command_line.py
	$(BIN)/python -m benchmarks.catalog_size
	$(BIN)/python -m benchmarks.many_designs
	$(BIN)/python benchmarks/play.py
	$(BIN)/python -m benchmarks.designer
	$(BIN)/python -m benchmarks.loading

generate: $(READY)
	$(BIN)/python -m mechwright.generate

# After a change to the dependencies: records the installed versions.
pin: $(READY)
	$(BIN)/pip freeze --exclude-editable > constraints.txt

$(READY): pyproject.toml constraints.txt
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --disable-pip-version-check -c constraints.txt -e '.[dev]'
	touch $@
