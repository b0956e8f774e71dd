# For `tools/test.py`: writes the benchmark's `pred.zip` for the test split.
_base_ = ["./ham_8xb4-150e_scanrefer.py"]

sentences = f"{_base_.data_root}/scanrefer/ScanRefer_filtered_test.json"
test_dataloader = dict(dataset=dict(annotations=dict(ann_file=sentences)))
