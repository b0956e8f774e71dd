# Table 9: the true box that overlaps the detected one most.
_base_ = ["./nr3d-assign-center.py"]

test_evaluator = dict(assign="iou")
