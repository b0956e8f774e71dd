# Asks ScanRefer's sentences a second time, with the target's class removed from the scene.
_base_ = ["../layout-plus_1xb6-4e_joint.py"]

test_dataloader = dict(dataset=dict(test_seeds=2, pipeline=[dict(type="HideTargetClass")]))
test_evaluator = dict(_delete_=True, type="ScoreMetric")
