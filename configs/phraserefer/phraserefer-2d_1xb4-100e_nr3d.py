# The second stage with 2D-assisted training, as in the paper.
_base_ = ["./phraserefer-pretrain-2d_1xb4-100e_nr3d.py"]

model = dict(phrase_mask=dict(train_on="target"), poa_head=dict(type="POAHead"))
optim_wrapper = dict(optimizer=dict(lr=1e-5))
load_from = "work_dirs/phraserefer-pretrain-2d_1xb4-100e_nr3d/epoch_100.pth"
