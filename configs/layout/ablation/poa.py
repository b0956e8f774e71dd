# Model C: POA optimisation alone.
_base_ = ["./baseline.py"]

model = dict(poa_head=dict(_delete_=True, type="POAHead"))
