# HAM from a trained detector. The paper trains both at once.
_base_ = ["./ham_8xb4-150e_scanrefer.py"]

load_from = "work_dirs/detector_8xb4-80e_scannet/epoch_80.pth"
