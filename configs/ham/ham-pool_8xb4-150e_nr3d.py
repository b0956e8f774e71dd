# Table 2: identification, with the proposals max-pooled for each true object.
_base_ = [
    "../_base_/models/ham.py",
    "../_base_/datasets/nr3d_scans.py",
    "../_base_/schedules/ham_150e.py",
    "../_base_/given_runtime.py",
]

model = dict(
    data_preprocessor=dict(type="IdentificationPreprocessor"),
    proposer=dict(type="PooledProposer", pooling="max"),
)
