# Nr3D from points.
_base_ = ["../voxel_2xb6_scannet.py"]

split = dict(_delete_=True, scan_list=f"{_base_.meta_data}/scannetv2_val.txt")
test_dataloader = dict(dataset=dict(annotations=dict(_base_.nr3d, **split)))
test_evaluator = dict(subsets=["easy", "hard", "view-dependent", "view-independent"])
