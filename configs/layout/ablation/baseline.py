# PhraseRefer's Table 5 at a small scale: model B. `docs/results.md` has the figures.
_base_ = ["../layout-poa_1xb16-10e_sr3d.py"]

model = dict(text_encoder=dict(num_layers=2), poa_head=None)
param_scheduler = [_base_.param_scheduler[0], dict(_base_.param_scheduler[1], end=3)]
train_cfg = dict(max_epochs=3, val_interval=3)
