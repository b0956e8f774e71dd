# HAM as released.
model = dict(
    type="Grounder",
    classes=[
        "cabinet", "bed", "chair", "sofa", "table", "door", "window", "bookshelf", "picture",
        "counter", "desk", "curtain", "refrigerator", "shower curtain", "toilet", "sink",
        "bathtub", "others",
    ],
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
        # These losses already hold a factor of 10, so this is 160 : 1 : 1.
        loss_weight=16.0,
        # ScanRefer's, in the order of `classes`.
        mean_sizes=[
            [0.77505, 0.94898, 0.96542], [1.86903, 1.83215, 1.19223], [0.61215, 0.61929, 0.70481],
            [1.44114, 1.60452, 0.83652], [1.04781, 1.20164, 0.63457], [0.56101, 0.60847, 1.71950],
            [1.07895, 0.82034, 1.16921], [0.84171, 1.35048, 1.68989], [0.23052, 0.47640, 0.56569],
            [1.45485, 1.97120, 0.28643], [1.07858, 1.53705, 0.86502], [1.43120, 0.76923, 1.64983],
            [0.62969, 0.70871, 1.31434], [0.43925, 0.41570, 1.70003], [0.58504, 0.57878, 0.72030],
            [0.51159, 0.50961, 0.31287], [1.17321, 1.05987, 0.51813], [0.43294, 0.51934, 0.48437],
        ],
    ),
    text_encoder=dict(type="GRUTextEncoder", glove="stanfordnlp/glove", mask_ratio=0.2),
    neck=dict(type="SMGM", num_heads=8, ffn_dims=2048, dropout=0.1),
    matching_head=dict(type="MatchingHead", loss_weight=1.0),
    sentence_head=dict(type="SentenceClassifier", loss_weight=1.0),
)  # fmt: skip
