# HAM at the size that learns the generated rooms in minutes.
_base_ = [
    "../_base_/models/ham_small.py",
    "../_base_/datasets/rooms.py",
    "../_base_/schedules/muon_10e.py",
    "../_base_/default_runtime.py",
]

mean_sizes = {
    "bed": [1.6, 1.6, 0.9],
    "sofa": [1.3, 1.3, 0.85],
    "table": [1.0, 1.0, 0.72],
    "chair": [0.55, 0.55, 0.95],
    "cabinet": [0.7, 0.7, 1.0],
    "bookshelf": [0.7, 0.7, 1.8],
    "trash can": [0.48, 0.48, 0.55],
    "lamp": [0.46, 0.46, 0.65],
    "box": [0.48, 0.42, 0.36],
    "door": [0.6, 0.6, 2.0],
    "window": [0.8, 0.8, 1.0],
}

model = dict(
    classes=list(mean_sizes),
    data_preprocessor=dict(num_points=2048),
    backbone=dict(num_points=[256, 128, 32], radius=[0.35, 0.7, 2.0], num_samples=[12, 8, 16]),
    proposer=dict(num_proposals=32, num_layers=1, num_heads=4, mean_sizes=mean_sizes),
    text_encoder=dict(vocab_size=1024),
    # Here, attending to the key points takes 50% longer and is no more accurate.
    neck=dict(
        num_heads=4, resolutions=[1, 2], fuse_with=["words", "words"], fuse_with_key_points=False
    ),
)

optim_wrapper = dict(optimizer=dict(lr=8e-3, weight_decay=0.05))
param_scheduler = [_base_.param_scheduler[0], dict(_base_.param_scheduler[1], end=6)]
train_cfg = dict(max_epochs=6)
default_hooks = dict(logger=dict(interval=150))
