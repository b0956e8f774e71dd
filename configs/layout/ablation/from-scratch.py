# A smaller `layout-plus` that starts from random weights, and only ranks the objects.
_base_ = [
    "../../_base_/models/layout.py",
    "../../_base_/datasets/layouts.py",
    "../../_base_/schedules/muon_10e.py",
    "../../_base_/default_runtime.py",
]

model = dict(
    backbone=dict(type="LabelEncoder"),
    text_encoder=dict(num_layers=0),
    neck=dict(_delete_=True, type="RelationReasoner", num_rounds=3, num_layers=2, ffn_dims=256),
    alignment=None,
    matching_head=dict(type="BeliefMatchingHead", doubt=1.0),
    poa_head=dict(type="BeliefPhraseHead"),
)
optim_wrapper = dict(optimizer=dict(lr=4e-3, weight_decay=0.05))
param_scheduler = [_base_.param_scheduler[0], dict(_base_.param_scheduler[1], end=4)]
train_cfg = dict(max_epochs=4, val_interval=4)
default_hooks = dict(logger=dict(interval=200), checkpoint=dict(save_best=None))
