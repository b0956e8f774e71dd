"""Predicts a box for each proposal."""

from dataclasses import dataclass

import torch
from torch import Tensor, nn

from ..layers import PointMLP


@dataclass(frozen=True, eq=False)
class BoxOutputs:
    """Raw predictions. The leading dimensions are (B, M), or (stages, B, M) once stacked."""

    objectness: Tensor  # (...) logits
    class_logits: Tensor  # (..., classes)
    centers: Tensor  # (..., 3)
    heading_logits: Tensor  # (..., 1) there is one bin, and boxes are decoded upright
    heading_residuals: Tensor  # (...)
    size_logits: Tensor  # (..., classes)
    size_residuals: Tensor  # (..., classes, 3) relative to the class's mean size

    @staticmethod
    def stack(stages: list[BoxOutputs]) -> BoxOutputs:
        fields = zip(*(vars(stage).values() for stage in stages), strict=True)
        return BoxOutputs(*map(torch.stack, fields))

    def size_residual(self, classes: Tensor) -> Tensor:
        """Pick (..., 3) residuals by classes that broadcast to the leading dimensions."""
        index = classes.expand_as(self.objectness)[..., None, None]
        return self.size_residuals.take_along_dim(index, -2).squeeze(-2)

    def boxes(self, mean_sizes: Tensor) -> Tensor:
        classes = self.size_logits.argmax(-1)
        sizes = mean_sizes[classes] * (1 + self.size_residual(classes))
        return torch.cat([self.centers, sizes], -1).detach()


class BoxHead(nn.Module):
    """Group-Free's prediction head, with its outputs in MMDetection3D's order."""

    def __init__(self, embed_dims: int, num_classes: int) -> None:
        super().__init__()
        self.splits = [3, 1, 1, num_classes, 3 * num_classes]
        self.mlp = PointMLP([embed_dims] * 3)
        self.classify = nn.Linear(embed_dims, 1 + num_classes)
        self.regress = nn.Linear(embed_dims, sum(self.splits))

    def forward(self, features: Tensor, xyz: Tensor) -> BoxOutputs:
        features = self.mlp(features)
        logits, regressed = self.classify(features).float(), self.regress(features).float()
        offsets, heading, heading_residual, size, size_residual = regressed.split(self.splits, -1)
        return BoxOutputs(
            objectness=logits[..., 0],
            class_logits=logits[..., 1:],
            centers=xyz + offsets,
            heading_logits=heading,
            heading_residuals=heading_residual[..., 0],
            size_logits=size,
            size_residuals=size_residual.unflatten(-1, (-1, 3)),
        )
