# The same among a detector's labelled boxes, prepared as layouts.
_base_ = ["./scanrefer.py"]

test_dataloader = dict(
    dataset=dict(
        scenes="{{$VISUAL_GROUNDING_LAYOUTS:data/layout_scenes}}",
        detections="{{$VISUAL_GROUNDING_DETECTIONS:data/detections}}",
    )
)
