# The schedule in PhraseRefer's paper. BERT trains at a tenth of the learning rate, as in SAT.
optim_wrapper = dict(
    type="OptimWrapper",
    optimizer=dict(type="Adam", lr=1e-4),
    paramwise_cfg=dict(custom_keys={"text_encoder.network": dict(lr_mult=0.1)}),
)
param_scheduler = [dict(type="StepLR", step_size=10, gamma=0.65, by_epoch=True)]
auto_scale_lr = dict(enable=False, base_batch_size=4)

train_cfg = dict(type="EpochBasedTrainLoop", max_epochs=100, val_interval=1)
val_cfg = dict(type="ValLoop")
test_cfg = dict(type="TestLoop")
