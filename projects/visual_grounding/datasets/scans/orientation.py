"""Finds a room's walls and its floor, from a sample of its surface."""

from typing import NamedTuple

import numpy as np
from scipy.spatial.transform import Rotation

from ...structures.normals import fit_planes
from ...structures.vectors import percentiles

_SUPPORT, _PATCHES, _NEIGHBORS = 12_000, 3000, 16
_GRID = 8


class Surface(NamedTuple):
    """Patches of a scan, in metres. A normal may point to either side."""

    xyz: np.ndarray  # (N, 3)
    normals: np.ndarray  # (N, 3)
    flatness: np.ndarray  # (N,) near 1 on a wall, and near 0 in clutter

    @staticmethod
    def of(xyz: np.ndarray) -> "Surface":
        rows = np.random.default_rng(0).choice(len(xyz), min(len(xyz), _SUPPORT), replace=False)
        support = xyz[rows] - xyz[rows].mean(0)
        at = support[:_PATCHES]
        normals, neighbors = fit_planes(support, at, int(np.clip(len(xyz) // 100, 6, _NEIGHBORS)))
        offsets = support[neighbors] - at[:, None]
        across = np.square(offsets @ normals[..., None]).sum((1, 2))
        return Surface(at, normals, np.exp(-30 * across / (np.square(offsets).sum((1, 2)) + 1e-12)))

    def turned(self, rotation: np.ndarray) -> "Surface":
        return self._replace(xyz=self.xyz @ rotation.T, normals=self.normals @ rotation.T)


def turn_about_z(angle: float) -> np.ndarray:
    cos, sin = np.cos(angle), np.sin(angle)
    return np.array([[cos, -sin, 0], [sin, cos, 0], [0, 0, 1]])


def wall_angle(surface: Surface) -> float:
    """Return the direction of the walls about z, within 45 degrees of the x axis."""
    upright = abs(surface.normals[:, 2]) < 0.3
    # Times four, the four walls of a room all face one way.
    angles = 4 * np.arctan2(surface.normals[upright, 1], surface.normals[upright, 0])
    weights, bins = surface.flatness[upright], np.linspace(-np.pi, np.pi, 73)
    if not weights.sum():
        return 0.0

    def closeness(differences: np.ndarray) -> np.ndarray:
        return np.exp(20 * (np.cos(differences) - 1))

    centers, counts = (bins[1:] + bins[:-1]) / 2, np.histogram(angles, bins, weights=weights)[0]
    peak = centers[(closeness(centers[:, None] - centers) @ counts).argmax()]
    directions = np.exp(1j * angles)
    for _ in range(8):
        peak = np.angle((directions * weights * closeness(angles - peak)).sum())
    return float(peak / 4)


def tilt(surface: Surface) -> Rotation:
    """Return the rotation that sets z square with the flat surfaces."""
    normals, weights, up = surface.normals, surface.flatness, np.array([0.0, 0.0, 1.0])
    for reach in np.radians([40, 30, 20, 12, 8]):
        cosines = normals @ up
        # Up is along a floor's normal, and across a wall's.
        signs = (abs(cosines) > np.cos(reach)) * 1.0 - (abs(cosines) < np.sin(reach))
        up = np.linalg.eigh((normals.T * signs * weights) @ normals)[1][:, -1]
    support = [
        weights @ np.exp(-100 * np.minimum(c**2, 1 - c**2)) for c in (normals @ up, normals[:, 2])
    ]
    # Sloping roofs and seat backs pull the estimate away, but explain little more than z does.
    if support[0] <= 1.5 * support[1]:
        return Rotation.identity()
    return Rotation.align_vectors([0, 0, 1], np.copysign(1, up[2]) * up)[0]


def uprightness(surface: Surface) -> float:
    """Score how much the scan looks like a room with z up. A typical one gets 1, and 0 on its side.

    A floor is a level base under the whole plan, things crowd towards it, and rooms are low.
    """
    xyz = surface.xyz @ turn_about_z(-wall_angle(surface)).T
    low, high = percentiles(np.ascontiguousarray(xyz.T), [0.5, 99.5])
    shares, height = (xyz - low) / np.maximum(high - low, 1e-6), high[2] - low[2]
    cells = (shares[:, :2].clip(0, 0.999) * _GRID).astype(int) @ [_GRID, 1]
    bottoms, tops = np.full(_GRID**2, np.inf), np.full(_GRID**2, -np.inf)
    np.minimum.at(bottoms, cells, xyz[:, 2] - low[2])
    np.maximum.at(tops, cells, xyz[:, 2] - high[2])
    bottoms, tops = bottoms[np.isfinite(bottoms)], tops[np.isfinite(tops)]

    rises = bottoms - bottoms[bottoms < 0.3, None]
    base = ((rises >= 0) & (rises < 0.12)).mean(1).max()
    # Scans often lack a ceiling, but seldom a wall. A whole lid, though, may well be a ceiling.
    lid = (tops > -0.3).mean()
    between = abs(shares[:, 2] - 0.5) < 0.42
    inside = between & (abs(shares[:, :2] - 0.5) < 0.38).all(1)
    crowding = [(0.5 - shares[rows, 2]).sum() / (rows.sum() + 10) for rows in (between, inside)]
    tall = max(np.log(max(height, 1e-6) / 3.2), 0)
    return float(
        base + 2 * crowding[0] + crowding[1] - 0.6 * tall - (lid / 2 if lid < 0.95 else 0.25)
    )
