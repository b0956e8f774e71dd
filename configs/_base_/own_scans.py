# Fine-tunes a voxel model, such as the default one, on your own scans.
_base_ = ["./own_boxes.py"]

train_dataloader = dict(
    dataset=dict(
        pipeline=[
            dict(type="ThinPoints", drop_object=0),
            dict(type="JitterObjects", shift=0.03),
            dict(type="JitterColors"),
            dict(type="WarpPoints"),
            dict(type="RandomMirror3D", swap_axes=True, swap_words=True),
            dict(
                type="RandomAffine3D", max_degrees=[0.5, 0.5, 3], max_log_scale=0.08, max_shift=0.4
            ),
            dict(type="FitBoxes"),
            _base_.generate,
        ],
    ),
)
