# The small HAM without SMGM's local branch.
_base_ = ["./ham-tiny_1xb4-6e_rooms.py"]

model = dict(
    neck=dict(
        _delete_=True,
        type="PLACM",
        num_heads=4,
        ffn_dims=128,
        dropout=0.0,
        fuse_with=["words", "words"],
        fuse_with_key_points=False,
    )
)
