# Table 5, model A: SAT.
_base_ = [
    "../_base_/models/sat.py",
    "../_base_/datasets/nr3d.py",
    "../_base_/schedules/sat_100e.py",
    "../_base_/given_runtime.py",
]
