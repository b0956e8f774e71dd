# The first stage of `make default-model`: the detector alone, on generated rooms.
_base_ = [
    "../_base_/models/voxel_detector.py",
    "../_base_/datasets/interiors.py",
    "../_base_/schedules/muon_10e.py",
    "../_base_/default_runtime.py",
]

train_dataloader = dict(
    dataset=dict(
        pipeline=[
            dict(
                type="PasteObjects",
                scenes=_base_.rooms.scenes,
                annotations=_base_.rooms.annotations,
                count=3,
            ),
            *_base_.augment,
            dict(type="JitterColors", drop=0.65),
            dict(
                type="RandomAffine3D", max_degrees=[0.8, 0.8, 2], max_log_scale=0.08, free_turn=0.2
            ),
            dict(type="FitBoxes"),
        ],
    ),
)
val_evaluator = dict(_delete_=True, type="RecallMetric")
test_evaluator = val_evaluator

optim_wrapper = dict(optimizer=dict(lr=4e-3, weight_decay=0.05, max_side=5000))
param_scheduler = [_base_.param_scheduler[0], dict(_base_.param_scheduler[1], begin=3, end=11)]
train_cfg = dict(max_epochs=11, val_interval=11)
default_hooks = dict(logger=dict(interval=100), checkpoint=dict(save_best=None))
