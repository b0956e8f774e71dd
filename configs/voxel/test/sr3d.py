# Sr3D from points, with its phrases.
_base_ = ["./nr3d.py"]

test_dataloader = dict(
    dataset=dict(annotations=dict(ann_file=_base_.sr3d.ann_file, rebuild_phrases=True))
)
