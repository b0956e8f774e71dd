# For your own scans. `prepare scans` writes a config that adds the model and the paths.
_base_ = ["./schedules/muon_10e.py", "./default_runtime.py"]

dataset = dict(type="GroundingDataset", annotations=dict(type="SentenceReader"))
train_dataloader = dict(
    batch_size=2,
    num_workers=0,
    sampler=dict(type="EpochSampler", shuffle=True),
    dataset=dict(
        dataset,
        pipeline=[
            # The inferencer aligns a scan's walls with the axes, but only up to a quarter turn.
            dict(type="RandomMirror3D", swap_axes=True),
            dict(type="RandomAffine3D", max_degrees=[1, 1, 3], max_log_scale=0.03, max_shift=0.2),
        ],
    ),
)
val_dataloader = dict(
    batch_size=1,
    num_workers=0,
    sampler=dict(type="DefaultSampler", shuffle=False),
    dataset=dict(dataset, test_mode=True),
)
test_dataloader = val_dataloader

val_evaluator = dict(type="GroundingMetric", subsets=[])
test_evaluator = val_evaluator
