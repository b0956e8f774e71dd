# The first stage of HAM+BUTD-DETR.
_base_ = [
    "../_base_/models/butd_detector.py",
    "../_base_/datasets/scannet_detection.py",
    "../_base_/schedules/detector_80e.py",
    "../_base_/detector_runtime.py",
]

model = dict(text_encoder=None, neck=None, matching_head=None, sentence_head=None)
