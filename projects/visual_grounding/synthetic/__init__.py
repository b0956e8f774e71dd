"""Generates furnished rooms, scans of them and sentences about them: data with no licence."""

from .generate import generate_room
from .presets import DEMO, INTERIORS, Preset

__all__ = ["DEMO", "INTERIORS", "Preset", "generate_room"]
