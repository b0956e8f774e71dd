# The rooms of `visual-grounding prepare interiors`.
interiors = "{{$VISUAL_GROUNDING_INTERIORS:data/interiors}}"
rooms = dict(
    type="GroundingDataset",
    scenes=f"{interiors}/scenes",
    annotations=dict(type="SentenceReader", ann_file=f"{interiors}/train.json"),
)
# Random changes to a scan. Sentences are generated after them.
augment = [
    dict(type="ThinPoints", min_share=0.5, drop_floor=0.6),
    dict(type="CropPoints", max_points=34_000),
    dict(type="JitterObjects", shift=0.04),
    dict(type="WarpPoints"),
    dict(type="RandomMirror3D", swap_axes=True),
]
# Labelled boxes alone, which teach the language at a fraction of a scan's cost.
layout_pipeline = [
    dict(type="DropScan"),
    dict(type="ThinObjects", max_objects=42),
    dict(type="RandomMirror3D", swap_axes=True),
    dict(type="RenameObjects"),
    dict(type="GenerateSentences", total=18, requests=8, describing=0.65, keep=False),
    dict(type="SimulateDetector", probability=0.35, max_objects=44),
    dict(type="HideClass", probability=0.25),
]

train_dataloader = dict(
    batch_size=2,
    num_workers=0,
    sampler=dict(type="StepSampler", steps=400, batch=[2]),
    dataset=rooms,
)
test_dataloader = dict(
    batch_size=1,
    num_workers=0,
    sampler=dict(type="DefaultSampler", shuffle=False),
    dataset=dict(
        rooms,
        annotations=dict(rooms["annotations"], ann_file=f"{interiors}/val.json"),
        test_mode=True,
    ),
)
val_dataloader = test_dataloader
val_evaluator = dict(type="GroundingMetric", subsets=[])
test_evaluator = val_evaluator
