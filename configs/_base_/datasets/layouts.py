# ScanRefer, Nr3D and Sr3D among labelled boxes, with generated sentences about every training room.
data_root = "{{$VISUAL_GROUNDING_DATA:data}}"
layouts = "{{$VISUAL_GROUNDING_LAYOUTS:data/layout_scenes}}"
meta_data = f"{data_root}/scannet/meta_data"

train_list = f"{meta_data}/scannetv2_train.txt"
scanrefer = dict(
    type="ScanReferReader",
    ann_file=f"{data_root}/scanrefer/ScanRefer_filtered_train.json",
    label_map=f"{meta_data}/scannetv2-labels.combined.tsv",
)
nr3d = dict(
    type="ReferIt3DReader", ann_file=f"{data_root}/referit3d/nr3d.csv", scan_list=train_list
)
sr3d = dict(nr3d, ann_file=f"{data_root}/referit3d/sr3d.csv", rebuild_phrases=True)
rooms = dict(type="ScanListReader", ann_file=train_list)

layout_pipeline = [
    dict(type="ThinObjects", max_objects=44),
    dict(type="RandomMirror3D", swap_words=True),
    dict(type="DropWords", probability=0.08),
    dict(type="GenerateSentences", total=16, describing=0.55),
    dict(type="SimulateDetector", probability=0.25, max_objects=48),
    dict(type="HideClass", probability=0.3),
]
# The same with requests, for a model with a `RequestHead` and viewpoints.
with_requests = dict(type="GenerateSentences", total=18, requests=4, describing=0.55)
request_pipeline = [*layout_pipeline[:3], with_requests, *layout_pipeline[4:]]
train_dataloader = dict(
    batch_size=6,
    num_workers=0,
    sampler=dict(type="EpochSampler", shuffle=True),
    dataset=dict(
        type="GroundingDataset",
        scenes=layouts,
        # Human-written sentences are few, so they are listed twice.
        annotations=[scanrefer, scanrefer, nr3d, dict(nr3d, protocol="butd"), sr3d, rooms],
        sentences_per_sample=6,
        pipeline=layout_pipeline,
    ),
)
test_dataloader = dict(
    batch_size=1,
    num_workers=0,
    sampler=dict(type="DefaultSampler", shuffle=False),
    dataset=dict(
        type="GroundingDataset",
        scenes=layouts,
        annotations=dict(scanrefer, ann_file=f"{data_root}/scanrefer/ScanRefer_filtered_val.json"),
        test_mode=True,
    ),
)
val_dataloader = test_dataloader
val_evaluator = dict(type="GroundingMetric", subsets=["unique", "multiple"])
test_evaluator = val_evaluator
