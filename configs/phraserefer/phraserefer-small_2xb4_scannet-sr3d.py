# Tests the same model on Sr3D, with its phrases.
_base_ = ["./phraserefer-small_2xb4_scannet.py"]

test_dataloader = dict(
    dataset=dict(annotations=dict(ann_file=_base_.sr3d.ann_file, rebuild_phrases=True))
)
