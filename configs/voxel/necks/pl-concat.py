# PL-Concat on a detector's cached candidates, which `prepare candidates` writes.
_base_ = [
    "../../_base_/datasets/scannet_subset.py",
    "../../_base_/schedules/muon_10e.py",
    "../../_base_/default_runtime.py",
]

model = dict(
    type="Grounder",
    classes=None,
    embed_dims=128,
    data_preprocessor=dict(type="CachedPreprocessor"),
    backbone=dict(type="CachedKeyPoints"),
    proposer=dict(type="CachedProposer"),
    text_encoder=dict(
        type="GRUTextEncoder", glove=None, word_dims=128, vocab_size=4096, mask_ratio=0, dropout=0
    ),
    neck=dict(type="PLConcat"),
    matching_head=dict(type="MatchingHead", soft_labels=True),
)
# PL-Concat and the reasoner do not read the key points.
find_unused_parameters = True

cached = dict(candidates="{{$VISUAL_GROUNDING_CANDIDATES:data/candidates}}")
train_dataloader = dict(
    sampler=dict(steps=100),
    dataset=dict(
        cached,
        pipeline=[
            dict(type="RandomMirror3D", swap_axes=True, swap_words=True),
            dict(type="DropWords", probability=0.08),
            _base_.generate,
        ],
    ),
)
test_dataloader = dict(dataset=cached)
val_dataloader = dict(dataset=cached)

optim_wrapper = dict(optimizer=dict(lr=3e-3, weight_decay=0.05))
param_scheduler = [_base_.param_scheduler[0], dict(_base_.param_scheduler[1], end=5)]
train_cfg = dict(max_epochs=5, val_interval=5)
default_hooks = dict(logger=dict(interval=100), checkpoint=dict(save_best=None))
