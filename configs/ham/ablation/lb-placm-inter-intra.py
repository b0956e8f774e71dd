# Tables 4 and 6: LB + PLACM + Inter-SE + Intra-SE.
_base_ = ["./lb-smgm-inter-intra.py"]

model = dict(neck=dict(type="PLACM"))
