# Table 5: D-FPS where HAM has concentration sampling.
_base_ = ["./lb-placm.py"]

model = dict(backbone=dict(samplers=["D-FPS", "D-FPS", "D-FPS", "D-FPS"]))
