# Table 8: xyz + rgb + normals + multi-view.
_base_ = ["./input-multiview.py"]

model = dict(data_preprocessor=dict(features=["color", "normal", "multiview", "height"]))
