# Table 5, model B: the extra attention layer, with no use of phrases.
# The paper also trains with 2D features, which `docs/phraserefer.md` shows how to add.
_base_ = [
    "../_base_/models/phraserefer.py",
    "../_base_/datasets/nr3d.py",
    "../_base_/schedules/phraserefer_100e.py",
    "../_base_/given_runtime.py",
]
