# For models that choose among the true objects, whose accuracy has no IoU threshold.
_base_ = ["./default_runtime.py"]

default_hooks = dict(checkpoint=dict(save_best="grounding/overall/acc_vg"))
