# The reasoner on a detector's cached candidates. The other configs here differ in neck and heads.
_base_ = ["./pl-concat.py"]

model = dict(
    neck=dict(type="RelationReasoner", num_rounds=3, num_layers=2, ffn_dims=256),
    matching_head=dict(_delete_=True, type="BeliefMatchingHead"),
    poa_head=dict(type="BeliefPhraseHead"),
)
