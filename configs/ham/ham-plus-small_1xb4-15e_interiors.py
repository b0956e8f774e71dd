# The model of `make scan-model`. It learns from generated rooms alone, and is tested on real scans.
_base_ = [
    "../_base_/models/ham_small.py",
    "../_base_/datasets/interiors.py",
    "../_base_/schedules/muon_10e.py",
    "../_base_/default_runtime.py",
]

mean_sizes = {
    "chair": [0.56, 0.56, 0.85], "office chair": [0.63, 0.63, 0.95],
    "armchair": [0.84, 0.84, 0.82], "stool": [0.45, 0.45, 0.62], "couch": [1.43, 1.43, 0.85],
    "ottoman": [0.68, 0.68, 0.43], "table": [1.13, 1.13, 0.75], "coffee table": [0.83, 0.83, 0.45],
    "end table": [0.58, 0.58, 0.55], "desk": [1.11, 1.11, 0.76], "bed": [1.78, 1.78, 0.98],
    "nightstand": [0.53, 0.53, 0.62], "dresser": [0.79, 0.79, 0.92], "cabinet": [0.77, 0.77, 1.3],
    "file cabinet": [0.54, 0.54, 0.68], "bookshelf": [0.71, 0.71, 1.8], "shelf": [0.7, 0.7, 1.0],
    "kitchen cabinet": [0.99, 0.99, 0.9], "kitchen cabinets": [0.96, 0.96, 0.8],
    "refrigerator": [0.78, 0.78, 1.7], "stove": [0.75, 0.75, 1.12],
    "microwave": [0.49, 0.49, 0.32], "sink": [0.53, 0.53, 0.2],
    "bathroom vanity": [0.86, 0.86, 0.8], "toilet": [0.61, 0.61, 0.78],
    "bathtub": [1.16, 1.16, 0.48], "door": [0.54, 0.54, 2.03], "window": [0.78, 0.78, 1.25],
    "curtain": [0.84, 0.84, 1.95], "picture": [0.35, 0.35, 0.55], "mirror": [0.45, 0.45, 0.85],
    "whiteboard": [1.05, 1.05, 1.15], "radiator": [0.68, 0.68, 0.6], "towel": [0.28, 0.28, 0.55],
    "tv": [0.6, 0.6, 0.62], "monitor": [0.4, 0.4, 0.44], "printer": [0.51, 0.51, 0.36],
    "lamp": [0.39, 0.39, 0.58], "pillow": [0.51, 0.51, 0.26], "trash can": [0.36, 0.36, 0.44],
    "box": [0.43, 0.43, 0.3], "backpack": [0.41, 0.41, 0.42], "suitcase": [0.42, 0.42, 0.65],
    "plant": [0.48, 0.48, 0.7],
}  # fmt: skip
model = dict(
    classes=list(mean_sizes),
    embed_dims=96,
    data_preprocessor=dict(num_points=8192),
    backbone=dict(
        num_points=[768, 192, 48],
        radius=[0.25, 0.65, 1.5],
        num_samples=[12, 16, 12],
        sa_channels=[[32, 64], [64, 96], [96, 96]],
        fp_channels=[[96], []],
        samplers=["CS", "D-FPS", "D-FPS"],
        sample_on="raw",
    ),
    proposer=dict(
        num_proposals=64, test_proposals=256, num_layers=1, num_heads=2, mean_sizes=mean_sizes
    ),
    text_encoder=dict(
        _delete_=True,
        type="HuggingFaceTextEncoder",
        name="sentence-transformers/all-MiniLM-L6-v2",
        num_layers=0,
        frozen=True,
    ),
    neck=dict(_delete_=True, type="RelationReasoner", num_rounds=2, ffn_dims=128, pair_dims=24),
    matching_head=dict(_delete_=True, type="BeliefMatchingHead", loss_weight=0.5),
    poa_head=dict(type="BeliefPhraseHead", loss_weight=0.25),
    sentence_head=None,
)
optim_wrapper = dict(optimizer=dict(lr=5e-3, weight_decay=0.05))
param_scheduler = [_base_.param_scheduler[0], dict(_base_.param_scheduler[1], end=15)]
train_cfg = dict(max_epochs=15, val_interval=3)
default_hooks = dict(logger=dict(interval=250), checkpoint=dict(save_best=None))
