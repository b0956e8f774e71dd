"""PointNet++'s set abstraction, with a CPU path that skips the padding of each ball."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

import torch
import torch.nn.functional as F
from torch import Tensor, nn

from ...ops import ball_query, can_branch_on_values, group
from ...structures import KeyPoints
from .mlp import BatchNorm, PointMLP

_TILE_FLOATS = 2**19


class SetAbstraction(nn.Module):
    """Pools the ball around each chosen centre into one feature.

    Ball query pads a ball by repeating its first point. On a CPU, balls are sorted by their number
    of points and run in tiles that fit the cache, each padded only to its fullest ball. BatchNorm's
    statistics still count all the padding, so the result is the same.
    """

    def __init__(
        self, channels: Sequence[int], radius: float, num_neighbors: int, normalize: bool = True
    ) -> None:
        super().__init__()
        self.radius, self.unit = radius, radius if normalize else 1.0
        self.num_neighbors, self.widest = num_neighbors, max(channels[1:])
        self.mlp = PointMLP([3 + channels[0], *channels[1:]], bias=False)

    def forward(self, points: KeyPoints, picks: Tensor) -> KeyPoints:
        centers = group(points.xyz, picks)
        neighbors = ball_query(points.xyz, centers, self.radius, self.num_neighbors)
        scenes = torch.arange(len(picks), device=picks.device)[:, None, None]
        balls = (neighbors + scenes * points.xyz.shape[1]).flatten(0, 1), centers.flatten(0, 1)
        # The tiles compute the norms' statistics themselves, which would bypass `--sync_bn`.
        is_local = isinstance(norm := self.mlp[1], BatchNorm) and not norm.synchronized
        pool = self._pool_tiled if can_branch_on_values(picks) and is_local else self._pool_dense
        features = pool(points, *balls).unflatten(0, picks.shape)
        return KeyPoints(centers, features, points.indices.gather(1, picks))

    def _first_layer(
        self, points: KeyPoints, tiles: Iterable[tuple[Tensor, Tensor]], buffer: Tensor | None
    ) -> Iterator[Tensor]:
        """Map each tile's (m, k) rows of the points, and its (m, 3) centres, to (m, k, C)."""
        weight: Tensor = self.mlp.get_parameter("0.weight")
        weight = torch.cat([weight[:, :3] / self.unit, weight[:, 3:]], 1)
        table, features, projected = points.xyz.flatten(0, 1), points.features.flatten(0, 1), None
        if features.shape[1] <= 16:
            table = torch.cat([table, features], 1)
        else:
            # Wide features are projected once for each point, and not for each ball that holds it.
            weight, projected = weight[:, :3], F.linear(features, weight[:, 3:])
        for rows, centers in tiles:
            index = rows.flatten()
            inputs = table.index_select(0, index).unflatten(0, rows.shape)
            inputs = (inputs - F.pad(centers, (0, table.shape[1] - 3))[:, None]).flatten(0, 1)
            out = _buffer_view(buffer, len(index), len(weight))
            if projected is None:
                first = torch.mm(inputs, weight.T, out=out)
            else:
                first = torch.addmm(
                    torch.index_select(projected, 0, index, out=out), inputs, weight.T, out=out
                )
            yield first.unflatten(0, rows.shape)

    def _pool_dense(self, points: KeyPoints, rows: Tensor, centers: Tensor) -> Tensor:
        """Map (m, k) neighbour rows and (m, 3) centres to (m, C), all at once."""
        values = next(self._first_layer(points, [(rows, centers)], None)).flatten(0, 1)
        for module in list(self.mlp)[1:]:
            values = module(values)
        return values.unflatten(0, rows.shape).max(1).values

    def _pool_tiled(self, points: KeyPoints, rows: Tensor, centers: Tensor) -> Tensor:
        """Compute the same as `_pool_dense`, in tiles and without most of the padding."""
        counts, order = (1 + (rows != rows[:, :1]).sum(1)).sort(descending=True, stable=True)
        rows, centers, widths, index_tiles, start = (
            rows[order],
            centers[order],
            counts.tolist(),
            [],
            0,
        )
        while start < len(widths):
            end = start + max(1, _TILE_FLOATS // (self.widest * widths[start]))
            index_tiles.append((rows[start:end, : widths[start]], centers[start:end]))
            start = end

        # Outside training these are generators, so each tile runs through all the layers at once,
        # in a buffer per layer. Fresh memory for each tile would cost page faults.
        linears, norms = list(self.mlp)[3::3], list(self.mlp)[1::3]
        keeps_activations = (
            torch.is_grad_enabled()
            or torch.is_autocast_enabled("cpu")
            or any(norm.training for norm in norms)
        )
        size = max(tile.numel() for tile, _ in index_tiles) * self.widest
        buffers = [None if keeps_activations else centers.new_empty(size) for _ in norms]
        tiles: Iterable[Tensor] = self._first_layer(points, index_tiles, buffers[0])
        for norm, linear, buffer in zip(norms, linears, buffers[1:], strict=False):
            tiles = _next_layer(
                *self._norm_as_affine(norm, tiles), linear.get_parameter("weight"), buffer
            )
        tiles, scale, shift = self._norm_as_affine(norms[-1], tiles)
        # The last norm and ReLU are monotonic, so they can wait until after the pooling.
        signs = None if (scale >= 0).all() else 1 - 2 * (scale < 0).to(scale)
        pooled = torch.cat([_signed_max(tile, signs) for tile in tiles])
        return torch.addcmul(shift, pooled, scale).relu_().index_select(0, order.argsort())

    def _norm_as_affine(
        self, norm: Any, tiles: Iterable[Tensor]
    ) -> tuple[Iterable[Tensor], Tensor, Tensor]:
        """Return the tiles, and the (C,) scale and shift that equal this BatchNorm on them."""
        mean, variance = norm.running_mean, norm.running_var
        if norm.training:
            tiles = list(tiles)
            count = self.num_neighbors * sum(map(len, tiles))
            # Moments about a value near the mean lose less to rounding.
            origin = tiles[0].detach().float().mean((0, 1))
            sums = [_Moments.apply(tile, origin, self.num_neighbors) for tile in tiles]
            first, second = torch.stack(sums).sum(0) / count
            mean, variance = origin + first, (second - first.square()).clamp(min=0)
            norm.track(mean, variance * count / max(count - 1, 1))
        scale = norm.weight * (variance + norm.eps).rsqrt()
        return tiles, scale, norm.bias - mean * scale


def _next_layer(
    tiles: Iterable[Tensor], scale: Tensor, shift: Tensor, weight: Tensor, buffer: Tensor | None
) -> Iterator[Tensor]:
    """Apply a norm's scale and shift, a ReLU and the next linear layer to each (m, k, C) tile."""
    for tile in tiles:
        rows = tile.flatten(0, 1)
        rows = torch.addcmul(shift, rows, scale, out=None if buffer is None else rows).relu_()
        out = _buffer_view(buffer, len(rows), len(weight))
        yield torch.mm(rows, weight.T, out=out).unflatten(0, tile.shape[:2])


def _buffer_view(buffer: Tensor | None, rows: int, columns: int) -> Tensor | None:
    return None if buffer is None else buffer[: rows * columns].view(rows, columns)


def _signed_max(tile: Tensor, signs: Tensor | None) -> Tensor:
    """Pool (m, k, C) by maximum, or by minimum in the channels of negative sign."""
    if signs is not None:
        return _signed_max(tile * signs if tile.requires_grad else tile.mul_(signs), None) * signs
    return tile.max(1).values if tile.requires_grad else tile.amax(1)


class _Moments(torch.autograd.Function):
    """The (2, C) sum and sum of squares of an (m, k, C) tile, as if padded to `full` neighbours."""

    @staticmethod
    def forward(ctx: Any, tile: Tensor, origin: Tensor, full: int) -> Tensor:
        ctx.save_for_backward(tile, origin)
        ctx.repeats, centred = full - tile.shape[1], tile - origin
        first = centred.sum((0, 1)) + ctx.repeats * centred[:, 0].sum(0)
        centred.square_()
        return torch.stack([first, centred.sum((0, 1)) + ctx.repeats * centred[:, 0].sum(0)])

    @staticmethod
    def backward(ctx: Any, gradient: Tensor) -> tuple[Tensor, None, None]:
        tile, origin = ctx.saved_tensors
        result = torch.addcmul(gradient[0] - 2 * gradient[1] * origin, tile, 2 * gradient[1])
        result[:, 0] *= 1 + ctx.repeats
        return result, None, None
