# The second stage: fine-tuning with the predicted target mask and the POA loss.
_base_ = ["./phraserefer-small-pretrain_2xb4_scannet.py"]

model = dict(phrase_mask=dict(train_on="target"), poa_head=dict(type="POAHead"))
load_from = "work_dirs/phraserefer-small-pretrain_2xb4_scannet/epoch_9.pth"
param_scheduler = [_base_.param_scheduler[0], dict(_base_.param_scheduler[1], end=3)]
train_cfg = dict(max_epochs=3, val_interval=3)
