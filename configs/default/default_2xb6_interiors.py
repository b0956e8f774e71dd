# The last stage of `make default-model`: the reasoner learns to read the detector's candidates.
# Each batch has two scans and four rooms of labelled boxes. `test/` has the tests on real data.
_base_ = [
    "../_base_/models/voxel.py",
    "../_base_/datasets/interiors.py",
    "../_base_/schedules/voxel_joint.py",
    "../_base_/default_runtime.py",
]

model = dict(
    # Generated shapes say little about real ones, so the reasoner sees only labels and colours.
    proposer=dict(class_noise=1.0, shape_dropout=1.0, color_dropout=0.2, room_voxels=4000),
)
load_parts = [
    dict(
        checkpoint="work_dirs/default-detector_2xb2_interiors/epoch_11.pth",
        parts=_base_.detector_parts,
    ),
    dict(
        checkpoint="work_dirs/default-reasoner_1xb6_interiors/epoch_10.pth",
        parts=_base_.reasoner_parts,
    ),
]

scan_pipeline = [
    *_base_.augment,
    dict(type="JitterColors", drop=0.55),
    dict(type="RandomAffine3D", max_degrees=[0.5, 0.5, 2], max_log_scale=0.08),
    dict(type="FitBoxes"),
    dict(type="GenerateSentences", total=18, requests=6, describing=0.7, keep=False),
    dict(type="GiveTrueBoxes", probability=0.1),
]
train_dataloader = dict(
    batch_size=6,
    sampler=dict(steps=100, batch=[2, 4]),
    dataset=dict(
        _delete_=True,
        type="ConcatDataset",
        datasets=[
            dict(_base_.rooms, pipeline=scan_pipeline),
            dict(_base_.rooms, pipeline=_base_.layout_pipeline),
        ],
    ),
)

param_scheduler = [dict(_base_.param_scheduler[0], end=20), dict(_base_.param_scheduler[1], end=4)]
train_cfg = dict(max_epochs=4, val_interval=4)
default_hooks = dict(logger=dict(interval=50), checkpoint=dict(save_best=None))
