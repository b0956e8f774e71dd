"""Point-language alignment with context modulation (HAM, section 3.3).

`PLACM.forward` follows the paper's equations 3 to 5. `placm_fast.py` computes the same result with
less work.
"""

import math
from collections.abc import Sequence
from dataclasses import replace

import torch
from torch import Tensor, nn

from ...errors import InputError
from ...ops import group
from ...registry import MODELS
from ...structures import Candidates, Fused, Sentences, take_rows
from ...text import MAX_TOKENS
from ..interfaces import BaseNeck
from ..layers import DecoderLayer, position_embedding
from .placm_fast import SceneCache, SceneTokens, cache_scene, join_memory, run_cached


@MODELS.register_module()
class PLACM(BaseNeck[SceneCache]):
    """Candidates attend to the key points and the words, then to the key points and the sentence.

    Args:
        resolution: Cut the scene into this many cells per axis. A candidate then sees only the
            candidates and key points of its own cell, and all the text (eq. 7). 1 is the global
            field (eq. 6).
        fuse_with_key_points: If false, candidates attend to each other and the text alone.
        fuse_with: A layer for each entry, which reads the "words" or the "sentence".
    """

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

    def forward(
        self, candidates: Candidates, sentences: Sentences, shared: SceneCache | None = None
    ) -> Fused:
        num_words = sentences.mask.shape[1]
        # The fast path, unless the sentence is longer than the cached word positions.
        if shared is not None and num_words <= len(shared.word_position):
            texts = self._texts(sentences, shared.word_position)
            return Fused((run_cached(self.layers, shared, texts, sentences),), sentences.words)

        scene, word_position = self._embed(candidates, num_words)
        scene = take_rows(scene, sentences.rows)
        query = scene.query
        for layer, text in zip(self.layers, self._texts(sentences, word_position), strict=True):
            # Eq. 3 with the words, then eq. 4 with the sentence: FFN(MHCA(MHSA(F_q), [F_k; text])).
            query = layer.attend_to_self(query, scene.position, scene.sees_candidate)
            memory, visible = join_memory(scene.points, scene.sees_point, text, sentences.mask)
            memory = layer.cross_attention.project_memory(memory)
            query = layer.attend_to_memory(query, scene.position, memory, visible)
        return Fused((query,), sentences.words)

    def share(self, candidates: Candidates, wanted: Tensor | None) -> SceneCache:
        # Once sorted by cell, adjacent candidates attend to the same few keys, so most keys can be
        # skipped.
        cells = cell_indices(candidates.boxes[..., :3], candidates.context.xyz, self.resolution)
        order = cells.argsort(stable=True)
        in_order = replace(
            candidates,
            boxes=group(candidates.boxes, order),
            features=group(candidates.features, order),
            mask=None if candidates.mask is None else candidates.mask.gather(1, order),
        )
        return cache_scene(self.layers, *self._embed(in_order, 0), order, wanted)

    def word_layer_attention(self, candidates: Candidates, sentences: Sentences) -> Tensor:
        """Return the first layer's (S, M, N + T) weights, averaged over heads, to plot."""
        if self.fuse_with[0] != "words":
            raise InputError("the first layer of this model's PLACM does not read the words")
        scene, word_position = self._embed(candidates, sentences.mask.shape[1])
        scene, layer = take_rows(scene, sentences.rows), self.layers[0]
        query = layer.attend_to_self(scene.query, scene.position, scene.sees_candidate)
        words = self._texts(sentences, word_position)[0]
        memory, visible = join_memory(scene.points, scene.sees_point, words, sentences.mask)
        memory = layer.cross_attention.project_memory(memory)
        return layer.cross_attention.weights(query + scene.position, memory, visible)

    def _embed(self, candidates: Candidates, num_words: int) -> tuple[SceneTokens, Tensor]:
        """Embed the positions of boxes, key points and words, and build the same-cell masks."""
        context, used = candidates.context, slice(None if self.fuse_with_key_points else 0)
        key_position, word_position = self.key_positions(context.xyz[:, used], num_words)
        cells = cell_indices(candidates.boxes[..., :3], context.xyz, self.resolution)
        point_cells = cell_indices(context.xyz, context.xyz, self.resolution)[:, None, used]
        # With one cell, one row of each mask serves every candidate.
        query_cells = cells[:, : 1 if self.resolution == 1 else None, None]
        sees_candidate, real = query_cells == cells[:, None], candidates.mask
        if real is not None:
            # A padded candidate alone in its cell still needs a key, or its softmax is undefined.
            sees_candidate &= real[:, None] | ~(sees_candidate & real[:, None]).any(2, True)
        scene = SceneTokens(
            query=candidates.features,
            position=self.query_position(candidates.boxes, real),
            points=context.features[:, used] + key_position,
            sees_candidate=sees_candidate,
            sees_point=query_cells == point_cells,
        )
        return scene, word_position

    def _texts(self, sentences: Sentences, word_position: Tensor) -> list[Tensor]:
        """Return each layer's text: the (S, T, C) words F_W, or the (S, 1, C) sentence F_S."""
        texts = {"words": sentences.words, "sentence": sentences.summary[:, None]}
        return [texts[name] + word_position[: texts[name].shape[1]] for name in self.fuse_with]

    def key_positions(self, xyz: Tensor, num_words: int) -> tuple[Tensor, Tensor]:
        """Embed key points and word positions, which HAM treats as more points."""
        # All 200 positions go in, so that BatchNorm's statistics do not depend on the padding.
        steps = torch.arange(max(num_words, MAX_TOKENS), device=xyz.device)
        angles = 2 * math.pi * steps / MAX_TOKENS
        codes = torch.stack([angles.sin(), angles.cos(), (angles / 10000 ** (2 / 3)).sin()], 1)
        embedded = self.key_position(torch.cat([codes, xyz.flatten(0, 1)]))
        return embedded[len(codes) :].unflatten(0, xyz.shape[:2]), embedded[: len(codes)]


def cell_indices(positions: Tensor, key_points: Tensor, resolution: int) -> Tensor:
    """Number the cell of each (B, M, 3) position, in a grid over the key points' bounding box.

    A position on a boundary is in the lower cell, and one outside the grid in the nearest.
    """
    low, high = key_points.aminmax(dim=1, keepdim=True)
    steps = (positions - low - 1.1e-6) / (high - low).clamp(min=1e-6) * resolution
    x, y, z = (steps.ceil() - 1).clamp(0, resolution - 1).long().unbind(-1)
    return (x * resolution + y) * resolution + z
