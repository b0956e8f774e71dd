# Identification at the size that learns the generated rooms in minutes.
_base_ = ["./ham-tiny_1xb4-6e_rooms.py"]

model = dict(
    data_preprocessor=dict(type="IdentificationPreprocessor"), proposer=dict(type="PooledProposer")
)
default_hooks = dict(checkpoint=dict(save_best="grounding/overall/acc_vg"))
