PYTHON ?= python3.15
COMPILERS_PYTHON ?= python3.11
export PATH := $(CURDIR)/.venv-compilers/bin:$(CURDIR)/.venv/bin:$(PATH)
# The tests start irreduce hundreds of times, and each start would compile its source again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: demo test quick lint benchmark slow-examples compilers

demo: .venv/installed .venv-compilers/installed
	samples/triton-crash/reduce.sh
	@echo
	@cat samples/triton-crash/input.reduced.ttir

test: .venv/installed compilers
	.venv/bin/pytest -q -n auto

quick: .venv/installed compilers
	.venv/bin/pytest -q -n auto tests/test_search.py tests/test_reading.py tests/test_imports.py tests/test_sandbox.py

lint: .venv/installed
	.venv/bin/ruff check .
	.venv/bin/ruff format --check .
	.venv/bin/mypy

benchmark: .venv/installed compilers
	.venv/bin/python -m benchmarks $(if $(AGAINST),--against $(AGAINST))

slow-examples: .venv/installed compilers
	.venv/bin/python tests/slow_examples.py $(PAGES)

compilers: .venv-compilers/installed
	scripts/install-compilers

.venv/installed: pyproject.toml
	$(PYTHON) -m venv .venv
	.venv/bin/pip install -q -e '.[dev]'
	touch $@

# The bugs of the samples and tests are in these releases, which have no build for irreduce's own Python.
.venv-compilers/installed: | .venv/installed
	$(COMPILERS_PYTHON) -m venv --without-pip .venv-compilers
	.venv/bin/pip --python .venv-compilers/bin/python install -q triton==3.7.1 torch==2.13.0 iree-base-compiler==3.5.0 numpy
	touch $@
