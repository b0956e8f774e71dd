"""PointNet++'s set abstraction, with a CPU path that skips the padding of each ball."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

import torch
import torch.nn.functional as F
from torch import Tensor, nn

from ...ops import ball_query, can_branch_on_values, group
from ...ops.linear import ROW_MULTIPLE, linear
from ...structures import KeyPoints
from .mlp import BatchNorm, PointMLP

_TILE_FLOATS = 2**19

type Balls = tuple[Tensor, Tensor]  # (m, k) rows of the points, and (m, 3) centres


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
        self, points: KeyPoints, tiles: Iterable[Balls], weight: Tensor, bias: Tensor | None = None
    ) -> Iterator[Tensor]:
        """Apply a linear layer to each tile's offsets and features, to give (m, k, C)."""
        weight = torch.cat([weight[:, :3] / self.unit, weight[:, 3:]], 1)
        table, features, projected = points.xyz.flatten(0, 1), points.features.flatten(0, 1), None
        if features.shape[1] <= 16:
            table = torch.cat([table, features], 1)
        else:
            # Wide features are projected once for each point, and not for each ball that holds it.
            weight, projected = weight[:, :3], linear(features, weight[:, 3:], bias)
        for rows, centers in tiles:
            inputs = table.index_select(0, rows.flatten()).unflatten(0, rows.shape)
            inputs = (inputs - F.pad(centers, (0, table.shape[1] - 3))[:, None]).flatten(0, 1)
            if projected is None:
                first = F.linear(inputs, weight, bias)
            else:
                first = projected.index_select(0, rows.flatten())
                first.addmm_(inputs.to(first), weight.T.to(first))
            yield first.unflatten(0, rows.shape)

    def _pool_dense(self, points: KeyPoints, rows: Tensor, centers: Tensor) -> Tensor:
        """Map (m, k) neighbour rows and (m, 3) centres to (m, C), all at once."""
        first = self._first_layer(points, [(rows, centers)], self.mlp.get_parameter("0.weight"))
        values = next(first).flatten(0, 1)
        for module in list(self.mlp)[1:]:
            values = module(values)
        return values.unflatten(0, rows.shape).max(1).values

    def _pool_tiled(self, points: KeyPoints, rows: Tensor, centers: Tensor) -> Tensor:
        """Compute the same as `_pool_dense`, in tiles and without most of the padding."""
        counts, order = (1 + (rows != rows[:, :1]).sum(1)).sort(descending=True, stable=True)
        rows, centers, widths = rows[order], centers[order], counts.tolist()
        tiles, start = [], 0
        while start < len(widths):
            size = max(1, _TILE_FLOATS // (self.widest * widths[start]))
            end = start + (size - size % ROW_MULTIPLE or size)
            tiles.append((rows[start:end, : widths[start]], centers[start:end]))
            start = end
        modules: list[Any] = list(self.mlp)
        weights, norms = [layer.weight for layer in modules[::3]], modules[1::3]
        pool = self._pool_training if any(norm.training for norm in norms) else self._pool_folded
        return pool(points, tiles, weights, norms).relu_().index_select(0, order.argsort())

    def _pool_folded(
        self, points: KeyPoints, balls: list[Balls], weights: list[Tensor], norms: list[Any]
    ) -> Tensor:
        """Fold the norms into the weights, and take each tile through all the layers at once."""
        affines = (_affine(norm, norm.running_mean, norm.running_var) for norm in norms)
        first, *others = [
            (weight * scale[:, None], shift)
            for weight, (scale, shift) in zip(weights, affines, strict=True)
        ]
        pooled = []
        for tile in self._first_layer(points, balls, *first):
            for weight, bias in others:
                tile = linear(tile.relu_(), weight, bias)
            pooled.append(_signed_max(tile, None))
        return torch.cat(pooled)

    def _pool_training(
        self, points: KeyPoints, balls: list[Balls], weights: list[Tensor], norms: list[Any]
    ) -> Tensor:
        """Go layer by layer, as each norm needs the statistics of all the tiles."""
        tiles = list(self._first_layer(points, balls, weights[0]))
        for norm, weight in zip(norms, weights[1:], strict=False):
            scale, shift = _affine(norm, *self._statistics(norm, tiles))
            tiles = [linear(torch.addcmul(shift, tile, scale).relu_(), weight) for tile in tiles]
        scale, shift = _affine(norms[-1], *self._statistics(norms[-1], tiles))
        # The last norm and ReLU are monotonic, so they can wait until after the pooling.
        signs = None if (scale >= 0).all() else 1 - 2 * (scale < 0).to(scale)
        return torch.addcmul(shift, torch.cat([_signed_max(x, signs) for x in tiles]), scale)

    def _statistics(self, norm: Any, tiles: list[Tensor]) -> tuple[Tensor, Tensor]:
        """Return the (C,) mean and variance that this BatchNorm uses on the tiles."""
        if not norm.training:
            return norm.running_mean, norm.running_var
        count = self.num_neighbors * sum(map(len, tiles))
        # Moments about a value near the mean lose less to rounding.
        origin = tiles[0].detach().float().mean((0, 1))
        sums = [_Moments.apply(tile, origin, self.num_neighbors) for tile in tiles]
        first, second = torch.stack(sums).sum(0) / count
        mean, variance = origin + first, (second - first.square()).clamp(min=0)
        norm.track(mean, variance * count / max(count - 1, 1))
        return mean, variance


def _affine(norm: Any, mean: Tensor, variance: Tensor) -> tuple[Tensor, Tensor]:
    """Return the (C,) scale and shift that equal a BatchNorm with these statistics."""
    scale = norm.weight * (variance + norm.eps).rsqrt()
    return scale, norm.bias - mean * scale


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
