"""The model's input: B scenes of P points and up to K objects, and S sentences in all."""

from dataclasses import dataclass, replace

import torch
from torch import Tensor

from ..errors import InputError
from .rows import take_rows


@dataclass(frozen=True, eq=False)
class GivenObjects:
    """Objects to choose among, padded to M per scene. Most optional fields hold the N real ones."""

    boxes: Tensor  # (B, M, 6)
    mask: Tensor  # (B, M) bool
    rows: Tensor | None  # (N,) the indices of the real ones in the flattened mask
    are_true: bool  # they are the true objects, and not a detector's
    points: Tensor | None = None  # (N, P, 6) xyz and colour
    labels: list[str] | None = None
    colors: Tensor | None = None  # (N, 3) 0-1; NaN where unknown
    scores: Tensor | None = None  # (N,) 1 where unknown
    views: Tensor | None = None  # (N, F + 16)
    features: Tensor | None = None  # (N, F) a detector's, from its cached candidates
    point_objects: Tensor | None = None  # (B, P) the one that each point of the scan is on, or -1

    def pad(self, values: Tensor) -> Tensor:
        """Lay out (N, C) values as (B, M, C)."""
        padded = values.new_zeros(self.mask.numel(), values.shape[1])
        return padded.index_copy(0, self._require_rows(), values).unflatten(0, self.mask.shape)

    def label_numbers(self) -> Tensor | None:
        """Return (B, M) numbers that are equal where the labels are."""
        if self.labels is None:
            return None
        number_of = {label: number for number, label in enumerate(self.labels)}
        numbers = torch.tensor([[number_of[label]] for label in self.labels])
        return self.pad(numbers.to(self.mask.device, non_blocking=True))[..., 0]

    def pack(self, values: Tensor) -> Tensor:
        """Take the N real rows of (B, M, ...) values."""
        return values.flatten(0, 1).index_select(0, self._require_rows())

    def _require_rows(self) -> Tensor:
        if self.rows is None:  # `SceneBatch.repeated` drops them
            raise InputError(
                "model.early_fusion cannot be used with a proposer that classifies or reads the "
                "given objects one by one"
            )
        return self.rows


@dataclass(frozen=True, eq=False)
class SceneBatch:
    """Scenes as tensors. Objects are padded to the most in the batch, and to at least one."""

    xyz: Tensor  # (B, P, 3)
    features: Tensor  # (B, P, F)
    appearance: Tensor  # (B, P, A) the colours and normals among `features`
    point_objects: Tensor  # (B, P) each point's row among the objects, or -1
    boxes: Tensor  # (B, K, 6)
    classes: Tensor  # (B, K) -1 for padding and objects without a class, such as walls in HAM
    given: GivenObjects | None = None  # P is 0 for a model that sees nothing but these
    # The rest is for a model that reads whole scans of any size.
    point_mask: Tensor | None = None  # (B, P) bool; None if no point is padding
    to_detect: Tensor | None = None  # (B, K) bool; false for walls, floors and ceilings
    class_names: tuple[str, ...] = ()

    @property
    def has_points(self) -> Tensor:
        """(B,) bool. A scene of boxes alone has one stand-in point."""
        assert self.point_mask is not None
        return self.point_mask[:, 1:2].any(1)

    def repeated(self, rows: Tensor) -> SceneBatch:
        """Repeat the scenes by (S,) rows. Given objects keep only their per-scene fields."""
        given = self.given
        if given is not None:
            # Without the packed fields, which have no row per scene.
            padded = GivenObjects(given.boxes, given.mask, None, given.are_true)
            given = replace(padded, point_objects=given.point_objects)
        return take_rows(replace(self, given=given), rows)


@dataclass(frozen=True, eq=False)
class Phrases:
    """Up to R phrases of each sentence. Padding has an empty span."""

    spans: Tensor  # (S, R, 2) characters, the end excluded
    objects: Tensor  # (S, R, K) bool; all false outside training


@dataclass(frozen=True, eq=False)
class Queries:
    """The sentences of a batch in one flat list, so that none is padding."""

    texts: list[str]
    scenes: Tensor  # (S,) each sentence's row in the `SceneBatch`
    targets: Tensor  # (S, K) bool; all false outside training
    phrases: Phrases | None = None
    context: Tensor | None = None  # (S, M) bool, the given objects that each may choose among
    weights: Tensor | None = None  # (S,) in the loss
    by_scene: bool = True  # the loss weights scenes equally; if false, sentences
    matching: Tensor | None = None  # (S, K) bool, every object that fits; only in training
    counts: Tensor | None = None  # (S,) as in `Description`; only in training
    viewpoints: Tensor | None = None  # (S, 4) as in `Description`, or zeros; None if none has one

    def split(self, size: int) -> list[Queries]:
        parts = (slice(start, start + size) for start in range(0, len(self.texts), size))
        return [take_rows(self, part) for part in parts]

    def mean(self, values: Tensor, counted: Tensor | None = None) -> Tensor:
        """Average (S,) losses, or only those that are `counted`."""
        shares = torch.ones_like(values) if counted is None else counted.to(values)
        if self.by_scene:
            shares = shares / torch.eq(self.scenes[:, None], self.scenes).sum(1)
        weighted = values if self.weights is None else values * self.weights
        return (weighted * shares).sum() / shares.sum().clamp(min=1e-6)
