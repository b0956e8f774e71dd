# Table 3, PhraseRefer*: the first stage, which sees none of ScanRefer's training sentences.
_base_ = ["./phraserefer-pretrain_1xb4-100e_scanrefer.py"]

train_dataloader = dict(dataset=dict(annotations=[_base_.nr3d_train, _base_.sr3d_plus_train]))
