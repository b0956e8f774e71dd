# The model of `make demo`: a box for the target, and one for each phrase.
_base_ = ["./ham-tiny_1xb4-6e_rooms.py"]

model = dict(
    alignment=dict(type="AlignmentLayer", num_heads=4, dropout=0.0),
    poa_head=dict(type="POAHead"),
)
