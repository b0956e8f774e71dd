# The second stage of `make scannet-model`: the layout model, on whichever rooms are prepared.
_base_ = ["../layout/layout-plus_1xb6-4e_joint.py"]

train_dataloader = dict(
    sampler=dict(_delete_=True, type="StepSampler", steps=470, batch=[6]),
    dataset=dict(
        skip_missing_scenes=True, pipeline=[dict(type="DropScan"), *_base_.request_pipeline]
    ),
)
val_dataloader = dict(dataset=dict(skip_missing_scenes=True))
test_dataloader = val_dataloader
