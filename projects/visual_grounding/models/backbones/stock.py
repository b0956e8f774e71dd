"""Lets MMDetection3D's own PointNet++ backbones, such as `PointNet2SASSG`, fill the slot."""

from typing import Any

import torch
from torch import nn

from ...compat import inherits
from ...errors import InputError
from ...ops.stock import use_in_stock_modules
from ...registry import combine
from ...structures import KeyPoints, SceneBatch
from ..interfaces import BaseBackbone


class StockBackbone(nn.Module):
    """A mixin in front of the stock class, which converts its input and its output."""

    embed_dims: int

    def forward(self, scenes: SceneBatch) -> KeyPoints:
        use_in_stock_modules()
        levels = super().forward(torch.cat([scenes.xyz, scenes.features], 2))
        # A backbone without feature propagation, such as `PointNet2SAMSG`, ends at its last level.
        kind = "fp" if "fp_xyz" in levels else "sa"
        xyz, features, rows = (
            levels[f"{kind}_{key}"][-1] for key in ("xyz", "features", "indices")
        )
        if features.shape[1] != self.embed_dims:
            raise InputError(
                f"the backbone ends with {features.shape[1]} channels, "
                f"so model.embed_dims must be that, and not {self.embed_dims}"
            )
        return KeyPoints(xyz, features.mT, rows)


def is_stock_backbone(component: object) -> bool:
    return isinstance(component, type) and inherits(
        component, "mmdet3d.models.backbones.base_pointnet"
    )


def adapt_stock_backbone(backbone: Any, in_channels: int | None, settings: dict[str, Any]) -> None:
    """Check a built stock backbone's input width, and make it a `BaseBackbone` in place."""
    if in_channels not in (None, settings["in_channels"]):
        raise InputError(
            f"model.backbone.in_channels is {in_channels}, but xyz and the preprocessor's "
            f"features make {settings['in_channels']}. Leave it out, or change the features"
        )
    combine(backbone, StockBackbone, type(backbone), BaseBackbone)
    backbone.embed_dims = settings["embed_dims"]
