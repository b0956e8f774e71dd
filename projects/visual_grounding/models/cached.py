"""The preprocessor, backbone and proposer of a model that reads a detector's cached candidates."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import numpy as np
import torch
import torch.nn.functional as F
from torch import Tensor, nn

from ..errors import InputError
from ..registry import MODELS
from ..structures import Candidates, KeyPoints, Objects, Sample, SceneBatch
from .interfaces import BaseBackbone, BaseProposer, ModelInputs
from .preprocessors import LayoutPreprocessor


@MODELS.register_module()
class CachedPreprocessor(LayoutPreprocessor):
    """Passes on what `GroundingDataset(candidates=...)` has joined to each scene."""

    def forward(self, data: Sequence[Sample], training: bool = False) -> ModelInputs:
        batch = super().forward(data, training)
        clouds = [sample.scene.points for sample in data if sample.scene.points is not None]
        batch["scenes"] = replace(
            batch["scenes"],
            xyz=self._tensor([cloud.xyz for cloud in clouds], np.float32),
            features=self._tensor([cloud.multiview for cloud in clouds], np.float32),
        )
        return batch

    def _object_fields(
        self, samples: Sequence[Sample], given: list[Objects], masks: list[np.ndarray]
    ) -> dict[str, Any]:
        if any(objects.features is None for objects in given):
            raise InputError("this model reads cached candidates: set the data set's `candidates`")
        features = self._pack_rows([objects.features for objects in given], masks)
        return super()._object_fields(samples, given, masks) | dict(features=features)


class Projection(nn.Sequential):
    """Zero-pads features of any width up to `max_dims`, and projects them to `embed_dims`."""

    def __init__(self, embed_dims: int, max_dims: int = 384) -> None:
        super().__init__(nn.Linear(max_dims, embed_dims), nn.LayerNorm(embed_dims))
        self.max_dims = max_dims

    def project(self, features: Tensor) -> Tensor:
        if features.shape[-1] > self.max_dims:
            raise InputError(f"the cached features need max_dims={features.shape[-1]}")
        return super().forward(F.pad(features, (0, self.max_dims - features.shape[-1])))


@MODELS.register_module()
class CachedKeyPoints(Projection, BaseBackbone[KeyPoints]):
    """Projects the cached key points, in place of a backbone."""

    def forward(self, scenes: SceneBatch) -> KeyPoints:
        rows = torch.arange(scenes.xyz.shape[1], device=scenes.xyz.device)
        return KeyPoints(
            scenes.xyz, self.project(scenes.features), rows.expand(len(scenes.xyz), -1)
        )


@MODELS.register_module()
class CachedProposer(Projection, BaseProposer[KeyPoints]):
    """Projects each cached candidate's score and features, in place of a detector."""

    def forward(self, points: KeyPoints, scenes: SceneBatch) -> Candidates:  # type: ignore[override]
        given = scenes.given
        if given is None or given.features is None or given.scores is None:
            raise InputError("CachedProposer needs CachedPreprocessor")
        features = self.project(torch.cat([4 * given.scores[:, None], given.features], 1))
        return Candidates.of_given(given, given.pad(features), None, points)
