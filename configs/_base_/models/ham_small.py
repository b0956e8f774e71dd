# HAM at a size that trains on a CPU, with word vectors that it learns itself.
_base_ = ["./ham.py"]

model = dict(
    embed_dims=64,
    data_preprocessor=dict(num_points=8192),
    backbone=dict(
        num_points=[768, 384, 64],
        radius=[0.25, 0.5, 1.2],
        num_samples=[16, 8, 12],
        sa_channels=[[32, 32], [64, 64], [64, 64]],
        fp_channels=[[64]],
        samplers=["CS", "CS", "CS"],
    ),
    proposer=dict(
        num_proposals=96,
        num_layers=2,
        num_heads=4,
        ffn_dims=128,
        dropout=0.0,
        positives_per_box=2,
        loss_weight=0.3,
    ),
    text_encoder=dict(glove=None, word_dims=64, vocab_size=4096, mask_ratio=0.0, dropout=0.0),
    neck=dict(num_heads=2, ffn_dims=128, dropout=0.0),
    matching_head=dict(soft_labels=True),
)
