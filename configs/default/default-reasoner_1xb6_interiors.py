# The second stage of `make default-model`: the reasoner alone, on the labelled boxes of generated
# rooms. It does not need the first, so the two can train side by side.
_base_ = [
    "../_base_/models/reasoner.py",
    "../_base_/datasets/interiors.py",
    "../_base_/schedules/muon_10e.py",
    "../_base_/default_runtime.py",
]

model = dict(backbone=dict(color_dropout=0.25))
train_dataloader = dict(
    batch_size=6,
    sampler=dict(steps=400, batch=[6]),
    dataset=dict(pipeline=_base_.layout_pipeline),
)

optim_wrapper = dict(optimizer=dict(lr=4e-3, weight_decay=0.05))
param_scheduler = [_base_.param_scheduler[0], dict(_base_.param_scheduler[1], end=10)]
train_cfg = dict(max_epochs=10, val_interval=10)
default_hooks = dict(logger=dict(interval=100), checkpoint=dict(save_best=None))
