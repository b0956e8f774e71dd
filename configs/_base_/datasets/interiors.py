# Trains and validates on `visual-grounding prepare interiors`. Tests on the prepared real scans.
_base_ = ["./scannet_sample.py"]
interiors = "{{$VISUAL_GROUNDING_INTERIORS:data/interiors}}"
generated = dict(_delete_=True, type="GroundingDataset", scenes=f"{interiors}/scenes")

train_dataloader = dict(
    batch_size=4,
    dataset=dict(
        generated,
        annotations=dict(type="SentenceReader", ann_file=f"{interiors}/train.json"),
        pipeline=[
            dict(type="GenerateSentences", total=8, describing=0.25, keep=False),
            dict(type="RandomMirror3D", swap_axes=True, swap_words=True),
            dict(type="RandomAffine3D", max_degrees=[1, 1, 2], max_log_scale=0.08, max_shift=0.1),
        ],
    ),
)
val_dataloader = dict(
    dataset=dict(
        generated,
        annotations=dict(type="SentenceReader", ann_file=f"{interiors}/val.json"),
        test_mode=True,
    )
)
test_dataloader = dict(dataset=dict(only_scenes=None))
val_evaluator = dict(subsets=[])
