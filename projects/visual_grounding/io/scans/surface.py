"""Flat patches of a scan, and the directions that they face."""

from typing import NamedTuple

import numpy as np

from ...structures.points import unit_vectors
from .strays import VoxelClusters, fit_patches

_PATCHES, _NEIGHBORS, _FEW_POINTS = 4000, 12, 12_000


class Surface(NamedTuple):
    """Patches that are spread evenly over the room. A normal may point to either side."""

    xyz: np.ndarray  # (N, 3)
    normals: np.ndarray  # (N, 3)
    flatness: np.ndarray  # (N,) near 1 on a wall, and near 0 in clutter
    main: np.ndarray  # (N,) false on small detached parts, which may be strays

    @staticmethod
    def of(xyz: np.ndarray, parts: VoxelClusters) -> Surface:
        # Centroids average the noise away, and are no denser near the scanner.
        support, voxels = parts.voxels.centroids, np.arange(len(parts.dense))
        if len(xyz) < _FEW_POINTS:
            support, voxels = xyz, parts.voxels.of_point
        support, main = support[parts.dense[voxels]], parts.main[voxels][parts.dense[voxels]]
        rows = np.sort(np.random.default_rng(0).permutation(len(support))[:_PATCHES])
        centers, count = support[rows], int(np.clip(len(support) // 100, 6, _NEIGHBORS))
        return Surface(centers, *fit_patches(support, centers, count), main[rows])

    def turned(self, rotation: np.ndarray) -> Surface:
        return self._replace(xyz=self.xyz @ rotation.T, normals=self.normals @ rotation.T)

    def take(self, rows: np.ndarray) -> Surface:
        return Surface(*(column[rows] for column in self))

    @property
    def level(self) -> np.ndarray:
        """(N,), true on floors, table tops and ceilings, once z is up."""
        return (abs(self.normals[:, 2]) > 0.95) & (self.flatness > 0.3)


def squareness(surface: Surface, directions: np.ndarray) -> np.ndarray:
    """Return the share of flat area that is horizontal or vertical, with each direction as up."""
    squares = np.square(directions @ surface.normals.T)
    fits = np.exp(-50 * np.minimum(squares, 1 - squares))
    return fits @ surface.flatness / (surface.flatness.sum() + 1e-300)


def main_directions(surface: Surface, count: int = 5) -> np.ndarray:
    """Return the normals of the largest planes, and the lines in which those meet."""
    step = len(surface.xyz) // 1000 + 1
    normals, weights = surface.normals[::step], surface.flatness[::step]
    seeds = normals[np.argsort(-weights, kind="stable")[: 2 * len(weights) // 3 + 1 : 3]]
    sizes, planes = (abs(seeds @ normals.T) > np.cos(np.radians(8))) @ weights, list[np.ndarray]()
    min_size = 0.1 * sizes.max()
    while len(planes) < count and sizes.max() > min_size:
        planes.append(seeds[sizes.argmax()])
        sizes[abs(seeds @ planes[-1]) > np.cos(np.radians(20))] = 0
    # A scan without a floor still has the line in which two walls meet.
    lines = [np.cross(a, b) for row, a in enumerate(planes[:3]) for b in planes[:row]]
    return unit_vectors(np.reshape(planes + lines, (-1, 3)))


def refine_up(surface: Surface, up: np.ndarray) -> np.ndarray:
    """Refine an up direction to fit the planes that are nearly horizontal or vertical."""
    normals = surface.normals
    for tolerance in np.radians([8, 7, 6, 6, 6, 6]):
        squares = np.square(normals @ up)
        errors = np.minimum(squares, 1 - squares)
        weights = surface.flatness * np.exp(-errors / (2 * tolerance**2))
        # Up is along a floor's normal, and across a wall's.
        moments = (normals.T * np.where(squares > 0.5, weights, -weights)) @ normals
        # A single wall does not fix the direction, so the last term keeps the current estimate.
        axis = np.linalg.eigh(moments + 0.003 * weights.sum() * np.outer(up, up))[1][:, -1]
        up = np.copysign(1, axis @ up) * axis
    return up


def wall_angle(surface: Surface) -> float:
    """Return the direction of the walls about z, within 45 degrees of x; 0 if there are none."""
    upright = abs(surface.normals[:, 2]) < 0.3
    angles = np.arctan2(surface.normals[upright, 1], surface.normals[upright, 0])
    weights = surface.flatness[upright]
    angle, near = common_angle(angles, weights)
    # Uniformly random normals would give the first term, with the second as its noise.
    return angle if near.sum() > 0.17 * weights.sum() + np.linalg.norm(weights) else 0.0


def common_angle(angles: np.ndarray, weights: np.ndarray) -> tuple[float, np.ndarray]:
    """Return the dominant angle modulo 90 degrees, and each input's weighted support for it."""
    # Multiplying the angles by four maps a room's four walls to one direction.
    directions, grid = np.exp(4j * angles), np.exp(2j * np.pi * np.arange(72) / 72)

    def closeness(turns: np.ndarray) -> np.ndarray:
        return np.exp(6 * (turns.real - 1))

    bins = np.rint(angles * (4 * 72 / (2 * np.pi))).astype(int) % 72
    peak = grid[(closeness(grid[:, None] / grid) @ np.bincount(bins, weights, 72)).argmax()]
    for _ in range(8):
        near = weights * closeness(directions / peak)
        peak = np.exp(1j * np.angle(near @ directions))
    return float(np.angle(peak) / 4), near
