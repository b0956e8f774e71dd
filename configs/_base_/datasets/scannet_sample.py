# Whichever ScanNet training scans are prepared, with their ScanRefer, Nr3D and Sr3D sentences.
# Validation is on the training sentences, and testing on two rescans that training leaves out.
data_root = "{{$VISUAL_GROUNDING_DATA:data}}"
meta_data = f"{data_root}/scannet/meta_data"
held_out = ["scene0000_02", "scene0002_01"]

dataset = dict(
    type="GroundingDataset",
    scenes="{{$VISUAL_GROUNDING_SCENES:data/scenes}}",
    annotations=[
        dict(
            type="ScanReferReader",
            ann_file=f"{data_root}/scanrefer/ScanRefer_filtered_train.json",
            label_map=f"{meta_data}/scannetv2-labels.combined.tsv",
        ),
        dict(
            type="ReferIt3DReader",
            ann_file=f"{data_root}/referit3d/nr3d.csv",
            scan_list=f"{meta_data}/scannetv2_train.txt",
        ),
        dict(
            type="ReferIt3DReader",
            ann_file=f"{data_root}/referit3d/sr3d.csv",
            scan_list=f"{meta_data}/scannetv2_train.txt",
        ),
    ],
    skip_missing_scenes=True,
)

train_dataloader = dict(
    batch_size=2,
    num_workers=0,
    sampler=dict(type="EpochSampler", shuffle=True),
    dataset=dict(
        dataset,
        exclude_scenes=held_out,
        sentences_per_sample=6,
        repeats=10,
        pipeline=[
            dict(type="RandomAffine3D", max_degrees=[1, 1, 3], max_log_scale=0.03, max_shift=0.2)
        ],
    ),
)
val_dataloader = dict(
    batch_size=1,
    num_workers=0,
    sampler=dict(type="DefaultSampler", shuffle=False),
    dataset=dict(dataset, exclude_scenes=held_out, test_mode=True),
)
test_dataloader = dict(val_dataloader, dataset=dict(dataset, only_scenes=held_out, test_mode=True))

val_evaluator = dict(type="GroundingMetric", subsets=["unique", "multiple"])
test_evaluator = val_evaluator
