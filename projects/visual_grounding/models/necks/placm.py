"""Point-language alignment with context modulation (HAM, section 3.3)."""

import math
from collections.abc import Sequence

import torch
from torch import Tensor, nn

from ...errors import InputError
from ...registry import MODELS
from ...structures import Candidates, Fused, Sentences
from ...structures.tokens import MAX_TOKENS
from ..layers import DecoderLayer, position_embedding


@MODELS.register_module()
class PLACM(nn.Module):
    """Candidates attend to the key points and the words, then to the key points and the sentence.

    Args:
        resolution: Cut the scene into this many cells per axis. A candidate then sees only the
            candidates and key points of its own cell, and all the text. 1 is the global field.
        fuse_with_key_points: If false, candidates attend to each other and the text alone.
        fuse_with: A layer for each entry, which reads the "words" or the "sentence".
    """

    num_branches = 1
    layers: Sequence[DecoderLayer]

    def __init__(
        self,
        embed_dims: int,
        num_heads: int = 8,
        ffn_dims: int = 2048,
        dropout: float = 0.1,
        resolution: int = 1,
        fuse_with_key_points: bool = True,
        fuse_with: Sequence[str] = ("words", "sentence"),
    ) -> None:
        super().__init__()
        if not fuse_with or not set(fuse_with) <= {"words", "sentence"}:
            raise InputError(f"fuse_with must be a list of words or sentence, not {fuse_with!r}")
        self.resolution = resolution
        self.fuse_with_key_points, self.fuse_with = fuse_with_key_points, fuse_with
        self.query_position = position_embedding(6, embed_dims)
        self.key_position = position_embedding(3, embed_dims)
        self.layers = nn.ModuleList(  # type: ignore[assignment]
            DecoderLayer(embed_dims, num_heads, ffn_dims, dropout) for _ in fuse_with
        )

    def forward(self, candidates: Candidates, sentences: Sentences) -> Fused:
        rows, context = sentences.rows, candidates.context
        seen = slice(None if self.fuse_with_key_points else 0)
        key_position, word_position = self._key_positions(
            context.xyz[:, seen], sentences.mask.shape[1]
        )
        points = context.features[:, seen] + key_position
        texts = {
            "words": sentences.words + word_position,
            "sentence": sentences.summary[:, None] + word_position[:1],
        }
        sees_candidate, sees_point = self._visibility(candidates)

        # No text has been read yet, so the first self-attention runs once per scene.
        position = self.query_position(candidates.boxes)
        query = self.layers[0].attend_to_self(candidates.features, position, sees_candidate)
        query, position = query.index_select(0, rows), position.index_select(0, rows)
        sees_candidate, sees_point = sees_candidate[rows], sees_point[rows, :, seen]

        for index, layer in enumerate(self.layers):
            if index > 0:
                query = layer.attend_to_self(query, position, sees_candidate)
            text, project = texts[self.fuse_with[index]], layer.cross_attention.project_memory
            memory = torch.cat([project(points).index_select(0, rows), project(text)], 1)
            sees_text = sentences.mask[:, None, : text.shape[1]].expand(-1, sees_point.shape[1], -1)
            query = layer.attend_to_memory(
                query, position, memory, torch.cat([sees_point, sees_text], 2)
            )
        return Fused((query,), sentences.words)

    def _key_positions(self, xyz: Tensor, num_words: int) -> tuple[Tensor, Tensor]:
        """Embed key points and word positions, which HAM treats as more points."""
        # All 200 positions go in, so that BatchNorm's statistics do not depend on the padding.
        steps = torch.arange(max(num_words, MAX_TOKENS), device=xyz.device)
        angles = 2 * math.pi * steps / MAX_TOKENS
        codes = torch.stack([angles.sin(), angles.cos(), (angles / 10000 ** (2 / 3)).sin()], 1)
        embedded = self.key_position(torch.cat([codes, xyz.flatten(0, 1)]))
        return embedded[len(codes) :].unflatten(0, xyz.shape[:2]), embedded[:num_words]

    def _visibility(self, candidates: Candidates) -> tuple[Tensor, Tensor]:
        """Return what each candidate sees, as masks that broadcast to (B, M, M) and (B, M, N)."""
        xyz = candidates.context.xyz
        # With one cell, one row of each mask serves every candidate.
        cells = cell_indices(candidates.boxes[..., :3], xyz, self.resolution)
        own_cells = cells[:, : 1 if self.resolution == 1 else None, None]
        sees_candidate = own_cells == cells[:, None]
        if candidates.mask is not None:
            sees_candidate &= candidates.mask[:, None]
        return sees_candidate, own_cells == cell_indices(xyz, xyz, self.resolution)[:, None]


def cell_indices(positions: Tensor, key_points: Tensor, resolution: int) -> Tensor:
    """Number the cell of each (B, M, 3) position, in a grid over the key points' bounding box.

    A position on a boundary is in the lower cell, and one outside the grid in the nearest.
    """
    low, high = key_points.aminmax(dim=1, keepdim=True)
    steps = (positions - low - 1.1e-6) / (high - low).clamp(min=1e-6) * resolution
    x, y, z = (steps.ceil() - 1).clamp(0, resolution - 1).long().unbind(-1)
    return (x * resolution + y) * resolution + z
