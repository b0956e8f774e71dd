# SAT's released schedule, where the warm-up delays each nominal milestone by five epochs.
_base_ = ["./phraserefer_100e.py"]

param_scheduler = [
    dict(type="LinearLR", start_factor=0.2, end=5, by_epoch=True),
    dict(type="MultiStepLR", milestones=[30, 45, 55, 65, 75, 85, 95], gamma=0.65, by_epoch=True),
]
