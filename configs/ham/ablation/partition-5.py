# Table 7: a local grid of 5 x 5 x 5.
_base_ = ["./lb-smgm-inter.py"]

model = dict(neck=dict(resolutions=[1, 5]))
