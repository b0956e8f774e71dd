# Table 9: LB + PLACM, with max-pooling.
_base_ = ["../ham-pool_8xb4-150e_nr3d.py"]

model = dict(proposer=dict(num_layers=6, num_proposals=256), neck=dict(type="PLACM"))
train_dataloader = dict(dataset=dict(sentences_per_sample=1, fuse=None))
