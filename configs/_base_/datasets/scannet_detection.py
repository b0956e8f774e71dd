# ScanNet's scans with no sentences, for the detector alone.
data_root = "{{$VISUAL_GROUNDING_DATA:data}}"
scenes = "{{$VISUAL_GROUNDING_SCENES:data/scenes}}"
lists = f"{data_root}/scannet/meta_data"

train_dataloader = dict(
    batch_size=4,
    num_workers=2,
    sampler=dict(type="EpochSampler", shuffle=True),
    dataset=dict(
        type="GroundingDataset",
        scenes=scenes,
        annotations=dict(type="ScanListReader", ann_file=f"{lists}/scannetv2_train.txt"),
        repeats=5,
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
        annotations=dict(type="ScanListReader", ann_file=f"{lists}/scannetv2_val.txt"),
        test_mode=True,
    ),
)
test_dataloader = val_dataloader

val_evaluator = dict(type="DetectionMetric")
test_evaluator = val_evaluator
