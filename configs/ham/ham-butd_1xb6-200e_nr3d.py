# Table 2: HAM+BUTD-DETR on Nr3D, which needs a far longer schedule. We chose five times Sr3D's.
_base_ = ["./ham-butd_1xb6-40e_sr3d.py"]

reader = dict(ann_file=f"{_base_.data_root}/referit3d/nr3d.csv", rebuild_phrases=False)
train_dataloader = dict(dataset=dict(annotations=reader))
val_dataloader = dict(dataset=dict(annotations=reader))
test_dataloader = val_dataloader

param_scheduler = [dict(_base_.param_scheduler[0], milestones=[150, 175])]
train_cfg = dict(max_epochs=200)
