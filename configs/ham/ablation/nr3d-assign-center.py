# Table 9: the true box nearest the detected one. It can test a checkpoint of `nr3d-detect.py`.
_base_ = ["./nr3d-detect.py"]

test_dataloader = dict(
    dataset=dict(pipeline=[dict(type="DrawContext", max_objects=88)], test_seeds=5)
)
test_evaluator = dict(
    assign="center", subsets=["easy", "hard", "view-dependent", "view-independent"]
)
