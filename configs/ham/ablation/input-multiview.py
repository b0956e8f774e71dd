# Table 8: xyz + multi-view. Prepare the scenes from ScanRefer's own export.
_base_ = ["../ham_8xb4-150e_scanrefer.py"]

model = dict(data_preprocessor=dict(features=["multiview", "height"]))

dataset = dict(multiview=f"{_base_.data_root}/scanrefer/enet_feats_maxpool.hdf5")
train_dataloader = dict(dataset=dataset)
val_dataloader = dict(dataset=dataset)
test_dataloader = val_dataloader
