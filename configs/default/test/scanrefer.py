# The default model on ScanRefer, from the points of real scans.
_base_ = ["../default_2xb6_interiors.py"]

data_root = "{{$VISUAL_GROUNDING_DATA:data}}"
test_dataloader = dict(
    dataset=dict(
        scenes="{{$VISUAL_GROUNDING_SCENES:data/scenes}}",
        annotations=dict(
            type="ScanReferReader",
            ann_file=f"{data_root}/scanrefer/ScanRefer_filtered_val.json",
            label_map=f"{data_root}/scannet/meta_data/scannetv2-labels.combined.tsv",
        ),
        skip_missing_scenes=True,
        skip_unseen_targets=True,
    )
)
test_evaluator = dict(subsets=["unique", "multiple"])
