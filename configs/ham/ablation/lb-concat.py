# Table 4: LB + PL-Concat.
_base_ = ["./lb-placm.py"]

model = dict(neck=dict(_delete_=True, type="PLConcat"), text_encoder=dict(project_words=False))
# PL-Concat has no attention layers, so it trains at the full learning rate.
optim_wrapper = dict(paramwise_cfg=dict(custom_keys=dict(neck=dict(lr_mult=1))))
