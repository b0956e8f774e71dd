# Table 4: HAM with the light backbone (LB).
_base_ = ["../ham_8xb4-150e_scanrefer.py"]

model = dict(proposer=dict(num_layers=6, num_proposals=256))
