"""Generated rooms with sentences about them: data that needs no download and no licence."""

from .generate import generate_room
from .writing import has_rooms, write_rooms

__all__ = ["generate_room", "has_rooms", "write_rooms"]
