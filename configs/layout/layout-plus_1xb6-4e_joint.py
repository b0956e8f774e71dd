# The model of `make layout-model`: the default model's reasoner, trained further on real rooms.
# Its test is ScanRefer on true boxes; `test/` has the others.
_base_ = [
    "../_base_/models/reasoner.py",
    "../_base_/datasets/layouts.py",
    "../_base_/schedules/muon_10e.py",
    "../_base_/default_runtime.py",
]

# The most doubt that calls under 5% of held-out training sentences absent.
model = dict(matching_head=dict(doubt=1.4))
load_parts = [
    dict(
        parts={
            "text_encoder.projection": "text_encoder.projection",
            "neck": "neck",
            "matching_head": "matching_head",
            "backbone.color": "proposer.color",
        },
    )
]
train_dataloader = dict(dataset=dict(sentences_per_sample=12, pipeline=_base_.request_pipeline))
optim_wrapper = dict(optimizer=dict(lr=3e-3, weight_decay=0.05))
param_scheduler = [_base_.param_scheduler[0], dict(_base_.param_scheduler[1], end=4)]
train_cfg = dict(max_epochs=4, val_interval=4)
default_hooks = dict(logger=dict(interval=200), checkpoint=dict(save_best=None))
