# Table 3: Acc@IoU on Nr3D, among detected boxes.
_base_ = [
    "../_base_/models/ham.py",
    "../_base_/datasets/nr3d_scans.py",
    "../_base_/schedules/ham_150e.py",
    "../_base_/default_runtime.py",
]

# The model is given no ground-truth boxes, so there is no context to sample.
val_dataloader = dict(dataset=dict(pipeline=[]))
test_dataloader = dict(dataset=dict(pipeline=[], test_seeds=1))
val_evaluator = dict(subsets=["multiple"])
test_evaluator = val_evaluator
