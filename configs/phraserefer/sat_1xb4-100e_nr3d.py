# Table 5, model A: SAT.
# The paper also trains with 2D features, which `docs/phraserefer.md` shows how to add.
_base_ = [
    "../_base_/models/sat.py",
    "../_base_/datasets/nr3d.py",
    "../_base_/schedules/sat_100e.py",
    "../_base_/given_runtime.py",
]
