# The second stage of `make scannet-model`: the detector and the reasoner together.
# Its test is ScanRefer from points. `test/` has the others.
_base_ = [
    "../_base_/models/voxel.py",
    "../_base_/datasets/scannet_voxel.py",
    "../_base_/schedules/muon_10e.py",
    "../_base_/default_runtime.py",
]

model = dict(proposer=dict(class_noise=1.0))
load_from = "work_dirs/voxel-detector_2xb2_scannet/epoch_8.pth"
trained = dict(lr_mult=0.05)
optim_wrapper = dict(
    optimizer=dict(lr=4e-3, weight_decay=0.05, max_side=5000),
    paramwise_cfg=dict(
        custom_keys={
            "backbone": trained,
            "proposer.vote_head": trained,
            "proposer.box_head": trained,
            "proposer.voxel_classifier": trained,
        }
    ),
)
param_scheduler = [_base_.param_scheduler[0], dict(_base_.param_scheduler[1], end=6)]
train_cfg = dict(max_epochs=6, val_interval=6)
default_hooks = dict(logger=dict(interval=100), checkpoint=dict(save_best=None))
