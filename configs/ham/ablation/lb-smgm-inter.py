# Tables 4 and 7: LB + PLACM + SMGM + Inter-SE.
_base_ = ["./lb-smgm-inter-intra.py"]

train_dataloader = dict(dataset=dict(fuse=None))
