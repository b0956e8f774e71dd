# Table 3, PhraseRefer*: the second stage, on ScanRefer alone.
_base_ = ["./phraserefer_1xb4-100e_scanrefer.py"]

load_from = "work_dirs/phraserefer-pretrain_1xb4-100e_nr3d-sr3dplus/epoch_100.pth"
