PYTHON ?= python3
BIN = .venv/bin
# The demo keeps out of your own documents and database.
DEMO = env -u COMPUERTA_DATABASE_URL COMPUERTA_HOME=.venv/demo $(BIN)/compuerta

.PHONY: demo test lint audit test-built test-deployed benchmarks postgresql ocr chromium

demo: .venv/installed postgresql
	@infra/install.sh ocr || echo "Going on without OCR: scans will be refused."
	@rm -rf .venv/demo
	@echo; echo "1. Drop a fictional results PDF in the bucket. It is parsed, checked, and waits."
	@$(DEMO) ingest examples/copa-bruma-austral.pdf --scope fchmn_local
	@echo; echo "2. Approve it. The state machine loads it."
	@$(DEMO) approve --all-validated
	@echo; echo "3. Ask PostgreSQL for the winners."
	@$(DEMO) sql "$$(cat examples/winners.sql)"
	@echo; echo "To see the pages: COMPUERTA_HOME=.venv/demo $(BIN)/compuerta serve"

test: .venv/installed-dev postgresql ocr chromium
	$(BIN)/pytest --numprocesses auto --maxprocesses 4 --dist loadfile

lint: .venv/installed-dev
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/cfn-lint

# The tools of these two have pins of their own, so each gets its own environment.
audit:
	$(PYTHON) -m venv .venv/checkov && .venv/checkov/bin/pip install --quiet checkov
	.venv/checkov/bin/checkov

# These two need an arm64 Linux with Python 3.13, as Lambda has. Neither contacts AWS.
# The built functions, under Lambda's runtime client.
test-built: .venv/installed-dev postgresql ocr .venv/sam
	$(BIN)/python -m tests.deployed.sam $(CURDIR)/.venv/sam/bin/sam .venv/built
	python3.13 -m venv .venv/lambda && .venv/lambda/bin/pip install --quiet awslambdaric
	$(BIN)/pytest tests -m built --built $(CURDIR)/.venv/lambda/bin/python .venv/built/.aws-sam

# Both stacks, created, updated and rolled back by the real `sam deploy` on an emulator.
test-deployed: .venv/installed-dev postgresql ocr .venv/sam
	python3.13 -m venv .venv/ministack
	.venv/ministack/bin/pip install --quiet ministack==1.5.33 aws-sam-translator
	$(BIN)/pytest tests/deployed --deployed $(CURDIR)/.venv/sam/bin/sam $(CURDIR)/.venv/ministack/bin/python

.venv/sam:
	$(PYTHON) -m venv $@ && $@/bin/pip install --quiet aws-sam-cli || { rm -rf $@; exit 1; }

benchmarks: .venv/installed-dev postgresql
	@$(BIN)/pip install --quiet --editable ".[benchmarks]"
	@$(BIN)/python -m compileall -q layers functions
	$(BIN)/python -m benchmarks.doors $(PDF)

postgresql: .venv/installed
	@infra/install.sh postgresql

ocr: .venv/installed
	@infra/install.sh ocr

chromium:
	@infra/install.sh chromium

.venv/installed: pyproject.toml
	@echo "Installing Compuerta and its Python libraries into .venv"
	@$(PYTHON) -m venv .venv
	@$(BIN)/pip install --quiet --editable .
	@touch $@

.venv/installed-dev: .venv/installed
	@echo "Installing the test and lint tools into .venv"
	@$(BIN)/pip install --quiet --editable ".[dev]"
	@touch $@
