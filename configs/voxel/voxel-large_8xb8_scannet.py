# A wider and finer model for all of ScanNet, with colours, on 8 GPUs. It trains in one stage.
_base_ = [
    "../_base_/models/voxel.py",
    "../_base_/datasets/scannet_voxel.py",
    "../_base_/schedules/muon_10e.py",
    "../_base_/default_runtime.py",
]

model = dict(
    embed_dims=256,
    data_preprocessor=dict(num_labels=400),
    backbone=dict(
        voxel_size=0.025,
        channels=[32, 96, 160, 224, 256, 320],
        inner_channels=[32, 64, 96, 128, 160, 160],
        encoder_depths=[1, 2, 3, 3, 2, 1],
        decoder_depths=[2, 2, 1, 1],
    ),
    proposer=dict(
        hidden_dims=128,
        num_proposals=96,
        num_true_boxes=16,
        voxels_per_box=384,
        test_voxels_per_box=512,
        num_supervised=4000,
        class_noise=1.0,
    ),
    text_encoder=dict(num_layers=None),
    neck=dict(num_rounds=4, ffn_dims=1024, pair_dims=48, state_dims=48, dropout=0.1),
    matching_head=dict(state_dims=48),
)
train_dataloader = dict(batch_size=8, num_workers=4, sampler=dict(steps=1000, batch=[4, 4]))

optim_wrapper = dict(optimizer=dict(lr=2e-3, weight_decay=0.05, max_side=5000))
param_scheduler = [
    dict(_base_.param_scheduler[0], end=500),
    dict(_base_.param_scheduler[1], begin=10, end=40),
]
train_cfg = dict(max_epochs=40, val_interval=5)
