# Table 6: up to 3 sentences fused.
_base_ = ["./lb-placm-inter-intra.py"]

train_dataloader = dict(dataset=dict(fuse=[2, 3]))
