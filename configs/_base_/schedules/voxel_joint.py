# For a voxel model whose detector and reasoner were trained apart. The detector changes slowly.
_base_ = ["./muon_10e.py"]

detector = ["backbone", "proposer.vote_head", "proposer.box_head", "proposer.voxel_classifier"]
detector_parts = ["data_preprocessor", *detector]
reasoner_parts = {
    "text_encoder.projection": "text_encoder.projection",
    "neck": "neck",
    "matching_head": "matching_head",
    "proposer.color": "backbone.color",
}
optim_wrapper = dict(
    optimizer=dict(lr=2e-3, weight_decay=0.05, max_side=5000),
    paramwise_cfg=dict(custom_keys={name: dict(lr_mult=0.1) for name in detector}),
)
