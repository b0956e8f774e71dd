"""The model's input: B scenes of P points and up to K objects, and S sentences in all."""

from dataclasses import dataclass

import torch
from torch import Tensor


@dataclass(frozen=True, eq=False)
class SceneBatch:
    """Scenes as tensors. Objects are padded to the most in the batch, and to at least one."""

    xyz: Tensor  # (B, P, 3)
    features: Tensor  # (B, P, F)
    appearance: Tensor  # (B, P, A) the colours and normals among `features`
    point_objects: Tensor  # (B, P) each point's row among the objects, or -1
    boxes: Tensor  # (B, K, 6)
    classes: Tensor  # (B, K) -1 for walls, floors, ceilings and padding


@dataclass(frozen=True, eq=False)
class Queries:
    """The sentences of a batch in one flat list, so that none is padding."""

    texts: list[str]
    scenes: Tensor  # (S,) each sentence's row in the `SceneBatch`
    targets: Tensor  # (S, K) bool; all false outside training

    def split(self, size: int) -> list["Queries"]:
        parts = (slice(start, start + size) for start in range(0, len(self.texts), size))
        return [Queries(self.texts[part], self.scenes[part], self.targets[part]) for part in parts]

    def mean(self, values: Tensor) -> Tensor:
        """Average (S,) values within each scene, then over the scenes."""
        weights = 1 / torch.eq(self.scenes[:, None], self.scenes).sum(1)
        return (values * weights).sum() / weights.sum()
