_base_ = ["./pl-concat.py"]

model = dict(neck=dict(type="PLACM", num_heads=4, ffn_dims=256, dropout=0.0))
