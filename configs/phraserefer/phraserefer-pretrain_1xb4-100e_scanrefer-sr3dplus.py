# Table 3, ScanRefer with Sr3D+: the first stage.
_base_ = ["./phraserefer-pretrain_1xb4-100e_scanrefer.py"]

train_dataloader = dict(dataset=dict(annotations=[_base_.scanrefer_train, _base_.sr3d_plus_train]))
