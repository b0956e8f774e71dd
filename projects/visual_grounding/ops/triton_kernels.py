"""The point operators for CUDA, with the signatures of mmcv's.

Multiplies and adds are not fused, so that distances round as they do on a CPU.
"""

from functools import lru_cache

import torch
import triton
import triton.language as tl
from torch import Tensor

OPTIONS = dict(enable_fp_fusion=False)
_CENTERS_PER_PROGRAM = 16


def furthest_point_sample(points: Tensor, count: int) -> Tensor:
    order = _tie_order(points.shape[1], points.device)
    return order[_sample(points[:, order].mT.contiguous(), count, False)]


def furthest_point_sample_with_dist(distances: Tensor, count: int) -> Tensor:
    order = _tie_order(distances.shape[1], distances.device)
    return order[_sample(distances[:, order[:, None], order].contiguous(), count, True)]


def ball_query(
    min_radius: float, radius: float, count: int, xyz: Tensor, centers: Tensor
) -> Tensor:
    batch, num_centers = centers.shape[:2]
    hits = xyz.new_full((batch, num_centers, count), -1, dtype=torch.int64)
    inner, outer = torch.tensor([min_radius, radius]).square().tolist()
    ball_kernel[triton.cdiv(num_centers, _CENTERS_PER_PROGRAM), batch](
        xyz.mT.contiguous(), centers.mT.contiguous(), hits, xyz.shape[1], num_centers, count,
        inner, outer, _CENTERS_PER_PROGRAM, 256, **OPTIONS,
    )  # fmt: skip
    return hits.where(hits >= 0, hits[..., :1].clamp(min=0))


def three_nn(target: Tensor, source: Tensor) -> tuple[Tensor, Tensor]:
    batch, num_targets = target.shape[:2]
    distances = target.new_empty(target.shape)
    indices = target.new_empty(target.shape, dtype=torch.int64)
    nearest_kernel[triton.cdiv(num_targets, _CENTERS_PER_PROGRAM), batch](
        source.mT.contiguous(), target.mT.contiguous(), distances, indices, source.shape[1],
        num_targets, _CENTERS_PER_PROGRAM, 128, **OPTIONS,
    )  # fmt: skip
    return distances.sqrt(), indices


@lru_cache(32)
@torch.inference_mode(False)
def _tie_order(num_points: int, device: torch.device) -> Tensor:
    """Order points so that the first of equals is the one that mmcv's reduction keeps."""
    indices, bits = torch.arange(num_points, device=device), min(num_points, 1024).bit_length() - 1
    threads = torch.zeros_like(indices)
    for bit in range(bits):
        threads = 2 * threads + ((indices >> bit) & 1)
    return threads.argsort(stable=True)


def _sample(table: Tensor, count: int, is_matrix: bool) -> Tensor:
    """`table` is (B, channels, N), or (B, N, N) squared distances."""
    batch, rows, num_points = table.shape
    least = table.new_full((batch, num_points), 1e10)
    picks = table.new_zeros((batch, count), dtype=torch.int64)
    block = min(triton.next_power_of_2(num_points), 8192)
    sample_kernel[(batch,)](
        table, least, picks, num_points, count, rows, is_matrix, block,
        num_warps=min(max(block // 256, 1), 32), **OPTIONS,
    )  # fmt: skip
    return picks


@triton.jit
def sample_kernel(
    table: tl.tensor,
    least: tl.tensor,
    picks: tl.tensor,
    num_points: int,
    count: int,
    ROWS: tl.constexpr,
    IS_MATRIX: tl.constexpr,
    BLOCK: tl.constexpr,
) -> None:
    """A program per cloud. Each lane keeps the best of its stride, until a step ends."""
    cloud = tl.program_id(0).to(tl.int64)
    table += cloud * ROWS * num_points
    least += cloud * num_points
    pick = tl.zeros((), tl.int32)
    for step in range(1, count):
        best, best_index = tl.full((BLOCK,), -1, tl.float32), tl.zeros((BLOCK,), tl.int32)
        for start in range(0, num_points, BLOCK):
            index = start + tl.arange(0, BLOCK)
            real = index < num_points
            if IS_MATRIX:
                distance = tl.load(table + pick * num_points + index, real, 0)
            else:
                distance = tl.zeros((BLOCK,), tl.float32)
                for row in range(ROWS):
                    column = table + row * num_points
                    delta = tl.load(column + index, real, 0) - tl.load(column + pick)
                    distance += delta * delta
            distance = tl.minimum(distance, tl.load(least + index, real, -1))
            tl.store(least + index, distance, real)
            best_index = tl.where(distance > best, index, best_index)
            best = tl.maximum(best, distance)
        # Falling back on the last point keeps a NaN from picking outside the cloud.
        pick = tl.min(tl.where(best == tl.max(best), best_index, num_points - 1))
        tl.store(picks + cloud * count + step, pick)
        tl.debug_barrier()


@triton.jit
def _squared_distances(
    points: tl.tensor,
    index: tl.tensor,
    num_points: int,
    centers: tl.tensor,
    rows: tl.tensor,
    num_centers: int,
) -> tl.tensor:
    """Both clouds are (B, 3, length). A point past the end is infinitely far."""
    cloud = tl.program_id(1).to(tl.int64)
    total = tl.zeros((rows.shape[0], index.shape[0]), tl.float32)
    for axis in tl.static_range(3):
        point = tl.load(points + (3 * cloud + axis) * num_points + index, index < num_points, 0)
        center = tl.load(centers + (3 * cloud + axis) * num_centers + rows, rows < num_centers, 0)
        delta = point[None, :] - center[:, None]
        total += delta * delta
    return tl.where(index[None, :] < num_points, total, float("inf"))


@triton.jit
def ball_kernel(
    points: tl.tensor,
    centers: tl.tensor,
    hits: tl.tensor,
    num_points: int,
    num_centers: int,
    count: int,
    inner: float,
    outer: float,
    ROWS: tl.constexpr,
    BLOCK: tl.constexpr,
) -> None:
    """Scan the points in order, until each of this program's centres has enough."""
    rows = tl.program_id(0) * ROWS + tl.arange(0, ROWS)
    hits += (tl.program_id(1).to(tl.int64) * num_centers + rows[:, None]) * count
    found = tl.where(rows < num_centers, 0, count)
    start = tl.zeros((), tl.int32)
    while (start < num_points) & (tl.min(found) < count):
        index = start + tl.arange(0, BLOCK)
        distance = _squared_distances(points, index, num_points, centers, rows, num_centers)
        inside = (distance == 0) | ((distance >= inner) & (distance < outer))
        slots = found[:, None] + tl.cumsum(inside.to(tl.int32), 1) - 1
        tl.store(hits + slots, index[None, :], inside & (slots < count))
        found += tl.sum(inside.to(tl.int32), 1)
        start += BLOCK


@triton.jit
def nearest_kernel(
    points: tl.tensor,
    centers: tl.tensor,
    distances: tl.tensor,
    indices: tl.tensor,
    num_points: int,
    num_centers: int,
    ROWS: tl.constexpr,
    BLOCK: tl.constexpr,
) -> None:
    """Three passes, each for the least (distance, index) above the last one's."""
    rows = tl.program_id(0) * ROWS + tl.arange(0, ROWS)
    slots = (tl.program_id(1).to(tl.int64) * num_centers + rows) * 3
    last = tl.full((ROWS,), -1, tl.int64)
    for rank in tl.static_range(3):
        best = tl.full((ROWS,), 0x7FFFFFFF00000000, tl.int64)
        for start in range(0, num_points, BLOCK):
            index = start + tl.arange(0, BLOCK)
            distance = _squared_distances(points, index, num_points, centers, rows, num_centers)
            # Non-negative floats order as their bits do.
            keys = (distance.to(tl.int32, bitcast=True).to(tl.int64) << 32) | index[None, :]
            later = (keys > last[:, None]) & (index[None, :] < num_points)
            best = tl.minimum(best, tl.min(tl.where(later, keys, best[:, None]), 1))
        nearest = (best >> 32).to(tl.int32).to(tl.float32, bitcast=True)
        tl.store(distances + slots + rank, nearest, rows < num_centers)
        tl.store(indices + slots + rank, best & 0x7FFFFFFF, rows < num_centers)
        last = best
