# The whole of PhraseRefer: pre-training, then fine-tuning with the POA loss.
_base_ = ["./pretraining.py"]

model = dict(poa_head=dict(_delete_=True, type="POAHead"))
