# The whole of PhraseRefer: pre-training, then fine-tuning with the POA loss.
_base_ = ["./pretraining.py"]

model = dict(poa_head=dict(_delete_=True, type="POAHead"))
# The POA map starts untrained, and this run is too short to learn it at a tenth of the rate.
optim_wrapper = dict(optimizer=dict(lr=3e-3))
