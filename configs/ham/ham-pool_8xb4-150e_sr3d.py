# Table 2: identification on Sr3D.
_base_ = ["./ham-pool_8xb4-150e_nr3d.py"]

reader = dict(ann_file=f"{_base_.data_root}/referit3d/sr3d.csv")
train_dataloader = dict(dataset=dict(annotations=reader))
val_dataloader = dict(dataset=dict(annotations=reader))
test_dataloader = val_dataloader
