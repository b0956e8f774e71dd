# Table 4: DB + PLACM + Inter-SE + Intra-SE.
_base_ = ["../ham_8xb4-150e_scanrefer.py"]

model = dict(neck=dict(type="PLACM"))
