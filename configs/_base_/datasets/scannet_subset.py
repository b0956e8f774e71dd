# The ScanNet scans that are prepared, with ScanRefer, Nr3D, Sr3D and generated sentences.
_base_ = ["./layouts.py"]

scenes = "{{$VISUAL_GROUNDING_SCENES:data/scenes}}"
scans = dict(scenes=scenes, skip_missing_scenes=True, skip_unseen_targets=True)

# Random changes to the scan that leave its sentences true.
augment = [
    dict(type="ThinPoints"),
    dict(type="JitterObjects", shift=0.03),
    dict(type="JitterColors"),
    dict(type="WarpPoints"),
    dict(type="RandomMirror3D", swap_axes=True, swap_words=True),
    dict(type="RandomAffine3D", max_degrees=[0.5, 0.5, 2], max_shift=0.4),
    dict(type="FitBoxes"),
    dict(type="DropWords", probability=0.08),
]
generate = dict(type="GenerateSentences", total=16, describing=0.55)

train_dataloader = dict(
    batch_size=4,
    sampler=dict(_delete_=True, type="StepSampler", steps=500, batch=[4]),
    dataset=dict(scans, pipeline=[*augment, generate]),
)
test_dataloader = dict(dataset=scans)
val_dataloader = dict(dataset=scans)
