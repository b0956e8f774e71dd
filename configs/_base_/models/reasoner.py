# What the "plus" models put in place of the papers' necks and heads.
model = dict(
    neck=dict(type="RelationReasoner", num_rounds=3, num_layers=2, ffn_dims=256),
    matching_head=dict(type="BeliefMatchingHead"),
    poa_head=dict(type="BeliefPhraseHead"),
)
