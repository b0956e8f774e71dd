custom_imports = dict(imports=["visual_grounding.plugin"])
default_scope = "mmdet3d"
runner_type = "GroundingRunner"

default_hooks = dict(
    timer=dict(type="IterTimerHook"),
    logger=dict(type="LoggerHook", interval=50),
    param_scheduler=dict(type="ParamSchedulerHook"),
    checkpoint=dict(
        type="SafeCheckpointHook",
        interval=1,
        max_keep_ckpts=2,
        save_best="grounding/overall/acc@0.5",
        rule="greater",
    ),
    sampler_seed=dict(type="DistSamplerSeedHook"),
    load_parts=dict(type="LoadPartsHook"),
    vocabulary=dict(type="VocabularyHook"),
    checkpoint_format=dict(type="CheckpointFormatHook"),
    metric=dict(type="MetricHook"),
    epoch_state=dict(type="EpochStateHook"),
    finite_loss=dict(type="FiniteLossHook"),
)

env_cfg = dict(
    cudnn_benchmark=False,
    mp_cfg=dict(mp_start_method="fork", opencv_num_threads=0),
    dist_cfg=dict(backend="nccl"),
)

randomness = dict(seed=42, diff_rank_seed=False)
log_processor = dict(type="LogProcessor", window_size=50, by_epoch=True)
log_level = "INFO"
load_from = None
resume = False
