PYTHON ?= python3
BIN := .venv/bin
APP := .venv/.app
INSTALLED := .venv/.installed
VISION := .venv-vision
AGENTS := .venv-agents
BENCHMARKS := understanding speed app local_model hands_free takes_memory long_call parser scale limits \
	agent_overhead

.PHONY: agents speechlms demo first-verdict install models test lint acceptance benchmark manual reference screenshot gallery curve samples retrain

demo: first-verdict
	$(BIN)/voiceprobe demo

first-verdict: $(APP)
	$(BIN)/voiceprobe doctor --fetch

install: $(INSTALLED)

# An environment, with the app and these extras.
define set_up
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and \
		"voiceprobe needs Python 3.11 or newer. Name one, as in: make PYTHON=python3.12")'
	@test -x $(1)/bin/pip || $(PYTHON) -m venv $(1)
	$(1)/bin/python -m voiceprobe.probes.runtime.set_up $(2)
endef

$(APP): requirements.txt pyproject.toml
	$(call set_up,.venv)
	touch $@

$(INSTALLED): requirements.txt pyproject.toml
	$(call set_up,.venv,dev)
	$(BIN)/python -m compileall -q voiceprobe demo probes tools_registry
	touch $(APP) $@

models: install
	$(BIN)/voiceprobe doctor --fetch

# Pipecat and LiveKit, for the examples and their tests. pip takes a minute over what uv does in seconds.
agents: $(AGENTS)/.installed

$(AGENTS)/.installed: examples/requirements.txt
	@test -x $(AGENTS)/bin/pip || $(PYTHON) -m venv $(AGENTS)
	$(AGENTS)/bin/pip install --quiet uv==0.14.0
	$(AGENTS)/bin/uv pip install --quiet --system-certs --python $(AGENTS) --requirement $<
	touch $@

test: models
	$(BIN)/pytest --numprocesses 2 --dist loadfile

lint: install
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

acceptance: models agents
	$(BIN)/pytest -m acceptance -s
	$(BIN)/python -m tests.benchmarks.fuzz
	$(MAKE) speechlms benchmark

# Most SpeechLM families need torchvision or torchaudio, which the torch in .venv may be without.
speechlms: $(VISION)/.installed
	VOICEPROBE_TEST_ALL_FAMILIES=1 $(VISION)/bin/pytest tests/probes/systems/speechlm

$(VISION)/.installed: export VOICEPROBE_TORCH ?= cuda12
$(VISION)/.installed: requirements.txt pyproject.toml
	$(call set_up,$(VISION),dev)
	touch $@

# A missed target fails it, but only after every benchmark has given its figures.
benchmark: models
	@missed=; for name in $(BENCHMARKS); do \
		$(BIN)/python -m tests.benchmarks.$$name || missed="$$missed $$name"; \
	done; [ -z "$$missed" ] || { echo "Missed a target:$$missed"; exit 1; }

manual: models
	REWRITE_PINS=1 $(BIN)/pytest -m "" tests/test_docs.py

reference: install
	$(BIN)/python -m tests.reference

screenshot: models
	$(BIN)/python -m tests.browser.screenshot
	$(BIN)/python -m tests.browser.animation

gallery: models
	$(BIN)/python -m tests.browser.gallery build/gallery

curve: models
	$(BIN)/python -m tests.benchmarks.noise_curve

samples: install
	$(BIN)/python -m voiceprobe.probes.datasets.bundled.rebuild
	$(BIN)/python -m voiceprobe.probes.audio.radio_speech

# The matcher's weights. docs/reference/model-card.md gives the options, which go in TRAINING.
retrain: models
	$(BIN)/python -m training $(TRAINING)
