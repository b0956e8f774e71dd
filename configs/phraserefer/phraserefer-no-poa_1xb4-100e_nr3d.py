# Table 5, model D: phrase-specific pre-training alone.
_base_ = ["./phraserefer_1xb4-100e_nr3d.py"]

model = dict(poa_head=None)
