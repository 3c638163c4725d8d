PYTHON ?= python3
BIN := .venv/bin
INSTALLED := .venv/.installed

.PHONY: demo install models test lint acceptance benchmark screenshot samples

demo: models
	$(BIN)/voiceprobe demo

install: $(INSTALLED)

$(INSTALLED): requirements.txt pyproject.toml
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and \
		"voiceprobe needs Python 3.11 or newer. Name one, as in: make PYTHON=python3.12")'
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install -r requirements.txt
	$(BIN)/python -m pip install --no-deps --no-build-isolation --editable .
	touch $@

models: install
	$(BIN)/voiceprobe doctor --fetch

test: models
	$(BIN)/pytest

lint: install
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

acceptance: models
	$(BIN)/pytest -m acceptance -s
	$(MAKE) benchmark

benchmark: models
	$(BIN)/python -m tests.benchmarks.speed
	$(BIN)/python -m tests.benchmarks.app

screenshot: models
	$(BIN)/python -m tests.browser.screenshot

samples: install
	$(BIN)/python -m probes.datasets.bundled.rebuild
