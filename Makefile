PYTHON ?= python$(shell cat .python-version)
TORCH ?= torch==2.16.0
BIN := .venv/bin
INSTALLED := .venv/.installed
DATA := $(or $(VISUAL_GROUNDING_DATA),data)
SCENES := $(or $(VISUAL_GROUNDING_SCENES),data/scenes)
LAYOUTS := $(or $(VISUAL_GROUNDING_LAYOUTS),data/layout_scenes)
INTERIORS := $(or $(VISUAL_GROUNDING_INTERIORS),data/interiors)

.PHONY: install demo scannet-model layout-model default-model test test-gpu lint

install: $(INSTALLED)

# torch comes with its dependencies, which differ between its CPU and CUDA builds.
# The link is for `mim`, which looks for a package only in site-packages.
$(INSTALLED): .python-version requirements.lock pyproject.toml setup.py
	$(PYTHON) -m venv --clear .venv
	$(BIN)/python -m pip install --quiet $(TORCH)
	$(BIN)/python -m pip install --quiet --no-deps -r requirements.lock
	$(BIN)/python -m pip install --quiet --no-deps --no-build-isolation -e .
	ln -s "$(CURDIR)/projects/visual_grounding" .venv/lib/python*/site-packages/
	$(BIN)/python -m compileall -q projects
	touch $@

demo: $(INSTALLED)
	$(BIN)/visual-grounding demo

# ScanNet as downloaded, or an export. An export has no raw labels, so a layout file gives them.
SCANS ?= $(firstword $(wildcard $(DATA)/scannet/geometry) $(DATA)/scannet/scans)
IS_EXPORT = $(wildcard $(SCANS)/*_vert.npy $(SCANS)/*.npz)
OBJECTS = $(wildcard $(DATA)/layouts/objects.json)
SCANNET_ON_CPU = CUDA_VISIBLE_DEVICES= VISUAL_GROUNDING_LAYOUTS="$(if $(OBJECTS),$(LAYOUTS),$(SCENES))"
# To spare page faults, glibc keeps freed memory and uses huge pages.
KEEP_MEMORY = MALLOC_TRIM_THRESHOLD_=4000000000 MALLOC_MMAP_THRESHOLD_=1000000000 GLIBC_TUNABLES=glibc.malloc.hugetlb=1
# A rank on each of two cores.
TRAIN_ON_TWO_CORES = $(SCANNET_ON_CPU) OMP_NUM_THREADS=1 MKL_NUM_THREADS=1 PYTHON=$(BIN)/python \
	$(KEEP_MEMORY) bash tools/dist_train.sh

scannet-model: $(INSTALLED)
	$(BIN)/python tools/create_data.py $(if $(IS_EXPORT),scannet-npy,scannet) --root-path "$(SCANS)" \
		--label-map "$(DATA)/scannet/meta_data/scannetv2-labels.combined.tsv" \
		$(if $(and $(IS_EXPORT),$(OBJECTS)),--objects "$(OBJECTS)") --out-dir "$(SCENES)"
	$(if $(OBJECTS),$(BIN)/python tools/create_data.py layouts --root-path "$(OBJECTS)" --out-dir "$(LAYOUTS)" \
		--label-map "$(DATA)/scannet/meta_data/scannetv2-labels.combined.tsv")
	$(TRAIN_ON_TWO_CORES) configs/voxel/voxel-detector_2xb2_scannet.py 2 --amp --resume
	$(SCANNET_ON_CPU) $(BIN)/python tools/train.py configs/voxel/voxel-reasoner_1xb6_scannet.py --amp --resume
	$(TRAIN_ON_TWO_CORES) configs/voxel/voxel_2xb6_scannet.py 2 --amp --resume --work-dir work_dirs/scannet
	$(BIN)/visual-grounding publish work_dirs/scannet work_dirs/scannet/model.pth

layout-model: $(INSTALLED)
	$(BIN)/python tools/create_data.py layouts --root-path "$(DATA)/layouts" --out-dir "$(LAYOUTS)"
	$(BIN)/python tools/train.py configs/layout/layout-plus_1xb6-4e_joint.py --amp --work-dir work_dirs/layout
	$(BIN)/visual-grounding publish work_dirs/layout work_dirs/layout/model.pth

MESHES ?= /usr/share/sweethome3d/furniture

$(INTERIORS)/val.json: $(wildcard projects/visual_grounding/synthetic/*.py) | $(INSTALLED)
	$(BIN)/python tools/create_data.py interiors --train-rooms 2600 --val-rooms 50 --meshes "$(MESHES)" --out-dir "$(INTERIORS)"

default-model: $(INSTALLED) $(INTERIORS)/val.json
	$(TRAIN_ON_TWO_CORES) configs/default/default-detector_2xb2_interiors.py 2 --amp --resume
	$(BIN)/python tools/train.py configs/default/default-reasoner_1xb6_interiors.py --resume
	$(TRAIN_ON_TWO_CORES) configs/default/default_2xb6_interiors.py 2 --amp --resume --work-dir work_dirs/default
	$(BIN)/visual-grounding publish work_dirs/default projects/visual_grounding/weights/default.pth --compact

test: $(INSTALLED)
	$(KEEP_MEMORY) OMP_NUM_THREADS=1 $(BIN)/python -m pytest -n 2 --dist loadfile

test-gpu: $(INSTALLED)
	PYTHON=$(BIN)/python bash tools/gpu_report.sh work_dirs/gpu-report-$$(date +%Y%m%d-%H%M%S).txt "$(SCAN)"

lint: $(INSTALLED)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
