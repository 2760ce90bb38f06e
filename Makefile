PYTHON ?= python3
VENV := .venv
READY := $(VENV)/.ready
KAGGLE_USERNAME ?= YOUR-NAME
DATA ?= $(or $(EEG_DWT_HMS_DATA),../shared/data)/hms
export PATH := $(CURDIR)/$(VENV)/bin:$(PATH)

.PHONY: help demo test outputs bench starter lint export current docs lab bundle kaggle installs

demo: $(READY)  ## simulate EEG, train on it, write a submission and a report
	$(VENV)/bin/eeg-dwt-hms demo -o demo

test: $(READY)  ## run every notebook; ONLY="nbs/1*.ipynb" runs some
	$(VENV)/bin/python .ci/run_notebooks.py $(ONLY)

outputs: $(READY)  ## the same, keeping the outputs that the site shows
	$(VENV)/bin/python .ci/run_notebooks.py --save $(ONLY)

bench: $(READY)  ## time every command, and save the table that the site shows
	$(VENV)/bin/python .ci/run_notebooks.py --save nbs/benchmarks/speed.ipynb

starter: $(READY)  ## simulate EEG and train the starter model again
	$(VENV)/bin/python -c 'from eeg_dwt_hms.models.starter import build_starter; build_starter()'

lint: $(READY)  ## ruff on the notebooks, strict mypy on the package
	$(VENV)/bin/ruff check . .ci
	$(VENV)/bin/ruff format --check . .ci
	$(VENV)/bin/mypy

export: $(READY) $(VENV)/.quarto  ## notebooks to the package and the README
	$(VENV)/bin/nbdev-export
	$(VENV)/bin/nbdev-readme
	mv index_files/*/*.png nbs/front_page.png && rm -r index_files

current: export  ## fail if the committed package or README differs from the notebooks
	$(VENV)/bin/python .ci/check_layout.py
	@changed=$$(git status --porcelain -- eeg_dwt_hms README.md nbs/front_page.png); \
	test -z "$$changed" || { echo "$$changed"; echo "Run 'make export' and commit."; exit 1; }

docs: $(READY) $(VENV)/.quarto  ## build the site in _docs, and check its links
	$(VENV)/bin/nbdev-docs
	$(VENV)/bin/python .ci/check_links.py

lab: $(READY)  ## open the notebooks in JupyterLab
	$(VENV)/bin/uv pip install --quiet --python $(VENV) jupyterlab
	$(VENV)/bin/jupyter lab nbs

bundle: $(READY)  ## what to upload to Kaggle, in dist/kaggle; give KAGGLE_USERNAME=you
	$(VENV)/bin/python .ci/build_bundle.py $(KAGGLE_USERNAME)

kaggle: bundle $(VENV)/kaggle/.ready  ## both Kaggle notebooks and the numbered ones, offline, on Kaggle's versions
	bash .ci/check_kaggle $(VENV)/kaggle "$(DATA)" $(or $(ONLY),nbs/[0-9]*.ipynb)

installs: $(READY)  ## install from a wheel and from git, and run demo and predict with each
	bash .ci/check_installs

help:  ## list the targets
	@awk -F ':.*## ' 'NF == 2 && /^[a-z]+:/ { printf "%-9s %s\n", $$1, $$2 }' Makefile

$(READY): settings.ini pyproject.toml
	test -x $(VENV)/bin/uv || { $(PYTHON) -m venv $(VENV) && $(VENV)/bin/pip install --quiet uv; }
	$(VENV)/bin/uv pip install --quiet --python $(VENV) --compile-bytecode --editable ".[dev]"
	touch $@

$(VENV)/.quarto: | $(READY)
	bash .ci/install_quarto $(VENV)
	touch $@

$(VENV)/kaggle/.ready: .ci/kaggle-requirements.txt | $(READY)
	bash .ci/install_kaggle $(VENV)/kaggle
	touch $@
