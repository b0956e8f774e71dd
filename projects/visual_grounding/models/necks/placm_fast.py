"""PLACM without the work that a scene's sentences would repeat.

Three things are done once for each scene: the first self-attention, each layer's projection of the
key points, and the first layer's attention to those points. The last layer then runs only for the
candidates whose scores will be read.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import torch
from torch import Tensor

from ...ops import group
from ...structures import Sentences
from ..layers import DecoderLayer, put_back, to_front


@dataclass(frozen=True, eq=False)
class SceneTokens:
    """PLACM's input from each scene. A mask has one row if it is the same for all candidates."""

    query: Tensor  # (B, M, C) the candidates' features, the paper's F_q
    position: Tensor  # (B, M, C) their boxes, embedded
    points: Tensor  # (B, N, C) the key points, F_k, with their positions added
    sees_candidate: Tensor  # (B, 1 or M, M) bool
    sees_point: Tensor  # (B, 1 or M, N) bool


class _PerCandidate(NamedTuple):
    """The values that have a row for each candidate."""

    query: Tensor
    position: Tensor
    sees_candidate: Tensor
    sees_point: Tensor
    original_indices: Tensor  # (B, M, 1) each one's index in `Candidates`, before sorting
    partial_attention: Tensor  # (B, M, 2C + H) from the first layer's `Attention.start`, or empty


class SceneCache(NamedTuple):
    """What PLACM computes once for each scene."""

    rows: _PerCandidate  # after the first self-attention
    wanted: Tensor | None  # (B, W) the rows whose outputs will be read
    points: list[Tensor]  # (B, N, 2C) each layer's keys and values
    word_position: Tensor  # (T, C)


def join_memory(
    points: Tensor, sees_point: Tensor, text: Tensor, text_mask: Tensor
) -> tuple[Tensor, Tensor]:
    """Concatenate key points and text, as F_{k,W} or F_{k,S}. Also return the attention mask."""
    sees_text = text_mask[:, None, : text.shape[1]]
    if not points.shape[1]:
        return text, sees_text
    sees_text = sees_text.expand(-1, sees_point.shape[1], -1)
    return torch.cat([points, text], 1), torch.cat([sees_point, sees_text], 2)


def cache_scene(
    layers: Sequence[DecoderLayer],
    scene: SceneTokens,
    word_position: Tensor,
    order: Tensor,
    wanted: Tensor | None,
) -> SceneCache:
    """Do the shared work, for candidates that were sorted into a (B, M) `order`."""
    query = layers[0].attend_to_self(scene.query, scene.position, scene.sees_candidate)
    points = [layer.cross_attention.project_memory(scene.points) for layer in layers]
    partial_attention = query[..., :0]
    if scene.points.shape[1]:
        partial_attention = layers[0].cross_attention.start(
            query + scene.position, points[0], scene.sees_point
        )
    masks = scene.sees_candidate, scene.sees_point
    return SceneCache(
        _PerCandidate(query, scene.position, *masks, order[..., None], partial_attention),
        None if wanted is None else to_front(wanted.gather(1, order)),
        points,
        word_position,
    )


def run_cached(
    layers: Sequence[DecoderLayer], cache: SceneCache, texts: list[Tensor], sentences: Sentences
) -> Tensor:
    """Return the (S, M, C) output. It is zero for candidates that are not wanted."""
    rows = _PerCandidate(*(values.index_select(0, sentences.rows) for values in cache.rows))
    for index, layer in enumerate(layers):
        all_candidates = None
        if index == len(layers) - 1 and cache.wanted is not None:
            # From here on, the other candidates serve only as keys.
            all_candidates = rows.query + rows.position
            wanted = cache.wanted.index_select(0, sentences.rows)
            rows = _PerCandidate(*(group(x, wanted) if x.shape[1] > 1 else x for x in rows))
        query, text = rows.query, layer.cross_attention.project_memory(texts[index])
        if rows.partial_attention.shape[2]:
            sees_text = sentences.mask[:, None, : text.shape[1]]
            query = layer.add_and_feed_forward(
                query, layer.cross_attention.finish(rows.partial_attention, text, sees_text)
            )
        else:
            if index > 0:
                query = layer.attend_to_self(
                    query, rows.position, rows.sees_candidate, all_candidates
                )
            points = cache.points[index].index_select(0, sentences.rows)
            memory, visible = join_memory(points, rows.sees_point, text, sentences.mask)
            query = layer.attend_to_memory(query, rows.position, memory, visible)
        rows = rows._replace(query=query, partial_attention=query[..., :0])
    return put_back(rows.query, rows.original_indices[..., 0], cache.rows.query.shape[1])
