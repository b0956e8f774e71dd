# The same among the true labelled boxes, and again with the target's class removed.
_base_ = ["./scanrefer.py"]

test_dataloader = dict(
    dataset=dict(
        scenes="{{$VISUAL_GROUNDING_LAYOUTS:data/layout_scenes}}",
        test_seeds=2,
        pipeline=[dict(type="DropScan"), dict(type="HideTargetClass")],
    )
)
test_evaluator = [_base_.test_evaluator, dict(type="ScoreMetric")]
