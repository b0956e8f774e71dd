# PhraseRefer's encoders under the reasoner, with generated sentences beside Nr3D's.
_base_ = ["./phraserefer-baseline_1xb4-100e_nr3d.py"]

model = dict(
    neck=dict(_delete_=True, type="RelationReasoner", ffn_dims=1024, state_dims=64, dropout=0.1),
    alignment=None,
    matching_head=dict(type="BeliefMatchingHead"),
    poa_head=dict(type="BeliefPhraseHead"),
)
train_dataloader = dict(
    dataset=dict(
        pipeline=[
            dict(type="ThinObjects", max_objects=52),
            dict(type="RandomMirror3D", swap_axes=True, swap_words=True),
            dict(type="GenerateSentences", total=12, describing=0.1),
        ]
    )
)
