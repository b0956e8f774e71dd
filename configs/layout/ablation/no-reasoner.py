# `from-scratch` with the neck and heads of `layout-poa`: a transformer that reads pairs of boxes.
_base_ = ["./from-scratch.py"]

model = dict(
    backbone=dict(type="LayoutEncoder"),
    neck=dict(
        _delete_=True,
        type="CrossModalTransformer",
        num_layers=3,
        num_heads=4,
        ffn_dims=256,
        dropout=0.0,
        relations=True,
    ),
    alignment=dict(_delete_=True, type="AlignmentLayer", num_heads=4, dropout=0.0),
    matching_head=dict(_delete_=True, type="SATMatchingHead", soft_labels=True),
    poa_head=dict(type="POAHead"),
)
