# Table 3, ScanRefer with Sr3D+: the second stage.
_base_ = ["./phraserefer-pretrain_1xb4-100e_scanrefer-sr3dplus.py"]

model = dict(phrase_mask=dict(train_on="target"), poa_head=dict(type="POAHead"))
optim_wrapper = dict(optimizer=dict(lr=1e-5))
load_from = "work_dirs/phraserefer-pretrain_1xb4-100e_scanrefer-sr3dplus/epoch_100.pth"
