"""The inferencer's predictions as MMDetection3D's `Det3DDataSample`."""

from collections.abc import Sequence
from typing import Any

import torch
from mmengine.structures import InstanceData


def as_data_sample(prediction: dict[str, Any], classes: Sequence[str]) -> Any:
    """Convert the answer to one sentence. The boxes stay in the input's frame and unit."""
    from mmdet3d.structures import Det3DDataSample

    return Det3DDataSample(
        metainfo=dict(text=prediction["text"], status=prediction["status"]),
        pred_instances_3d=_instances(prediction["objects"], classes),
        pred_matches_3d=_instances(prediction["matches"], classes),
        pred_phrases_3d=_instances(prediction["phrases"], classes),
    )


def _instances(objects: list[dict[str, Any]], classes: Sequence[str]) -> InstanceData:
    """Build `bboxes_3d`, `scores_3d` and `labels_3d`, plus a list for each key of the objects."""
    from mmdet3d.structures import DepthInstance3DBoxes

    boxes = torch.tensor([[*item["center"], *item["size"], item["yaw"]] for item in objects])
    indices = {name: index for index, name in enumerate(classes)}
    return InstanceData(
        bboxes_3d=DepthInstance3DBoxes(boxes.reshape(-1, 7), origin=(0.5, 0.5, 0.5)),
        scores_3d=torch.tensor([item["score"] for item in objects]),
        labels_3d=torch.tensor([indices.get(item["label"], -1) for item in objects]).long(),
        **{key: [item[key] for item in objects] for key in (objects[0] if objects else ())},
    )
