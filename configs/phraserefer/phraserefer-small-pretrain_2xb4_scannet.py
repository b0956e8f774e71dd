# PhraseRefer's first stage, at a size whose two stages take an hour on two cores.
_base_ = [
    "../_base_/models/phraserefer.py",
    "../_base_/datasets/scannet_subset.py",
    "../_base_/schedules/muon_10e.py",
    "../_base_/default_runtime.py",
]

model = dict(
    embed_dims=128,
    data_preprocessor=dict(num_points=192, num_labels=200),
    backbone=dict(
        num_points=[24, 8],
        radius=[0.3, 0.6],
        num_samples=[16, 8],
        sa_channels=[[32, 64], [64, 96]],
        global_channels=[128, 192],
        dropout=0.0,
    ),
    proposer=dict(hidden_dims=[192], loss_weight=1.0),
    text_encoder=dict(
        name="sentence-transformers/all-MiniLM-L6-v2", num_layers=0, frozen=True, token_type=None
    ),
    neck=dict(num_layers=3, num_heads=4, ffn_dims=256, dropout=0.0),
    alignment=dict(num_heads=4, dropout=0.0),
    sentence_head=None,
    phrase_mask=dict(type="PhraseMask", train_on="phrase"),
)

train_dataloader = dict(sampler=dict(steps=350))
split = dict(_delete_=True, scan_list=f"{_base_.meta_data}/scannetv2_val.txt")
test_dataloader = dict(
    dataset=dict(
        annotations=dict(_base_.nr3d, **split), pipeline=[dict(type="DrawContext", max_objects=88)]
    )
)
val_dataloader = test_dataloader
val_evaluator = dict(subsets=["easy", "hard", "view-dependent", "view-independent"])
test_evaluator = val_evaluator

optim_wrapper = dict(optimizer=dict(lr=3e-3, weight_decay=0.05))
param_scheduler = [_base_.param_scheduler[0], dict(_base_.param_scheduler[1], end=9)]
train_cfg = dict(max_epochs=9, val_interval=9)
default_hooks = dict(logger=dict(interval=175), checkpoint=dict(save_best=None))
