# Weak supervision: training sees only the target's phrase, as found by rule.
_base_ = ["./phraserefer-pretrain_1xb4-100e_scanrefer.py"]

train_dataloader = dict(
    dataset=dict(
        annotations=dict(phrase_file=None),
        pipeline=[dict(type="ParseTargetPhrase"), *_base_.train_dataloader.dataset.pipeline],
    )
)
