PYTHON ?= python3
BIN := .venv/bin
INSTALLED := .venv/.installed

.PHONY: install demo test test-gpu lint

install: $(INSTALLED)

# torch comes with its dependencies, which differ between its CPU and CUDA builds.
$(INSTALLED): requirements.lock pyproject.toml setup.py
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet torch==2.13.0
	$(BIN)/python -m pip install --quiet --no-deps -r requirements.lock
	$(BIN)/python -m pip install --quiet --no-deps --no-build-isolation -e .
	touch $@

demo: $(INSTALLED)
	$(BIN)/visual-grounding demo

# A CUDA build of torch brings its own Triton. Beside a CPU build, the tests run its interpreter.
.venv/.triton: $(INSTALLED)
	$(BIN)/python -m pip install --quiet --no-deps 'triton; sys_platform == "linux"'
	touch $@

test: .venv/.triton
	OMP_NUM_THREADS=1 $(BIN)/python -m pytest -n 2 --dist loadfile

test-gpu: $(INSTALLED)
	$(BIN)/python -m pytest tests/gpu
	$(BIN)/visual-grounding benchmark $(SCAN) --device cuda

lint: $(INSTALLED)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
