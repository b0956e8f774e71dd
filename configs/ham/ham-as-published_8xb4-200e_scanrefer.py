# The values that the paper states, where they differ from the released code's.
_base_ = ["./ham_8xb4-150e_scanrefer.py"]

model = dict(
    data_preprocessor=dict(features=["color", "normal"]),
    backbone=dict(samplers=["CS"] * 4, sample_on="raw"),
    proposer=dict(loss_weight=10.0),
)
train_dataloader = dict(dataset=dict(fuse=[1, 6]))

optim_wrapper = dict(
    optimizer=dict(type="AdamW"),
    paramwise_cfg=dict(custom_keys=dict(decoder=dict(lr_mult=0.02), neck=dict(lr_mult=0.02))),
)
# The paper gives no schedule, so the released one is stretched.
param_scheduler = [dict(type="MultiStepLR", milestones=[161], gamma=0.2, by_epoch=True)]
train_cfg = dict(max_epochs=200)
