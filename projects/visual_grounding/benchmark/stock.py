"""MMDetection3D's own Group-Free detector, made to run without mmcv's compiled operators."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from types import ModuleType
from typing import Any

from ..registry import MODELS  # isort: skip

import mmdet3d
from mmengine.config import Config
from mmengine.registry import DefaultScope
from mmengine.structures import InstanceData
from torch import Tensor

from ..compat import replaced
from ..ops.stock import OPERATORS, callers
from ..structures import SceneBatch, to_depth_boxes

_CONFIG = ".mim/configs/groupfree3d/groupfree3d_w2x-head-L12-O512_4xb8_scannet-seg.py"


def build_stock(options: dict[str, Any]) -> Any:
    config = Config.fromfile(Path(mmdet3d.__file__).parent / _CONFIG)
    config.merge_from_dict(options)
    with DefaultScope.overwrite_default_scope("mmdet3d"):
        return MODELS.build(config.model)


@contextmanager
def stock_operators(operators: ModuleType) -> Iterator[None]:
    """Make MMDetection3D's modules call these point operators within the block."""
    replacements = OPERATORS | vars(operators)
    with ExitStack() as stack:
        for module, name in callers():
            stack.enter_context(replaced(module, name, replacements[name]))
        yield


def stock_losses(stock: Any, scenes: SceneBatch, outputs: dict[str, Tensor]) -> dict[str, Tensor]:
    """Return the head's losses, each summed over the stages."""
    instances, semantics = [], []
    for boxes, classes, rows in zip(
        scenes.boxes, scenes.classes, scenes.point_objects, strict=True
    ):
        wanted = classes >= 0
        instances.append(
            InstanceData(bboxes_3d=to_depth_boxes(boxes[wanted]), labels_3d=classes[wanted])
        )
        semantics.append(
            classes[rows].where((classes[rows] >= 0) & (rows >= 0), stock.bbox_head.num_classes)
        )
    staged = stock.bbox_head.loss_by_feat(
        list(scenes.xyz), outputs, instances, semantics, list(scenes.point_objects)
    )
    totals: dict[str, Any] = {}
    for name, value in staged.items():
        totals[name.split(".")[-1]] = totals.get(name.split(".")[-1], 0) + value
    return totals
