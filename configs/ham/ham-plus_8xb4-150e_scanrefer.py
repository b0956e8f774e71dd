# HAM's detector under the reasoner, with generated sentences beside ScanRefer's.
_base_ = ["./ham-bert_8xb4-150e_scanrefer.py"]

model = dict(
    # The reasoner's cost is quadratic in the number of proposals.
    proposer=dict(num_proposals=128),
    neck=dict(_delete_=True, type="RelationReasoner", ffn_dims=1024, state_dims=64, dropout=0.1),
    matching_head=dict(type="BeliefMatchingHead"),
    poa_head=dict(type="BeliefPhraseHead"),
)
train_dataloader = dict(
    dataset=dict(
        fuse=None,
        pipeline=[
            dict(type="GenerateSentences", total=16),
            dict(type="RandomMirror3D", swap_axes=True, swap_words=True),
            dict(type="RandomAffine3D"),
        ],
    )
)
