# Table 4's SAT: its own recipe, with the extra attention layer and the POA loss.
# The paper also trains with 2D features, which `docs/phraserefer.md` shows how to add.
_base_ = [
    "../_base_/models/phraserefer.py",
    "../_base_/datasets/nr3d_phrases.py",
    "../_base_/schedules/sat_100e.py",
    "../_base_/given_runtime.py",
]

model = dict(poa_head=dict(type="POAHead"))
