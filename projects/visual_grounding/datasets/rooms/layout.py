"""Furnishes a room."""

from dataclasses import dataclass, field
from random import Random

from .furniture import KINDS, PALETTES

MIN_OBJECTS = 8

_STANDING = ("bed", "sofa", "table", "chair", "cabinet", "bookshelf", "trash can")
_REPEATED = ("sofa", "table", "chair", "chair", "cabinet", "bookshelf", "trash can")
_AGAINST_WALL = ("bed", "cabinet", "bookshelf", "door", "window")
_SUPPORTS = ("table", "cabinet")
_CLEARANCE = 0.3

# For each quarter turn, the direction that an item's back points in.
BACKS = ((0, 1), (-1, 0), (0, -1), (1, 0))


@dataclass(frozen=True, eq=False)
class Item:
    id: int
    kind: str
    color: str
    center: tuple[float, float, float]
    size: tuple[float, float, float]  # along the room's axes
    turn: int  # anticlockwise quarter turns
    support: Item | None = None

    @property
    def volume(self) -> float:
        return self.size[0] * self.size[1] * self.size[2]

    def gaps(self, other: Item) -> tuple[float, float]:
        """Return the free space between the footprints along x and y; negative if they overlap."""
        x, y = (
            abs(self.center[axis] - other.center[axis]) - (self.size[axis] + other.size[axis]) / 2
            for axis in (0, 1)
        )
        return x, y


@dataclass
class Room:
    """A rectangle centred on the origin, with the floor at z = 0."""

    size: tuple[float, float]
    items: list[Item] = field(default_factory=list)


def furnish(rng: Random) -> Room:
    """Make a room in which some kinds of object repeat, and others are single landmarks."""
    while True:
        room = Room((rng.uniform(5.0, 6.5), rng.uniform(5.0, 6.5)))
        repeated = sorted({rng.choice(_REPEATED) for _ in range(2)})
        others = rng.sample([kind for kind in _STANDING if kind not in _SUPPORTS], 3)
        singles = [kind for kind in (*_SUPPORTS, *others) if kind not in repeated][:3]
        for kind in ("door", "window", *singles):
            _stand(room, kind, rng.choice(PALETTES[kind]), rng)
        for kind in repeated:
            for color in _colors(kind, rng.choice((2, 2, 3)), rng):
                _stand(room, kind, color, rng)
        _put_on_top(room, rng.choice(("lamp", "box")), rng)
        if len(room.items) >= MIN_OBJECTS:
            return room


def _colors(kind: str, count: int, rng: Random) -> list[str]:
    """Draw from two colours, so that colour tells some of a kind apart and not others."""
    return rng.choices(rng.sample(PALETTES[kind], 2), k=count)


def _stand(room: Room, kind: str, color: str, rng: Random) -> None:
    """Add an item on the floor or a wall, if there is space."""
    scale = 1.0 if kind in ("door", "window", "bed") else rng.choice((0.85, 1.0, 1.15))
    width, depth, height = (side * scale * rng.uniform(0.95, 1.05) for side in KINDS[kind].size)
    z = height / 2 + (0.9 if kind == "window" else 0.0)
    for _ in range(30):
        turn = rng.randrange(4)
        size = (depth, width, height) if turn % 2 else (width, depth, height)
        x, y = (
            (room.size[axis] - size[axis])
            / 2
            * (back if back and kind in _AGAINST_WALL else rng.uniform(-0.95, 0.95))
            for axis, back in enumerate(BACKS[turn])
        )
        item = Item(len(room.items), kind, color, (x, y, z), size, turn)
        if all(max(item.gaps(other)) >= _CLEARANCE for other in room.items):
            room.items.append(item)
            return


def _put_on_top(room: Room, kind: str, rng: Random) -> None:
    supports = [item for item in room.items if item.kind in _SUPPORTS]
    supports = rng.sample(supports, min(len(supports), 3))
    for support, color in zip(supports, _colors(kind, len(supports), rng), strict=True):
        width, depth, height = (side * rng.uniform(0.9, 1.1) for side in KINDS[kind].size)
        x, y = (
            support.center[axis] + rng.uniform(-0.5, 0.5) * max(support.size[axis] - side, 0)
            for axis, side in enumerate((width, depth))
        )
        center, size = (x, y, support.size[2] + height / 2), (width, depth, height)
        room.items.append(Item(len(room.items), kind, color, center, size, 0, support))
