# Fine-tunes a voxel model, such as the default one, on your own scans.
_base_ = ["./own_boxes.py"]

train_dataloader = dict(
    sampler=dict(steps=20),
    dataset=dict(
        # Boxes are not refitted, because a box's points include some of the floor and the walls.
        pipeline=[
            dict(type="ThinPoints", drop_object=0),
            dict(type="JitterColors"),
            dict(type="RandomMirror3D", swap_axes=True, swap_words=True),
            dict(type="RandomAffine3D", max_degrees=[0, 0, 0], max_log_scale=0.1, max_shift=0.4),
            _base_.generate,
        ],
    ),
)
optim_wrapper = dict(optimizer=dict(lr=2e-4))
