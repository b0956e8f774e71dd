"""Spatially multi-granular modelling (HAM, section 3.4)."""

from collections.abc import Sequence
from typing import Any

from torch import Tensor, nn

from ...registry import MODELS
from ...structures import Candidates, Fused, Sentences
from ..interfaces import BaseNeck
from .placm import PLACM
from .placm_fast import SceneCache


@MODELS.register_module()
class SMGM(BaseNeck[list[SceneCache]]):
    """Parallel PLACM branches with separate weights: global (eq. 6) and local (eq. 7).

    The output's first branch is their sum, which makes the prediction.

    Args:
        resolutions: Cells per axis of each branch. The paper has the global field and 4 x 4 x 4.
        options: For every `PLACM`.
    """

    branches: Sequence[PLACM]

    def __init__(
        self, embed_dims: int, resolutions: Sequence[int] = (1, 4), **options: Any
    ) -> None:
        super().__init__()
        self.num_branches = 1 + len(resolutions)
        self.branches = nn.ModuleList(  # type: ignore[assignment]
            PLACM(embed_dims, resolution=resolution, **options) for resolution in resolutions
        )

    def share(self, candidates: Candidates, wanted: Tensor | None) -> list[SceneCache]:
        return [branch.share(candidates, wanted) for branch in self.branches]

    def forward(
        self, candidates: Candidates, sentences: Sentences, shared: list[SceneCache] | None = None
    ) -> Fused:
        caches: Sequence[SceneCache | None] = shared or [None] * len(self.branches)
        outputs = [
            branch(candidates, sentences, cache).branches[0]
            for branch, cache in zip(self.branches, caches, strict=True)
        ]
        return Fused((sum(outputs[1:], outputs[0]), *outputs), sentences.words)
