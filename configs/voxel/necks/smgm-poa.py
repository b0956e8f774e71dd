_base_ = ["./smgm.py"]

model = dict(
    alignment=dict(type="AlignmentLayer", num_heads=4, dropout=0.0),
    poa_head=dict(type="POAHead"),
)
