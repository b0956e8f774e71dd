# Nr3D has Sr3D's format and protocol.
_base_ = ["./sr3d.py"]

reader = dict(ann_file=f"{_base_.data_root}/referit3d/nr3d.csv", rebuild_phrases=False)
train_dataloader = dict(dataset=dict(annotations=reader))
val_dataloader = dict(dataset=dict(annotations=reader))
test_dataloader = val_dataloader
