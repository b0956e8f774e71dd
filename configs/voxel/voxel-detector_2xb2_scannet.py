# The first stage of `make scannet-model`: the default model's detector learns real scans.
_base_ = [
    "../_base_/models/voxel_detector.py",
    "../_base_/datasets/scannet_detection.py",
    "../_base_/schedules/muon_10e.py",
    "../_base_/default_runtime.py",
]

load_parts = [
    dict(
        parts=[
            "data_preprocessor",
            "backbone",
            "proposer.vote_head",
            "proposer.box_head",
            "proposer.voxel_classifier",
        ],
        # Scans without colours would leave these weights out of step with the rest.
        skip=["backbone.color_input.weight"],
    )
]
train_dataloader = dict(
    batch_size=2,
    num_workers=0,
    sampler=dict(_delete_=True, type="StepSampler", steps=500, batch=[2]),
    dataset=dict(
        repeats=1,
        skip_missing_scenes=True,
        pipeline=[
            dict(
                type="PasteObjects",
                scenes=_base_.scenes,
                annotations=_base_.train_dataloader.dataset.annotations,
            ),
            dict(type="ThinPoints"),
            dict(type="CropPoints", max_points=45_000),
            dict(type="JitterObjects"),
            dict(type="JitterColors"),
            dict(type="WarpPoints"),
            dict(type="RandomMirror3D", swap_axes=True),
            dict(
                type="RandomAffine3D", max_degrees=[0.8, 0.8, 2], max_log_scale=0.12, free_turn=0.25
            ),
            dict(type="FitBoxes"),
        ],
    ),
)
val_dataloader = dict(num_workers=0, dataset=dict(skip_missing_scenes=True))
test_dataloader = val_dataloader
val_evaluator = dict(type="RecallMetric")
test_evaluator = val_evaluator

optim_wrapper = dict(optimizer=dict(lr=3e-3, weight_decay=0.05, max_side=5000))
param_scheduler = [_base_.param_scheduler[0], dict(_base_.param_scheduler[1], begin=2, end=8)]
train_cfg = dict(max_epochs=8, val_interval=8)
default_hooks = dict(logger=dict(interval=200), checkpoint=dict(save_best=None))
