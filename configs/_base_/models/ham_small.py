# HAM at a size that trains on a CPU, with word vectors that it learns itself.
_base_ = ["./ham.py"]

model = dict(
    embed_dims=64,
    data_preprocessor=dict(num_points=16384),
    backbone=dict(
        num_points=[1536, 1024, 128],
        radius=[0.2, 0.4, 1.0],
        num_samples=[12, 8, 16],
        sa_channels=[[32, 32], [64, 64], [64, 64]],
        fp_channels=[[64]],
        samplers=["CS", "CS", "CS"],
    ),
    proposer=dict(
        num_proposals=192,
        num_layers=2,
        num_heads=2,
        ffn_dims=128,
        dropout=0.0,
        positives_per_box=2,
        loss_weight=0.3,
    ),
    text_encoder=dict(glove=None, word_dims=64, vocab_size=4096, mask_ratio=0.0, dropout=0.0),
    neck=dict(num_heads=2, ffn_dims=128, dropout=0.0),
    matching_head=dict(soft_labels=True),
)
