# Table 2: HAM+BUTD-DETR. `docs/reproduce.md` shows the two runs that come first.
_base_ = [
    "../_base_/models/butd_detector.py",
    "../_base_/datasets/sr3d.py",
    "../_base_/schedules/butd_40e.py",
    "../_base_/given_runtime.py",
]

model = dict(
    data_preprocessor=dict(type="IdentificationPreprocessor", labels=True),
    early_fusion=dict(type="BUTDEncoder", num_layers=3, num_heads=8, ffn_dims=256, dropout=0.1),
    proposer=dict(type="PooledProposer"),
    text_encoder=dict(
        _delete_=True, type="HuggingFaceTextEncoder", name="FacebookAI/roberta-base", frozen=True
    ),
)
load_from = "work_dirs/detector-butd_8xb4-80e_scannet/epoch_80.pth"

# With None, the box stream reads the true labels: an oracle, which the paper does not report.
labels = "work_dirs/classifier_1xb4-100e_referit3d/labels.json"
train_dataloader = dict(
    batch_size=6,  # of 4 sentences each
    dataset=dict(
        predicted_labels=labels,
        annotations=dict(rebuild_phrases=False),
        pipeline=[
            dict(type="RandomMirror3D", swap_axes=True),
            dict(type="RandomAffine3D", max_degrees=[2.5, 2.5, 5], max_log_scale=0.02),
            dict(type="DrawContext", max_objects=88),
        ],
    ),
)
val_dataloader = dict(dataset=dict(predicted_labels=labels))
test_dataloader = val_dataloader
