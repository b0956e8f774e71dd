# Table 3, ScanRefer with Nr3D: the second stage.
_base_ = ["./phraserefer-pretrain_1xb4-100e_scanrefer-nr3d.py"]

model = dict(phrase_mask=dict(train_on="target"), poa_head=dict(type="POAHead"))
optim_wrapper = dict(optimizer=dict(lr=1e-5))
load_from = "work_dirs/phraserefer-pretrain_1xb4-100e_scanrefer-nr3d/epoch_100.pth"
