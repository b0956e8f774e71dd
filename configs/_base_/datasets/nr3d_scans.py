# Nr3D on whole scans, sampled and augmented as HAM does ScanRefer.
_base_ = ["./nr3d.py"]

train_dataloader = dict(
    dataset=dict(
        sentences_per_sample=8,
        fuse=[2, 6],
        pipeline=[
            dict(type="RandomMirror3D"),
            dict(type="RandomAffine3D"),
            dict(type="DrawContext", max_objects=88),
        ],
    )
)
