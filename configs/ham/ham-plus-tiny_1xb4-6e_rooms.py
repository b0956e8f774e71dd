# The small HAM with the reasoner in place of SMGM.
_base_ = ["./ham-tiny_1xb4-6e_rooms.py"]

model = dict(
    neck=dict(_delete_=True, type="RelationReasoner", num_rounds=2, num_layers=1, ffn_dims=64),
    matching_head=dict(_delete_=True, type="BeliefMatchingHead"),
    poa_head=dict(type="BeliefPhraseHead"),
)
