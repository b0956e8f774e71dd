# ScanRefer among a detector's boxes, prepared as layouts.
_base_ = ["../layout-plus_1xb6-4e_joint.py"]

detections = "{{$VISUAL_GROUNDING_DETECTIONS:data/detections}}"
test_dataloader = dict(dataset=dict(detections=detections))
test_evaluator = [_base_.test_evaluator, dict(type="ScoreMetric")]
