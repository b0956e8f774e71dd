# Table 9: mean-pooling.
_base_ = ["./nr3d-max-pool.py"]

model = dict(proposer=dict(pooling="mean"))
