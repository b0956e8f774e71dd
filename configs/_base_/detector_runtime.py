# For the detector alone, whose accuracy is its mAP.
_base_ = ["./default_runtime.py"]

default_hooks = dict(checkpoint=dict(save_best="detection/mAP@0.5"))
