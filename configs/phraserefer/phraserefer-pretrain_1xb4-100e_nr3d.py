# The first stage: phrase-specific pre-training.
_base_ = [
    "../_base_/models/phraserefer.py",
    "../_base_/datasets/nr3d_phrases.py",
    "../_base_/schedules/phraserefer_100e.py",
    "../_base_/given_runtime.py",
]

model = dict(phrase_mask=dict(type="PhraseMask", train_on="phrase"))
