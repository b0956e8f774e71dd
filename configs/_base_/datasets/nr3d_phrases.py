# Nr3D++: Nr3D with PhraseRefer's phrase annotations.
_base_ = ["./nr3d.py"]

reader = dict(phrase_file=f"{_base_.data_root}/phraserefer/nr3d++.json")
train_dataloader = dict(dataset=dict(annotations=reader))
val_dataloader = dict(dataset=dict(annotations=reader))
test_dataloader = val_dataloader
