# SAT, for its object classifier. Testing writes the labels that HAM+BUTD-DETR's box stream reads.
_base_ = ["../phraserefer/sat_1xb4-100e_nr3d.py"]

scans = [
    dict(
        type="ScanListReader",
        ann_file=f"{_base_.data_root}/scannet/meta_data/scannetv2_{split}.txt",
    )
    for split in ("train", "val")
]
test_dataloader = dict(dataset=dict(annotations=scans, pipeline=[], test_seeds=1))
test_evaluator = dict(_delete_=True, type="LabelMetric")
