"""Times the default model, and its sparse convolution beside O-CNN's."""

from collections.abc import Callable, Iterator
from functools import partial
from importlib.util import find_spec

import torch
from torch import Tensor

from ..apis import GroundingInferencer
from ..io.scans import load_scan
from ..ops import build_grid, submanifold_conv
from .clock import gigaflop, seconds
from .workload import TEXT, Settings

_VOXEL_SIZE, _CHANNELS, _OCTREE_DEPTH = 0.05, 32, 10

type Convolution = Callable[[Tensor, Tensor], Tensor]  # of (N, C) features and (O, 27 C) weights


def default_model_times(settings: Settings) -> Iterator[tuple[str, tuple[float, float]]]:
    """Yield each row's name, seconds and GFLOP."""
    grounder = GroundingInferencer(device=settings.device, dtype=settings.dtype)
    inputs = dict(points=settings.scan, up_axis=settings.up_axis, unit=settings.unit, text=TEXT)

    def new_file() -> None:
        grounder.forget()
        grounder(inputs)

    works: dict[str, Callable[[], object]] = {
        "Default model: a new file and one sentence": new_file,
        "Default model: each further sentence": partial(grounder, inputs),
    }
    for name, work in works.items():
        yield name, (seconds(work, 3 * settings.repeats), gigaflop(work))


def sparse_conv_times(
    settings: Settings,
) -> Iterator[tuple[str, tuple[float, float, float | None]]]:
    """Yield each row's name, seconds and GFLOP, and O-CNN's seconds if it is installed."""
    xyz = torch.from_numpy(load_scan(settings.scan, settings.up_axis, settings.unit)[0].xyz)
    cells = ((xyz - xyz.amin(0)) / _VOXEL_SIZE).long().unique(dim=0).to(settings.device)
    like = dict(device=settings.device, dtype=getattr(torch, settings.dtype), requires_grad=True)
    features = torch.randn(len(cells), _CHANNELS, **like)
    weight = torch.randn(_CHANNELS, 27 * _CHANNELS, **like)

    @torch.no_grad()
    def forward(convolve: Convolution) -> None:
        convolve(features, weight)

    def forward_and_backward(convolve: Convolution) -> None:
        torch.autograd.grad(convolve(features, weight), [features, weight], features.detach())

    ours, repeats = our_convolution(cells)[0], 3 * settings.repeats
    theirs = octree_convolution(cells)[0] if find_spec("ocnn") else None
    for name, work in {
        f"Sparse convolution of {len(cells):,} voxels, {_CHANNELS} wide": forward,
        "The same, forward and backward": forward_and_backward,
    }.items():
        peer = None if theirs is None else seconds(partial(work, theirs), repeats)
        yield name, (seconds(partial(work, ours), repeats), gigaflop(partial(work, ours)), peer)


def our_convolution(cells: Tensor) -> tuple[Convolution, Tensor]:
    """Return a convolution over distinct (N, 3) cells, and the row that it gives each of them."""
    grid = build_grid(cells, cells.new_zeros(len(cells)), 4)
    neighbors = grid.levels[0].neighbors
    assert neighbors is not None
    return partial(submanifold_conv, neighbors=neighbors), grid.point_voxels


def octree_convolution(cells: Tensor) -> tuple[Convolution, Tensor]:
    """The same with O-CNN's fastest kernel for this device."""
    from ocnn.nn import OctreeConv
    from ocnn.octree import Octree, Points

    octree = Octree(_OCTREE_DEPTH, device=cells.device)
    rows = octree.build_octree(Points(cells + 0.5), 0, 2**_OCTREE_DEPTH)
    octree.construct_all_neigh()
    layer = OctreeConv(_CHANNELS, _CHANNELS, nempty=True)

    def convolve(features: Tensor, weight: Tensor) -> Tensor:
        weights = {"weights": weight.T.unflatten(0, (27, -1)).contiguous()}
        return torch.func.functional_call(layer, weights, (features, octree, _OCTREE_DEPTH))

    return convolve, rows
