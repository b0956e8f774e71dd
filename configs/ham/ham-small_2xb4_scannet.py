# HAM, with all its parts, for real scans, at a size that takes about an hour on two cores.
_base_ = [
    "../_base_/models/ham_small.py",
    "../_base_/datasets/scannet_subset.py",
    "../_base_/schedules/muon_10e.py",
    "../_base_/default_runtime.py",
]

model = dict(
    embed_dims=96,
    data_preprocessor=dict(num_points=10_000, features=["normal", "height"]),
    backbone=dict(
        num_points=[1024, 512, 128, 32],
        radius=[0.2, 0.45, 0.9, 1.8],
        num_samples=[16, 16, 16, 12],
        sa_channels=[[32, 64], [64, 96], [96, 128], [128, 128]],
        fp_channels=[[128], [128]],
        samplers=["D-FPS", "CS", "CS", "CS"],
    ),
    proposer=dict(num_proposals=96, num_heads=3, ffn_dims=192, positives_per_box=3, loss_weight=1),
    text_encoder=dict(word_dims=96),
    neck=dict(num_heads=3, ffn_dims=192),
    matching_head=dict(gate=False),
    sentence_head=dict(loss_weight=0.3),
)
train_dataloader = dict(
    dataset=dict(sentences_per_sample=2, pipeline=[*_base_.augment, dict(_base_.generate, total=6)])
)
optim_wrapper = dict(optimizer=dict(lr=5e-3, weight_decay=0.05))
param_scheduler = [_base_.param_scheduler[0], dict(_base_.param_scheduler[1], end=12)]
train_cfg = dict(max_epochs=12, val_interval=12)
default_hooks = dict(logger=dict(interval=250), checkpoint=dict(save_best=None))
