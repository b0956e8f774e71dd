# Generated rooms, from `visual-grounding prepare rooms` or where the demo leaves them.
data_root = "{{$VISUAL_GROUNDING_ROOMS:work_dirs/demo/rooms}}"

train_dataloader = dict(
    batch_size=4,
    num_workers=0,
    sampler=dict(type="EpochSampler", shuffle=True),
    dataset=dict(
        type="GroundingDataset",
        scenes=f"{data_root}/scenes",
        annotations=dict(type="SentenceReader", ann_file=f"{data_root}/train.json"),
        sentences_per_sample=24,
        pipeline=[dict(type="RandomMirror3D", swap_axes=True)],
    ),
)
val_dataloader = dict(
    batch_size=4,
    num_workers=0,
    sampler=dict(type="DefaultSampler", shuffle=False),
    dataset=dict(
        type="GroundingDataset",
        scenes=f"{data_root}/scenes",
        annotations=dict(type="SentenceReader", ann_file=f"{data_root}/val.json"),
        test_mode=True,
    ),
)
test_dataloader = val_dataloader

val_evaluator = dict(
    type="GroundingMetric",
    subsets=[
        "unique", "multiple", "color", "size",
        "nearest", "farthest", "between", "on", "left", "right", "relation-only",
    ],
)  # fmt: skip
test_evaluator = val_evaluator
