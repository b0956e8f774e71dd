# For the small models, whose runs last a few thousand steps.
optim_wrapper = dict(
    type="OptimWrapper",
    optimizer=dict(type="MuonAdamW", lr=5e-3, weight_decay=0.01),
    clip_grad=dict(max_norm=5, foreach=True),
)
param_scheduler = [
    dict(type="LinearLR", start_factor=0.05, by_epoch=False, end=60),
    dict(type="PolyLR", power=1.0, end=10, by_epoch=True, convert_to_iter_based=True),
]

train_cfg = dict(type="EpochBasedTrainLoop", max_epochs=10, val_interval=2)
val_cfg = dict(type="ValLoop")
test_cfg = dict(type="TestLoop")
