# Sr3D++, rebuilt from Sr3D, under ReferIt3D's protocol. `docs/data.md` shows the folders.
data_root = "{{$VISUAL_GROUNDING_DATA:data}}"
scenes = "{{$VISUAL_GROUNDING_SCENES:data/scenes}}"
reader = dict(
    type="ReferIt3DReader", ann_file=f"{data_root}/referit3d/sr3d.csv", rebuild_phrases=True
)

train_dataloader = dict(
    batch_size=4,
    num_workers=2,
    sampler=dict(type="EpochSampler", shuffle=True),
    dataset=dict(
        type="GroundingDataset",
        scenes=scenes,
        annotations=dict(reader, scan_list=f"{data_root}/scannet/meta_data/scannetv2_train.txt"),
        sentences_per_sample=4,
        pipeline=[dict(type="DrawContext", max_objects=52, keep_mentioned=True)],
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
            reader, scan_list=f"{data_root}/scannet/meta_data/scannetv2_val.txt", test_mode=True
        ),
        pipeline=[dict(type="DrawContext", max_objects=88)],
        test_mode=True,
    ),
)
test_dataloader = dict(val_dataloader, dataset=dict(val_dataloader["dataset"], test_seeds=5))

val_evaluator = dict(
    type="GroundingMetric", subsets=["easy", "hard", "view-dependent", "view-independent"]
)
test_evaluator = val_evaluator
