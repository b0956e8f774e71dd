"""Builds random furniture from parts. Each piece fills the unit cube, with its back at y = 1."""

from . import fittings, furniture, plain, seating, things

SHAPES = plain.SHAPES | seating.SHAPES | furniture.SHAPES | fittings.SHAPES | things.SHAPES

__all__ = ["SHAPES"]
