# The recipe of the authors' released code, with its defects fixed: see `docs/departures.md`.
_base_ = [
    "../_base_/models/ham.py",
    "../_base_/datasets/scanrefer.py",
    "../_base_/schedules/ham_150e.py",
    "../_base_/default_runtime.py",
]
