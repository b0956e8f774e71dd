# PhraseRefer's baseline: SAT with the extra cross-attention layer.
_base_ = ["./sat.py"]

model = dict(alignment=dict(type="AlignmentLayer", num_heads=12, dropout=0.1))
