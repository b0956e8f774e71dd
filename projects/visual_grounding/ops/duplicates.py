"""Decides when two detected boxes are one object.

Only mAP has a rule of its own, which is MMDetection3D's.
"""

from torch import Tensor

from ..structures import box_iou

# Two boxes are never one object below the first IoU, and always are above the second.
_NEVER_IOU, _ALWAYS_IOU = 0.2, 0.5
# Where to cut that range depends on what a mistake costs. Leaving a box out of a list of answers
# costs little. Adding the scores of two objects can make the wrong one win.
LIST_ONCE_IOU, ADD_SCORES_IOU = 0.25, 0.4
_NESTED_SHARE = 0.7


def same_object_weight(ious: Tensor) -> Tensor:
    """Map IoUs to a soft "same object" from 0 to 1, for features that must be continuous."""
    return ((ious - _NEVER_IOU) / (_ALWAYS_IOU - _NEVER_IOU)).clamp(0, 1)


def is_same_object(boxes: Tensor, box: Tensor, same_class: Tensor | bool) -> Tensor:
    """Mark the boxes that overlap this one, or are of its class and nested with it. Broadcasts."""
    ious, volumes, volume = box_iou(boxes, box), boxes[..., 3:].prod(-1), box[..., 3:].prod(-1)
    nested = ious / (1 + ious) * (volumes + volume) > _NESTED_SHARE * volumes.minimum(volume)
    return (ious >= LIST_ONCE_IOU) | (nested & same_class)
