# Fine-tunes a model that reads labels on your own boxes and sentences, with no scans.
_base_ = ["./own_data.py"]

# Generated sentences keep the model from forgetting what your own sentences do not cover.
generate = dict(type="GenerateSentences", total=16, requests=4, describing=0.6)
train_dataloader = dict(
    sampler=dict(_delete_=True, type="StepSampler", steps=40, batch=[2]),
    dataset=dict(
        annotations=[],
        pipeline=[
            dict(type="DropScan"),
            dict(type="RandomMirror3D", swap_axes=True, swap_words=True),
            generate,
        ],
    ),
)

optim_wrapper = dict(optimizer=dict(lr=5e-4, max_side=5000))
param_scheduler = [dict(_base_.param_scheduler[0], end=20), _base_.param_scheduler[1]]
train_cfg = dict(val_interval=10)
default_hooks = dict(logger=dict(interval=20), checkpoint=dict(save_best=None))
