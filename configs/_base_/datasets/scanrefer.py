# `docs/data.md` shows what goes in these two folders.
data_root = "{{$VISUAL_GROUNDING_DATA:data}}"
scenes = "{{$VISUAL_GROUNDING_SCENES:data/scenes}}"
label_map = f"{data_root}/scannet/meta_data/scannetv2-labels.combined.tsv"

train_dataloader = dict(
    batch_size=4,
    num_workers=2,
    sampler=dict(type="EpochSampler", shuffle=True),
    dataset=dict(
        type="GroundingDataset",
        scenes=scenes,
        annotations=dict(
            type="ScanReferReader",
            ann_file=f"{data_root}/scanrefer/ScanRefer_filtered_train.json",
            label_map=label_map,
        ),
        sentences_per_sample=8,
        fuse=[2, 6],
        pipeline=[dict(type="RandomMirror3D"), dict(type="RandomAffine3D")],
    ),
)
val_dataloader = dict(
    batch_size=1,
    num_workers=1,
    sampler=dict(type="DefaultSampler", shuffle=False),
    dataset=dict(
        type="GroundingDataset",
        scenes=scenes,
        annotations=dict(
            type="ScanReferReader",
            ann_file=f"{data_root}/scanrefer/ScanRefer_filtered_val.json",
            label_map=label_map,
        ),
        test_mode=True,
    ),
)
test_dataloader = val_dataloader

val_evaluator = dict(type="GroundingMetric", subsets=["unique", "multiple"])
test_evaluator = dict(val_evaluator, type="ScanReferMetric")
