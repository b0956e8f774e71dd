"""Proposals from KPS and the Group-Free decoder."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from statistics import fmean
from typing import Any, NamedTuple

import torch
from torch import Tensor, nn

from ...errors import InputError
from ...ops import group
from ...registry import MODELS
from ...structures import Candidates, KeyPoints, SceneBatch
from ..interfaces import BaseProposer
from ..layers import DecoderLayer, PointMLP, position_embedding
from .box_head import BoxHead, BoxOutputs
from .detection_loss import box_losses, owning_objects, sampling_loss


class Detection(NamedTuple):
    candidates: Candidates
    sampling_logits: Tensor  # (B, N)
    picks: Tensor  # (B, M) the key points that became proposals
    stages: list[BoxOutputs]  # before the decoder, and after each of its layers


class Decoder(nn.Module):
    """Group-Free's decoder, in one module because HAM trains it at a lower learning rate."""

    def __init__(
        self, embed_dims: int, num_layers: int, num_heads: int, ffn_dims: int, dropout: float
    ) -> None:
        super().__init__()
        layers = range(num_layers)
        self.query_projection = nn.Linear(embed_dims, embed_dims)
        self.key_projection = nn.Linear(embed_dims, embed_dims)
        self.query_positions = nn.ModuleList(position_embedding(6, embed_dims) for _ in layers)
        self.key_positions = nn.ModuleList(position_embedding(3, embed_dims) for _ in layers)
        self.layers = nn.ModuleList(
            DecoderLayer(embed_dims, num_heads, ffn_dims, dropout) for _ in layers
        )

    def forward(self, layer: int, query: Tensor, boxes: Tensor, context: KeyPoints) -> Tensor:
        memory = context.features + self.key_positions[layer](context.xyz)
        return self.layers[layer](query, self.query_positions[layer](boxes), memory)


@MODELS.register_module()
class GroupFreeProposer(BaseProposer[KeyPoints]):
    """The mathematics of MMDetection3D's `GroupFree3DHead`, with no limit on true boxes.

    Args:
        mean_sizes: The (x, y, z) that each class's sizes are predicted relative to: in order, or by
            name. A class that is not named gets the mean of those that are.
        test_proposals: Outside training, if not `num_proposals`. Real rooms may hold more objects.
        positives_per_box: How many key points of each object KPS learns to choose.
        loss_weight: Multiplies every loss of `GroupFree3DHead`.
    """

    supports_voting = True
    mean_sizes: Tensor

    def __init__(
        self,
        embed_dims: int,
        num_classes: int,
        mean_sizes: Sequence[Sequence[float]] | Mapping[str, Sequence[float]],
        num_proposals: int = 512,
        num_layers: int = 12,
        num_heads: int = 8,
        ffn_dims: int = 2048,
        dropout: float = 0.1,
        positives_per_box: int = 5,
        loss_weight: float = 1.0,
        classes: Sequence[str] = (),
        test_proposals: int | None = None,
    ) -> None:
        super().__init__()
        if isinstance(mean_sizes, Mapping):
            default = [fmean(sides) for sides in zip(*mean_sizes.values(), strict=True)]
            mean_sizes = [mean_sizes.get(name, default) for name in classes]
        self.sizes_in_order = [list(size) for size in mean_sizes]
        if len(mean_sizes) != num_classes:
            raise InputError(
                f"{num_classes} classes need as many mean_sizes, not {len(mean_sizes)}"
            )
        self.num_proposals, self.positives_per_box = num_proposals, positives_per_box
        self.loss_weight, self.test_proposals = loss_weight, test_proposals
        self.register_buffer("mean_sizes", torch.tensor(mean_sizes).float(), persistent=False)
        self.sampler = PointMLP([embed_dims] * 3, 1)
        self.decoder = Decoder(embed_dims, num_layers, num_heads, ffn_dims, dropout)
        self.heads = nn.ModuleList(BoxHead(embed_dims, num_classes) for _ in range(num_layers + 1))

    def stored_settings(self) -> dict[str, Any]:
        return {"mean_sizes": self.sizes_in_order}

    def forward(self, points: KeyPoints, scenes: SceneBatch) -> Candidates:
        return self.propose(self.detect(points), scenes)

    def propose(self, detection: Detection, scenes: SceneBatch) -> Candidates:
        """Turn the detections into candidates. A subclass may pool them instead."""
        return detection.candidates

    def loss(self, points: KeyPoints, scenes: SceneBatch) -> tuple[Candidates, dict[str, Tensor]]:
        _, logits, picks, stages = detection = self.detect(points)
        owners = owning_objects(points.indices.gather(1, picks), scenes)
        losses = {
            "sampling_objectness_loss": sampling_loss(
                logits, points, scenes, self.positives_per_box
            ),
            **box_losses(BoxOutputs.stack(stages), owners, scenes, self.mean_sizes),
        }
        weighted = {name: self.loss_weight * loss for name, loss in losses.items()}
        return self.propose(detection, scenes), weighted

    def detect(self, points: KeyPoints) -> Detection:
        count = self.num_proposals if self.training else self.test_proposals or self.num_proposals
        if count > points.xyz.shape[1]:
            raise InputError(f"num_proposals exceeds the {points.xyz.shape[1]} key points")
        logits = self.sampler(points.features)[..., 0]
        picks = logits.topk(count).indices
        xyz, features = group(points.xyz, picks), group(points.features, picks)
        stages = [self.heads[0](features, xyz)]

        query = self.decoder.query_projection(features)
        context = replace(points, features=self.decoder.key_projection(points.features))
        for layer in range(len(self.decoder.layers)):
            query = self.decoder(layer, query, stages[-1].boxes(self.mean_sizes), context)
            stages.append(self.heads[layer + 1](query, xyz))

        last = stages[-1]
        boxes = last.boxes(self.mean_sizes)
        candidates = Candidates(
            boxes,
            query,
            last.class_logits,
            last.objectness > 0,
            context,
            scores=last.objectness.detach().sigmoid(),
        )
        return Detection(candidates, logits, picks, stages)
