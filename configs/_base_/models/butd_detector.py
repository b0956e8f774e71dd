# The detector that BUTD-DETR starts from: half as wide, with 6 layers and 256 proposals.
_base_ = ["./ham.py"]

model = dict(
    data_preprocessor=dict(features=["color"]),
    backbone=dict(
        sa_channels=[[64, 64, 128], [128, 128, 256], [128, 128, 256], [128, 128, 256]],
        fp_channels=[[256, 256], [256]],
        samplers=["D-FPS"] * 4,
    ),
    proposer=dict(num_layers=6, num_proposals=256),
)
