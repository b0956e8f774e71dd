# SAT, the base of PhraseRefer, as released.
model = dict(
    type="Grounder",
    classes=None,
    embed_dims=768,
    data_preprocessor=dict(type="ObjectPointsPreprocessor", num_points=1024, num_labels=607),
    backbone=dict(
        type="ObjectPointNet2",
        num_points=[32, 16],
        radius=[0.2, 0.4],
        num_samples=[32, 32],
        sa_channels=[[64, 64, 128], [128, 128, 256]],
        global_channels=[256, 512, 768],
    ),
    proposer=dict(type="GivenProposer", hidden_dims=[128, 256], dropout=0.15, loss_weight=0.5),
    text_encoder=dict(
        type="HuggingFaceTextEncoder",
        name="google-bert/bert-base-uncased",
        num_layers=3,
        token_type=1,
    ),
    neck=dict(type="CrossModalTransformer", num_layers=4, num_heads=12, ffn_dims=3072, dropout=0.1),
    matching_head=dict(type="SATMatchingHead"),
    sentence_head=dict(type="SentenceClassifier", hidden_dims=[128], dropout=0.2, loss_weight=0.5),
)
