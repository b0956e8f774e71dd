# The last stage of `make scannet-model`: the detector and the reasoner together.
# Its test is ScanRefer from points. `test/` has the others.
_base_ = [
    "../_base_/models/voxel.py",
    "../_base_/datasets/scannet_voxel.py",
    "../_base_/schedules/voxel_joint.py",
    "../_base_/default_runtime.py",
]

model = dict(proposer=dict(class_noise=1.0, room_voxels=4000), matching_head=dict(doubt=1.4))
load_parts = [
    dict(
        checkpoint="work_dirs/voxel-detector_2xb2_scannet/epoch_8.pth",
        parts=_base_.detector_parts,
    ),
    dict(
        checkpoint="work_dirs/voxel-reasoner_1xb6_scannet/epoch_4.pth",
        parts=_base_.reasoner_parts,
    ),
]
param_scheduler = [dict(_base_.param_scheduler[0], end=20), dict(_base_.param_scheduler[1], end=6)]
train_cfg = dict(max_epochs=6, val_interval=6)
default_hooks = dict(logger=dict(interval=50), checkpoint=dict(save_best=None))
