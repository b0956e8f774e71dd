"""Generated rooms that look like real scans: bedrooms, offices, kitchens and so on."""

from .generate import generate_interior

__all__ = ["generate_interior"]
