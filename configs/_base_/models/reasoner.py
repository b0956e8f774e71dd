# The reasoner on labelled boxes, at the size of the default model's.
_base_ = ["./layout.py"]

model = dict(
    backbone=dict(type="LabelEncoder"),
    text_encoder=dict(num_layers=0),
    neck=dict(_delete_=True, type="RelationReasoner", num_rounds=3, num_layers=3, viewpoints=True),
    alignment=None,
    matching_head=dict(_delete_=True, type="RequestHead"),
    poa_head=dict(type="BeliefPhraseHead"),
)
