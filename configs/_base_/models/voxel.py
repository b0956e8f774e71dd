# The sparse-voxel detector and the reasoner, at a size that trains on a CPU.
model = dict(
    type="Grounder",
    classes=None,
    embed_dims=128,
    data_preprocessor=dict(type="VoxelPreprocessor", num_labels=200),
    backbone=dict(
        type="VoxelUNet",
        voxel_size=0.05,
        channels=[24, 64, 96, 128, 160],
        inner_channels=[24, 32, 64, 96, 96],
        encoder_depths=[0, 1, 2, 1, 1],
        decoder_depths=[1, 1, 1],
    ),
    proposer=dict(type="VoxelProposer", num_proposals=56, num_true_boxes=6),
    text_encoder=dict(
        type="HuggingFaceTextEncoder",
        name="sentence-transformers/all-MiniLM-L6-v2",
        num_layers=0,
        frozen=True,
    ),
    neck=dict(type="RelationReasoner", num_rounds=3, num_layers=3, ffn_dims=256, viewpoints=True),
    matching_head=dict(type="RequestHead", doubt=1.0),
    poa_head=dict(type="BeliefPhraseHead"),
    sentences_per_pass=32,
)
