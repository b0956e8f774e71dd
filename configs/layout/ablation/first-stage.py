# Phrase-specific pre-training, which `pretraining.py` and `both.py` start from.
_base_ = ["./baseline.py"]

model = dict(phrase_mask=dict(type="PhraseMask", train_on="phrase"))
