"""Scaled dot-product attention, with what torch's fused kernels lack."""

from collections.abc import Callable
from functools import partial

import torch
import torch.nn.functional as F
from torch import Tensor
from torch.utils.checkpoint import checkpoint

from .dropout import dropout
from .host import can_branch_on_values

_TILE_WEIGHTS = 2**20
_BLOCK_QUERIES = 64


def attention(
    queries: Tensor, keys: Tensor, values: Tensor, visible: Tensor | None, dropout_p: float = 0.0
) -> Tensor:
    """Attend from (B, H, M, D) queries to (B, H, N, D) keys and values.

    Args:
        visible: (B, 1 or M, N) bool, with a key for every query. On a CPU, a block of queries
            skips the keys that none of them sees, so it pays to put similar masks together.
    """
    if can_branch_on_values(queries):
        kernel = partial(_tiled, dropout_p=dropout_p, with_logsumexp=False) if dropout_p else _fused
        return _in_blocks(kernel, queries, keys, values, visible)
    # The fused CUDA kernels take head widths in multiples of 8, and HAM's is 36.
    width = queries.shape[-1]
    q, k, v = (F.pad(x, (0, -width % 8)) if width % 8 else x for x in (queries, keys, values))
    mask = None if visible is None else visible[:, None]
    output = F.scaled_dot_product_attention(q, k, v, mask, dropout_p, scale=width**-0.5)
    return output[..., :width]


def biased_attention(queries: Tensor, keys: Tensor, values: Tensor, bias: Tensor | None) -> Tensor:
    """Attend with a (B, H, M, N) bias, or one that broadcasts, added to the logits."""
    if not (queries.is_cpu and queries.requires_grad and queries.dtype == torch.bfloat16):
        return F.scaled_dot_product_attention(queries, keys, values, bias)
    # In bfloat16, the backward pass of torch's fused CPU kernel is several times slower.
    wide = queries.float(), keys.float(), values.float(), None if bias is None else bias.float()
    with torch.autocast("cpu", enabled=False):
        return F.scaled_dot_product_attention(*wide).bfloat16()


def start_attention(
    queries: Tensor, keys: Tensor, values: Tensor, visible: Tensor, dropout_p: float = 0.0
) -> Tensor:
    """Attend to a first part of the keys, for `finish_attention`. A query may have all masked.

    Returns:
        (B, H, M, D + 1): the output, and then the logsumexp of the logits.
    """
    if not can_branch_on_values(queries):
        return _unfused(queries, keys, values, visible, dropout_p, with_logsumexp=True)
    # The fused kernel gives no gradient for the denominator.
    tiled = partial(_tiled, dropout_p=dropout_p, with_logsumexp=True)
    kernel = tiled if dropout_p or torch.is_grad_enabled() else _fused_with_logsumexp
    return _in_blocks(kernel, queries, keys, values, visible)


def finish_attention(
    started: Tensor,
    queries: Tensor,
    keys: Tensor,
    values: Tensor,
    visible: Tensor,
    dropout_p: float = 0.0,
) -> Tensor:
    """Return the attention to the keys of `start_attention` and these together."""
    logits = torch.cat([started[..., -1:], attention_logits(queries, keys, visible)], -1)
    weights = logits.softmax(-1)
    return torch.addcmul(
        dropout(weights[..., 1:], dropout_p) @ values, weights[..., :1], started[..., :-1]
    )


def attention_logits(queries: Tensor, keys: Tensor, visible: Tensor | None) -> Tensor:
    """Return (B, H, M, N) scaled products, for layers that need the weights."""
    logits = (queries * queries.shape[-1] ** -0.5) @ keys.mT
    return logits if visible is None else logits.add_(_mask_bias(visible, logits.dtype))


def _mask_bias(visible: Tensor, dtype: torch.dtype) -> Tensor:
    # Finite, so that a label of zero times a hidden key's log-probability is zero.
    return (~visible[:, None]).to(dtype) * (torch.finfo(dtype).min / 2)


def _in_blocks(
    kernel: Callable[..., Tensor],
    queries: Tensor,
    keys: Tensor,
    values: Tensor,
    visible: Tensor | None,
) -> Tensor:
    """Run `kernel` on blocks of queries, each with only the keys that its mask leaves visible."""
    if visible is None or (visible.shape[1] == 1 and visible.all()):
        return kernel(queries, keys, values, None)
    if visible.shape[1] <= _BLOCK_QUERIES:
        return kernel(queries, keys, values, visible)
    blocks = []
    for block, mask in zip(
        queries.split(_BLOCK_QUERIES, 2), visible.split(_BLOCK_QUERIES, 1), strict=True
    ):
        needed = mask.flatten(0, 1).view(torch.uint8).amax(0)
        needed[0] = True  # no kernel takes an empty set of keys
        key_rows = needed.nonzero()[:, 0]
        keys_values = [
            x.transpose(1, 2).index_select(1, key_rows).transpose(1, 2) for x in (keys, values)
        ]
        blocks.append(kernel(block, *keys_values, mask.index_select(2, key_rows)))
    return torch.cat(blocks, 2)


def _fused(queries: Tensor, keys: Tensor, values: Tensor, visible: Tensor | None) -> Tensor:
    bias = None if visible is None else _mask_bias(visible, queries.dtype)
    return biased_attention(queries, keys, values, bias)


def _fused_with_logsumexp(
    queries: Tensor, keys: Tensor, values: Tensor, visible: Tensor | None
) -> Tensor:
    mask = None if visible is None else _mask_bias(visible, queries.dtype)
    kernel = torch.ops.aten._scaled_dot_product_flash_attention_for_cpu
    output, logsumexp = kernel(queries, keys, values, attn_mask=mask)
    return torch.cat([output, logsumexp[..., None]], -1)


def _tiled(
    queries: Tensor,
    keys: Tensor,
    values: Tensor,
    visible: Tensor | None,
    dropout_p: float,
    with_logsumexp: bool,
) -> Tensor:
    """Attend in checkpointed tiles, which fit the cache and so are quick to recompute.

    With dropout, torch's CPU attention would keep three floats for every weight.
    """
    batch, heads = queries.shape[:2]
    per_tile = max(1, _TILE_WEIGHTS // (queries.shape[2] * keys.shape[2]))
    rows = max(1, per_tile // heads)
    masks = [None] * batch if visible is None else visible.split(rows)
    scenes = zip(queries.split(rows), keys.split(rows), values.split(rows), masks, strict=False)
    run = partial(checkpoint, _unfused, use_reentrant=False)
    tiles = [
        run(*tile, mask, dropout_p, with_logsumexp).flatten(0, 1)
        for *parts, mask in scenes
        for tile in zip(*(part.split(per_tile, 1) for part in parts), strict=True)
    ]
    return torch.cat(tiles).unflatten(0, (batch, heads))


def _unfused(
    queries: Tensor,
    keys: Tensor,
    values: Tensor,
    visible: Tensor | None,
    dropout_p: float,
    with_logsumexp: bool,
) -> Tensor:
    logits = attention_logits(queries, keys, visible)
    output = dropout(logits.softmax(-1), dropout_p) @ values
    return torch.cat([output, logits.logsumexp(-1, True)], -1) if with_logsumexp else output
