# Table 7: a local grid of 3 x 3 x 3.
_base_ = ["./lb-smgm-inter.py"]

model = dict(neck=dict(resolutions=[1, 3]))
