# HAM's released schedule: both decoders train at a twentieth of the learning rate.
optim_wrapper = dict(
    type="OptimWrapper",
    optimizer=dict(type="Adam", lr=1e-2, weight_decay=1e-5),
    paramwise_cfg=dict(
        custom_keys={
            "decoder": dict(lr_mult=0.05),
            "neck": dict(lr_mult=0.05),
            # A pre-trained encoder in place of the GRU is fine-tuned at 1e-5.
            "text_encoder.network": dict(lr_mult=0.001),
        }
    ),
    clip_grad=dict(max_norm=100),
)
param_scheduler = [dict(type="MultiStepLR", milestones=[121], gamma=0.2, by_epoch=True)]
auto_scale_lr = dict(enable=False, base_batch_size=32)

train_cfg = dict(type="EpochBasedTrainLoop", max_epochs=150, val_interval=1)
val_cfg = dict(type="ValLoop")
test_cfg = dict(type="TestLoop")
