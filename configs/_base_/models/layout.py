# PhraseRefer's baseline on labels and boxes, at a size that trains on a CPU.
model = dict(
    type="Grounder",
    classes=None,
    embed_dims=128,
    data_preprocessor=dict(type="LayoutPreprocessor"),
    backbone=dict(type="LayoutEncoder"),
    proposer=dict(type="GivenProposer"),
    text_encoder=dict(
        type="HuggingFaceTextEncoder", name="sentence-transformers/all-MiniLM-L6-v2", frozen=True
    ),
    neck=dict(
        type="CrossModalTransformer",
        num_layers=3,
        num_heads=4,
        ffn_dims=256,
        dropout=0.0,
        relations=True,
    ),
    alignment=dict(type="AlignmentLayer", num_heads=4, dropout=0.0),
    matching_head=dict(type="SATMatchingHead"),
    sentences_per_pass=32,
)
