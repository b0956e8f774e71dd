"""PointNet++'s set abstraction, without the work that it repeats."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

import torch
import torch.nn.functional as F
from torch import Tensor, nn

from ...ops import ball_query, group, may_inspect
from ...structures import KeyPoints
from .mlp import BatchNorm, PointMLP

_TILE_FLOATS = 2**19


class SetAbstraction(nn.Module):
    """Pools the ball around each chosen centre into one feature.

    A ball with spare slots repeats its first point. On a CPU, balls are sorted by their number of
    points and run in tiles that fit the cache, each only as wide as its fullest ball. BatchNorm
    still counts every repeat.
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
        offsets = (group(points.xyz, neighbors) - centers[:, :, None]) / self.unit
        scenes = torch.arange(len(picks), device=picks.device)[:, None, None]
        balls = (neighbors + scenes * points.xyz.shape[1]).flatten(0, 1), offsets.flatten(0, 1)
        # `--sync_bn` replaces the norms, which must then gather their own statistics.
        pool = self._tiled if may_inspect(picks) and type(self.mlp[1]) is BatchNorm else self._whole
        features = pool(points.features.flatten(0, 1), *balls).unflatten(0, picks.shape)
        return KeyPoints(centers, features, points.indices.gather(1, picks))

    def _first_layer(
        self, features: Tensor, tiles: Iterable[tuple[Tensor, Tensor]]
    ) -> Iterator[Tensor]:
        """Map each tile's (m, k) rows of (N, C) features, and its offsets, to (m, k, C')."""
        weight = self.mlp.get_parameter("0.weight")
        # Wide features are mapped once for each point, and not once for each ball that holds it.
        mapped = F.linear(features, weight[:, 3:]) if features.shape[1] > 16 else None
        for rows, offsets in tiles:
            index, moves = rows.flatten(), offsets.flatten(0, 1)
            if mapped is None:
                first = F.linear(torch.cat([moves, features.index_select(0, index)], 1), weight)
            else:
                first = torch.addmm(mapped.index_select(0, index), moves, weight[:, :3].T)
            yield first.unflatten(0, rows.shape)

    def _whole(self, features: Tensor, rows: Tensor, offsets: Tensor) -> Tensor:
        values = next(self._first_layer(features, [(rows, offsets)])).flatten(0, 1)
        for module in list(self.mlp)[1:]:
            values = module(values)
        return values.unflatten(0, rows.shape).max(1).values

    def _tiled(self, features: Tensor, rows: Tensor, offsets: Tensor) -> Tensor:
        counts, order = (1 + (rows != rows[:, :1]).sum(1)).sort(descending=True, stable=True)
        rows, offsets, widths, cuts, start = rows[order], offsets[order], counts.tolist(), [], 0
        while start < len(widths):
            end = start + max(1, _TILE_FLOATS // (self.widest * widths[start]))
            cuts.append((slice(start, end), slice(widths[start])))
            start = end

        # Outside training these are generators, so each tile runs through all the layers at once.
        tiles: Iterable[Tensor] = self._first_layer(features, ((rows[c], offsets[c]) for c in cuts))
        linears, norms = list(self.mlp)[3::3], list(self.mlp)[1::3]
        for norm, linear in zip(norms, linears, strict=False):
            tiles = _next_layer(*self._normalization(norm, tiles), linear.get_parameter("weight"))
        tiles, scale, shift = self._normalization(norms[-1], tiles)
        # The last norm and ReLU are monotonic, so they can wait until after the pooling.
        signs = None if (scale >= 0).all() else scale.detach().sign()
        pooled = torch.cat([_extreme(tile, signs) for tile in tiles])
        return torch.addcmul(shift, pooled, scale).relu_().index_select(0, order.argsort())

    def _normalization(
        self, norm: Any, tiles: Iterable[Tensor]
    ) -> tuple[Iterable[Tensor], Tensor, Tensor]:
        """Return the tiles, and the scale and shift that the norm comes to for them."""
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
    tiles: Iterable[Tensor], scale: Tensor, shift: Tensor, weight: Tensor
) -> Iterator[Tensor]:
    return (F.linear(torch.addcmul(shift, tile, scale).relu_(), weight) for tile in tiles)


def _extreme(tile: Tensor, signs: Tensor | None) -> Tensor:
    """Pool (m, k, C) by maximum, or by minimum in the channels of negative sign."""
    if signs is not None:
        return _extreme(tile * signs, None) * signs
    return tile.max(1).values if tile.requires_grad else tile.amax(1)


class _Moments(torch.autograd.Function):
    """The (2, C) sums of an (m, k, C) tile and its squares, its first slots repeated to `full`."""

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
