# Weak supervision: training sees only the target's phrase, as found by rule.
_base_ = ["./first-stage.py"]

train_dataloader = dict(
    dataset=dict(
        annotations=dict(rebuild_phrases=False),
        pipeline=[dict(type="ParseTargetPhrase"), *_base_.train_dataloader.dataset.pipeline],
    )
)
