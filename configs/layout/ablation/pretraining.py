# Model D: pre-training alone, then fine-tuning at a tenth of the rate, as in the paper.
_base_ = ["./first-stage.py"]

model = dict(phrase_mask=dict(train_on="target"))
optim_wrapper = dict(optimizer=dict(lr=3e-4))
load_from = "work_dirs/first-stage/epoch_3.pth"
