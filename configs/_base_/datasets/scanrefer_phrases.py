# ScanRefer++ among the true objects, with ReferIt3D's limits on their number and no other filter.
_base_ = ["./sr3d.py"]

root = _base_.data_root
train_list = f"{root}/scannet/meta_data/scannetv2_train.txt"
scanrefer_train = dict(
    type="ScanReferReader",
    ann_file=f"{root}/scanrefer/ScanRefer_filtered_train.json",
    label_map=f"{root}/scannet/meta_data/scannetv2-labels.combined.tsv",
    phrase_file=f"{root}/phraserefer/scanrefer++.json",
)
scanrefer_val = dict(scanrefer_train, ann_file=f"{root}/scanrefer/ScanRefer_filtered_val.json")

# The extra training data of Table 3. ReferIt3D's authors weight added template sentences by 0.4.
nr3d_train = dict(
    type="ReferIt3DReader",
    ann_file=f"{root}/referit3d/nr3d.csv",
    scan_list=train_list,
    phrase_file=f"{root}/phraserefer/nr3d++.json",
)
sr3d_plus_train = dict(
    type="ReferIt3DReader",
    ann_file=f"{root}/referit3d/sr3d+.csv",
    scan_list=train_list,
    rebuild_phrases=True,
    weight=0.4,
)

train_dataloader = dict(dataset=dict(annotations=dict(scanrefer_train, _delete_=True)))
val_dataloader = dict(dataset=dict(annotations=dict(scanrefer_val, _delete_=True)))
test_dataloader = val_dataloader
val_evaluator = dict(subsets=["unique", "multiple"])
test_evaluator = val_evaluator
