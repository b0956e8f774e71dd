# Nr3D among the true boxes, under ReferIt3D's protocol.
_base_ = ["../layout-plus_1xb6-4e_joint.py"]

split = dict(_delete_=True, scan_list=f"{_base_.meta_data}/scannetv2_val.txt", test_mode=True)
test_dataloader = dict(
    dataset=dict(
        annotations=dict(_base_.nr3d, **split), pipeline=[dict(type="DrawContext", max_objects=88)]
    )
)
test_evaluator = [
    dict(type="GroundingMetric", subsets=["easy", "hard", "view-dependent", "view-independent"]),
    dict(type="ScoreMetric"),
]
