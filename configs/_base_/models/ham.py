# HAM as released.

# The mean box size of each class in metres, from ScanRefer.
mean_sizes = {
    "cabinet": [0.77505, 0.94898, 0.96542],
    "bed": [1.86903, 1.83215, 1.19223],
    "chair": [0.61215, 0.61929, 0.70481],
    "sofa": [1.44114, 1.60452, 0.83652],
    "table": [1.04781, 1.20164, 0.63457],
    "door": [0.56101, 0.60847, 1.7195],
    "window": [1.07895, 0.82034, 1.16921],
    "bookshelf": [0.84171, 1.35048, 1.68989],
    "picture": [0.23052, 0.4764, 0.56569],
    "counter": [1.45485, 1.9712, 0.28643],
    "desk": [1.07858, 1.53705, 0.86502],
    "curtain": [1.4312, 0.76923, 1.64983],
    "refrigerator": [0.62969, 0.70871, 1.31434],
    "shower curtain": [0.43925, 0.4157, 1.70003],
    "toilet": [0.58504, 0.57878, 0.7203],
    "sink": [0.51159, 0.50961, 0.31287],
    "bathtub": [1.17321, 1.05987, 0.51813],
    "others": [0.43294, 0.51934, 0.48437],
}
model = dict(
    type="Grounder",
    classes=list(mean_sizes),
    embed_dims=288,
    data_preprocessor=dict(
        type="GroundingPreprocessor", num_points=50_000, features=["color", "normal", "height"]
    ),
    backbone=dict(
        type="PointNet2",
        num_points=[2048, 1024, 512, 256],
        radius=[0.2, 0.4, 0.8, 1.2],
        num_samples=[64, 32, 16, 16],
        sa_channels=[[128, 128, 256], [256, 256, 512], [256, 256, 512], [256, 256, 512]],
        fp_channels=[[512, 512], [512]],
        samplers=["D-FPS", "CS", "CS", "CS"],
        sample_on="learned",
    ),
    proposer=dict(
        type="GroupFreeProposer",
        num_proposals=512,
        num_layers=12,
        num_heads=8,
        ffn_dims=2048,
        dropout=0.1,
        positives_per_box=5,
        # The detection losses already include a factor of 10, so the loss ratio is 160 : 1 : 1.
        loss_weight=16.0,
        mean_sizes=mean_sizes,
    ),
    text_encoder=dict(type="GRUTextEncoder", glove="stanfordnlp/glove", mask_ratio=0.2),
    neck=dict(type="SMGM", num_heads=8, ffn_dims=2048, dropout=0.1),
    matching_head=dict(type="MatchingHead", loss_weight=1.0),
    sentence_head=dict(type="SentenceClassifier", loss_weight=1.0),
)
