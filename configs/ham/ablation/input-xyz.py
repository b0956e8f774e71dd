# Table 8: xyz. Every row keeps the height, as the released code does.
_base_ = ["../ham_8xb4-150e_scanrefer.py"]

model = dict(data_preprocessor=dict(features=["height"]))
