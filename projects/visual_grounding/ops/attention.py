"""Scaled dot-product attention, with what torch's fused kernels lack."""

import torch
import torch.nn.functional as F
from torch import Tensor
from torch.utils.checkpoint import checkpoint

from .dispatch import may_inspect
from .dropout import dropout

_TILE_WEIGHTS = 2**20
_BLOCK_QUERIES = 128


def attention(
    queries: Tensor, keys: Tensor, values: Tensor, visible: Tensor | None, dropout_p: float = 0.0
) -> Tensor:
    """Attend from (B, H, M, D) queries to (B, H, N, D) keys and values.

    Args:
        visible: (B, 1 or M, N) bool, with a key for every query. On a CPU, a block of queries
            skips the keys that none of them sees, so it pays to order alike queries together.
    """
    if not may_inspect(queries):
        # The fused CUDA kernels take head widths in multiples of 8, and HAM's is 36.
        width = queries.shape[-1]
        q, k, v = (F.pad(x, (0, -width % 8)) if width % 8 else x for x in (queries, keys, values))
        mask = None if visible is None else visible[:, None]
        mixed = F.scaled_dot_product_attention(q, k, v, mask, dropout_p, scale=width**-0.5)
        return mixed[..., :width]
    if visible is None or visible.shape[1] <= _BLOCK_QUERIES:
        return _dense(queries, keys, values, visible, dropout_p)
    blocks = []
    for own, mask in zip(
        queries.split(_BLOCK_QUERIES, 2), visible.split(_BLOCK_QUERIES, 1), strict=True
    ):
        seen = mask.flatten(0, 1).view(torch.uint8).amax(0).nonzero()[:, 0]
        near = (x.transpose(1, 2).index_select(1, seen).transpose(1, 2) for x in (keys, values))
        blocks.append(_dense(own, next(near), next(near), mask.index_select(2, seen), dropout_p))
    return torch.cat(blocks, 2)


def attention_logits(queries: Tensor, keys: Tensor, visible: Tensor | None) -> Tensor:
    """Return (B, H, M, N) scaled products, for layers that need the weights."""
    logits = (queries * queries.shape[-1] ** -0.5) @ keys.mT
    if visible is None:
        return logits
    # Finite, so that a label of zero times a hidden key's log-probability is zero.
    return logits.add_(~visible[:, None] * (torch.finfo(logits.dtype).min / 2))


def _dense(
    queries: Tensor, keys: Tensor, values: Tensor, visible: Tensor | None, dropout_p: float
) -> Tensor:
    if visible is not None and visible.shape[1] == 1 and visible.all():
        visible = None
    if not dropout_p:
        mask = None if visible is None else visible[:, None]
        return F.scaled_dot_product_attention(queries, keys, values, mask)
    # With dropout, torch's CPU attention would keep three floats for every weight. Tiles that fit
    # the cache are quicker to compute again.
    batch, heads = queries.shape[:2]
    per_tile = max(1, _TILE_WEIGHTS // (queries.shape[2] * keys.shape[2]))
    rows = max(1, per_tile // heads)
    masks = [None] * batch if visible is None else visible.split(rows)
    scenes = zip(queries.split(rows), keys.split(rows), values.split(rows), masks, strict=False)
    tiles = [
        checkpoint(_tile, *tile, mask, dropout_p, use_reentrant=False).flatten(0, 1)
        for *parts, mask in scenes
        for tile in zip(*(part.split(per_tile, 1) for part in parts), strict=True)
    ]
    return torch.cat(tiles).unflatten(0, (batch, heads))


def _tile(
    queries: Tensor, keys: Tensor, values: Tensor, visible: Tensor | None, dropout_p: float
) -> Tensor:
    return dropout(attention_logits(queries, keys, visible).softmax(-1), dropout_p) @ values
