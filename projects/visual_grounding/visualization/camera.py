"""An orthographic camera above one corner of a room, and a point renderer for it."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy.ndimage import minimum_filter
from scipy.spatial import KDTree

from .picture import Backdrop, Mark

_ELEVATION, _AZIMUTH = np.radians(52), np.radians(28)
LOW_WALL = 0.9  # metres; the walls nearest the camera are cut away above this height


@dataclass(frozen=True, eq=False)
class Camera:
    """Orthographic. Its axes are rightwards, upwards and towards the viewer."""

    axes: np.ndarray  # (3, 3)

    @staticmethod
    def facing(backdrop: Backdrop, marks: Sequence[Mark]) -> Camera:
        """Place the camera across the room from the first mark, so that no wall hides it."""
        extent = backdrop.extent()
        away = extent.mean(0) - (marks[0].corners.mean(0) if marks else extent[1])
        # Look at the room's longer side, so that it fills a landscape figure.
        angle = np.pi / 2 - _AZIMUTH if np.ptp(extent, axis=0)[:2].argmax() == 0 else _AZIMUTH
        x, y = np.copysign([np.cos(angle), np.sin(angle)], away[:2])
        back = np.append(np.cos(_ELEVATION) * np.array([x, y]), np.sin(_ELEVATION))
        return Camera(np.array([[-y, x, 0], np.cross(back, [-y, x, 0]), back]))

    def project(self, xyz: np.ndarray) -> np.ndarray:
        return xyz @ self.axes[:2].T

    def sees(self, backdrop: Backdrop, marks: Sequence[Mark]) -> np.ndarray:
        """Return a mask that hides the tops of the near walls, except for points inside a mark."""
        xyz, extent, horizontal = backdrop.xyz, backdrop.extent(), self.axes[2] * [1, 1, 0]
        near = (xyz - extent.mean(0)) @ horizontal > -0.2 * np.ptp(extent, axis=0).max()
        seen = (
            ~near | (backdrop.normals @ horizontal > -0.12) | (xyz[:, 2] < extent[0, 2] + LOW_WALL)
        )
        for mark in marks:
            seen |= ((mark.corners.min(0) <= xyz) & (xyz <= mark.corners.max(0))).all(1)
        return seen

    def splat(self, xyz: np.ndarray, colors: np.ndarray, pixels: int) -> tuple[np.ndarray, tuple]:
        """Draw points as discs that just close the gaps. Return RGBA, and its bounds."""
        order = np.argsort(-xyz @ self.axes[2])
        flat, probes = self.project(xyz[order]), xyz[:: len(xyz) // 500 + 1]
        radius = 0.7 * np.percentile(KDTree(xyz).query(probes, [min(6, len(xyz))])[0], 80)
        low, high = flat.min(0) - radius, flat.max(0) + radius
        # Limit a disc's radius to 6 pixels, as the filter's time grows with its area.
        scale = min(pixels / (high - low).max(), 6 / max(radius, 1e-6))
        columns, rows = ((flat - low) * scale).astype(int).T
        nearest = np.full(((high - low) * scale + 1).astype(int)[::-1], len(xyz), np.int32)
        np.minimum.at(nearest, (rows, columns), np.arange(len(xyz)))
        reach = np.arange(-int(radius * scale) - 1, int(radius * scale) + 2)
        disc = np.hypot(reach[:, None], reach) <= radius * scale + 0.5
        palette = np.pad(colors[order], ((0, 0), (0, 1)), constant_values=255)
        palette = np.vstack([palette, np.array([255, 255, 255, 0], np.uint8)])
        return palette[minimum_filter(nearest, footprint=disc)], (low[0], high[0], low[1], high[1])
