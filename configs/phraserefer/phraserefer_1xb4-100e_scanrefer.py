# The second stage: fine-tuning with the predicted target mask and the POA loss.
_base_ = ["./phraserefer-pretrain_1xb4-100e_scanrefer.py"]

model = dict(phrase_mask=dict(train_on="target"), poa_head=dict(type="POAHead"))
optim_wrapper = dict(optimizer=dict(lr=1e-5))
load_from = "work_dirs/phraserefer-pretrain_1xb4-100e_scanrefer/epoch_100.pth"
