# Tables 4, 6 and 7: LB + PLACM + Inter-SE.
_base_ = ["./lb-placm-inter-intra.py"]

train_dataloader = dict(dataset=dict(fuse=None))
