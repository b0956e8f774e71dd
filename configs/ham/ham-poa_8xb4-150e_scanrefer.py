# HAM with PhraseRefer's POA head, on ScanRefer++: a detected box for each phrase.
_base_ = ["./ham_8xb4-150e_scanrefer.py"]

model = dict(alignment=dict(type="AlignmentLayer", num_heads=8), poa_head=dict(type="POAHead"))

reader = dict(phrase_file=f"{_base_.data_root}/phraserefer/scanrefer++.json")
train_dataloader = dict(dataset=dict(annotations=reader))
val_dataloader = dict(dataset=dict(annotations=reader))
test_dataloader = val_dataloader

# The alignment layer is an attention layer, so it trains at the decoders' learning rate.
optim_wrapper = dict(paramwise_cfg=dict(custom_keys=dict(alignment=dict(lr_mult=0.05))))
