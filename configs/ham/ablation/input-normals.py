# Table 8: xyz + normals.
_base_ = ["../ham_8xb4-150e_scanrefer.py"]

model = dict(data_preprocessor=dict(features=["normal", "height"]))
