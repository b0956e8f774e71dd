# Table 5: F-FPS where HAM has concentration sampling.
_base_ = ["./lb-placm.py"]

model = dict(backbone=dict(samplers=["D-FPS", "F-FPS", "F-FPS", "F-FPS"]))
