# Each batch has two scans and four rooms of labelled boxes. The boxes teach the language at a
# fraction of the cost, and exist for rooms whose scan is not available.
_base_ = ["./scannet_subset.py"]

with_points = _base_.train_dataloader.dataset
train_dataloader = dict(
    batch_size=6,
    sampler=dict(steps=150, batch=[2, 4]),
    dataset=dict(
        _delete_=True,
        type="ConcatDataset",
        datasets=[
            dict(
                with_points,
                pipeline=[
                    *_base_.augment,
                    _base_.with_requests,
                    dict(type="GiveTrueBoxes", probability=0.25),
                ],
            ),
            dict(
                with_points,
                scenes=_base_.layouts,
                pipeline=[dict(type="DropScan"), *_base_.request_pipeline],
            ),
        ],
    ),
)
