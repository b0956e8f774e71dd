# Table 5: FS where HAM has concentration sampling.
_base_ = ["./lb-placm.py"]

model = dict(backbone=dict(samplers=["D-FPS", "FS", "FS", "FS"]))
