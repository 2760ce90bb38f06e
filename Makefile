PYTHON ?= python3
VENV := .venv
READY := $(VENV)/.ready
export PATH := $(CURDIR)/$(VENV)/bin:$(PATH)

.PHONY: demo test lint export current outputs docs lab

demo: $(READY)  ## simulate EEG, train on it, write a submission and a report
	$(VENV)/bin/eeg-dwt-hms demo -o demo

test: $(READY)  ## run every notebook; ONLY="nbs/1*.ipynb" runs some
	$(VENV)/bin/python .ci/run_notebooks.py $(ONLY)

outputs: $(READY)  ## the same, keeping the outputs that the site shows
	$(VENV)/bin/python .ci/run_notebooks.py --save $(ONLY)

lint: $(READY)
	$(VENV)/bin/ruff check . .ci
	$(VENV)/bin/ruff format --check . .ci
	$(VENV)/bin/mypy

export: $(READY) $(VENV)/.quarto  ## notebooks to the package and the README
	$(VENV)/bin/nbdev-export
	touch nbs/index.ipynb
	$(VENV)/bin/nbdev-readme

current: export  ## fail if the committed package or README differs from the notebooks
	$(VENV)/bin/python .ci/check_layout.py
	@changed=$$(git status --porcelain -- eeg_dwt_hms README.md); \
	test -z "$$changed" || { echo "$$changed"; echo "Run 'make export' and commit."; exit 1; }

docs: $(READY) $(VENV)/.quarto  ## build the site in _docs
	$(VENV)/bin/nbdev-docs

lab: $(READY)
	$(VENV)/bin/uv pip install --quiet --python $(VENV) jupyterlab
	$(VENV)/bin/jupyter lab nbs

$(READY): settings.ini pyproject.toml
	test -x $(VENV)/bin/uv || { $(PYTHON) -m venv $(VENV) && $(VENV)/bin/pip install --quiet uv; }
	$(VENV)/bin/uv pip install --quiet --python $(VENV) --compile-bytecode --editable ".[dev]"
	touch $@

$(VENV)/.quarto: | $(READY)
	bash .ci/install_quarto $(VENV)
	touch $@
