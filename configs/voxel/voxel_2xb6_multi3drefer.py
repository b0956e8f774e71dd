# The voxel model on Multi3DRefer, where a sentence has no target, one, or several.
_base_ = ["./voxel_2xb6_scannet.py"]

train = dict(
    type="Multi3DReferReader", ann_file=f"{_base_.data_root}/multi3drefer/multi3drefer_train.json"
)
train_dataloader = dict(
    dataset=dict(
        datasets=[
            dict(_base_.train_dataloader.dataset.datasets[0], annotations=train),  # scans
            dict(_base_.train_dataloader.dataset.datasets[1], annotations=train),  # labelled boxes
        ]
    )
)
val = dict(train, _delete_=True, ann_file=f"{_base_.data_root}/multi3drefer/multi3drefer_val.json")
val_dataloader = dict(dataset=dict(annotations=val, skip_unseen_targets=False))
test_dataloader = val_dataloader

val_evaluator = dict(type="F1Metric", subsets=["zt_wo_d", "zt_w_d", "st_wo_d", "st_w_d", "mt"])
test_evaluator = val_evaluator
