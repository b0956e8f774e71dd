# HAM+BUTD-DETR at a size that trains on a CPU. Its box stream reads the true labels.
_base_ = ["./ham-pool-tiny_1xb4-6e_rooms.py"]

model = dict(
    data_preprocessor=dict(labels=True),
    backbone=dict(num_points=[256, 64, 16]),
    early_fusion=dict(type="BUTDEncoder", num_layers=1, num_heads=2, ffn_dims=128, dropout=0.0),
    proposer=dict(num_proposals=24),
    text_encoder=dict(
        _delete_=True,
        type="HuggingFaceTextEncoder",
        name="sentence-transformers/all-MiniLM-L6-v2",
        num_layers=2,
        frozen=True,
    ),
)
param_scheduler = [_base_.param_scheduler[0], dict(_base_.param_scheduler[1], end=3)]
train_cfg = dict(max_epochs=3, val_interval=3)
