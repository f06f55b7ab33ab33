PYTHON ?= python3
BIN := .venv/bin
READY := .venv/ready

.PHONY: demo test bench accuracy

$(READY): pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable ".[dev]"
	$(BIN)/python -m compileall -q deckforge
	touch $@

demo: $(READY)
	$(BIN)/deckforge build hitster --playlist starter --offline

test: $(READY)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/pytest -q -n auto

bench: $(READY)
	$(BIN)/python -m benchmarks

accuracy: $(READY)
	$(BIN)/python -m benchmarks.live_accuracy "$(PLAYLIST)"
