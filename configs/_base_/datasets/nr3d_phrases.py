# Nr3D++.
_base_ = ["./nr3d.py"]

reader = dict(phrase_file=f"{_base_.data_root}/phraserefer/nr3d++.json")
train_dataloader = dict(dataset=dict(annotations=reader))
val_dataloader = dict(dataset=dict(annotations=reader))
test_dataloader = val_dataloader
