"""The two kinds of generated data: realistic interiors, and the demo's simple rooms."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from random import Random

import numpy as np

from .catalogue import KINDS, Kind
from .floor_plan import FloorPlan
from .room_types import COMPANIONS, ROOMS, Companion

Plan = tuple[FloorPlan, Iterable[str]]  # a room's outline, and the kinds to put in it


@dataclass(frozen=True)
class Preset:
    kinds: Mapping[str, Kind]
    companions: Mapping[str, list[Companion]]
    plan: Callable[[Random], Plan]
    # Simple rooms are tidy, scanned whole and painted in plain colours, and each of their sentences
    # fits exactly one object. A small model learns them in minutes.
    simple: bool
    num_points: int
    num_sentences: int
    meshes: Mapping[str, Sequence[np.ndarray]] = field(default_factory=dict)  # of `load_meshes`


def _plan_interior(rng: Random) -> Plan:
    """One room in eight serves two purposes, as a studio flat does."""
    types = list(ROOMS.values())
    types = rng.choices(types, [room.weight for room in types], k=1 + (rng.random() < 0.125))
    side = sum(room.side**2 for room in types) ** 0.5 * rng.uniform(0.74, 1.05)
    stretch = rng.uniform(1, 1.35) ** rng.choice((-1, 1))
    entries = [entry for room in types for entry in room.contents]
    kinds = [rng.choice(entry.kinds) for entry in entries for _ in range(rng.choice(entry.counts))]
    return FloorPlan.rectangle(side * stretch, side / stretch).roughened(rng), kinds


def _plan_demo(rng: Random) -> Plan:
    """Two kinds repeat, so that sentences must tell them apart. The others serve as landmarks."""
    choices = ["sofa", "table", "chair", "cabinet", "bookshelf", "trash can"]
    repeated = rng.sample(choices, 2, counts=[1, 1, 2, 1, 1, 1])
    others = rng.sample(["bed", "sofa", "chair", "bookshelf", "trash can"], 3)
    singles = [kind for kind in ("table", "cabinet", *others) if kind not in repeated][:3]
    copies = [kind for kind in dict.fromkeys(repeated) for _ in range(rng.choice((2, 2, 3)))]
    plan = FloorPlan.rectangle(rng.uniform(5, 6.5), rng.uniform(5, 6.5))
    return plan, ["door", "window", *singles, *copies]


# Thin and small things are made larger, so that a few thousand points show them.
_SPREADS = 0.08, 0.08, 0.07
_DEMO_KINDS = [
    Kind("bed", (1.3, 1.9, 0.9), _SPREADS, ("bed",), "white blue green"),
    Kind("sofa", (1.7, 0.85, 0.85), _SPREADS, ("sofa",), "red green blue"),
    Kind("table", (1.2, 0.8, 0.72), _SPREADS, ("table",), "brown white black", "free"),
    Kind("chair", (0.55, 0.55, 0.95), _SPREADS, ("chair",), "red yellow black blue", "free"),
    Kind("cabinet", (0.85, 0.55, 1.0), (0.08, 0.08, 0.25), ("box",), "white green yellow"),
    Kind("bookshelf", (0.95, 0.42, 1.8), _SPREADS, ("shelves",), "brown black red"),
    Kind("trash can", (0.48, 0.48, 0.55), _SPREADS, ("bin",), "green blue black"),
    Kind("lamp", (0.46, 0.46, 0.65), _SPREADS, ("lamp",), "yellow white red"),
    Kind("box", (0.48, 0.42, 0.36), _SPREADS, ("box",), "brown blue yellow"),
    Kind("door", (0.9, 0.25, 2.0), _SPREADS, ("box",), "brown red"),
    Kind("window", (1.3, 0.25, 1.0), _SPREADS, ("framed",), "white black", "hung", 0.8),
]
_ON_TOP = [Companion(["lamp"], "on", (0, 1, 1, 1)), Companion(["box"], "on", (0, 1, 1))]

INTERIORS = Preset(
    KINDS, COMPANIONS, _plan_interior, simple=False, num_points=80_000, num_sentences=4
)
DEMO = Preset(
    {kind.label: kind for kind in _DEMO_KINDS},
    {"table": _ON_TOP, "cabinet": _ON_TOP},
    _plan_demo,
    simple=True,
    num_points=4096,
    num_sentences=24,
)
