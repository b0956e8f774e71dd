# Fits a few real scans on a CPU, which checks the whole path from real files to an answer.
_base_ = [
    "../_base_/models/ham_small.py",
    "../_base_/datasets/scannet_sample.py",
    "../_base_/schedules/muon_10e.py",
    "../_base_/default_runtime.py",
]

model = dict(matching_head=dict(gate=False))
