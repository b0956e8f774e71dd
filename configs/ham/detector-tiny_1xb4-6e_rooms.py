# The small HAM's detector alone.
_base_ = ["./ham-tiny_1xb4-6e_rooms.py"]

model = dict(text_encoder=None, neck=None, matching_head=None, sentence_head=None)
val_evaluator = dict(_delete_=True, type="DetectionMetric")
test_evaluator = val_evaluator
default_hooks = dict(checkpoint=dict(save_best="detection/mAP@0.5"))
