# Table 5, model D: phrase-specific pre-training alone.
# The paper also trains with 2D features, which `docs/phraserefer.md` shows how to add.
_base_ = ["./phraserefer_1xb4-100e_nr3d.py"]

model = dict(poa_head=None)
