_base_ = ["./placm.py"]

model = dict(neck=dict(type="SMGM"))
