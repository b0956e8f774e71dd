"""The two kinds of generated data: realistic interiors, and the demo's simple rooms."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from random import Random

from .catalogue import COMPANIONS, KINDS, ROOMS, Companion, Kind

Plan = tuple[
    tuple[float, float], Iterable[str]
]  # a room's width and depth, and the kinds to put in it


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


def _plan_interior(rng: Random) -> Plan:
    side, contents = rng.choice(list(ROOMS.values()))
    size = side * rng.uniform(0.7, 1.3), side * rng.uniform(0.7, 1.3)
    # The kinds that come first define the room, so they are seldom left out.
    return size, (
        kind
        for rank, (kind, most) in enumerate(contents.items())
        for _ in range(max(rng.randint(0, most), rng.randint(0, most) * (rank < 6), rank == 0))
    )


def _plan_demo(rng: Random) -> Plan:
    """Two kinds repeat, so that sentences must tell them apart. The others serve as landmarks."""
    choices = ["sofa", "table", "chair", "cabinet", "bookshelf", "trash can"]
    repeated = rng.sample(choices, 2, counts=[1, 1, 2, 1, 1, 1])
    others = rng.sample(["bed", "sofa", "chair", "bookshelf", "trash can"], 3)
    singles = [kind for kind in ("table", "cabinet", *others) if kind not in repeated][:3]
    copies = [kind for kind in dict.fromkeys(repeated) for _ in range(rng.choice((2, 2, 3)))]
    return (rng.uniform(5, 6.5), rng.uniform(5, 6.5)), ["door", "window", *singles, *copies]


def _demo_kind(name: str, size: tuple[float, float, float], colors: str) -> Kind:
    """Thin and small things are made larger, so that a few thousand points show them."""
    return KINDS[name]._replace(size=size, palette=colors, stretch=0.08)


_DEMO_KINDS = {
    "bed": _demo_kind("bed", (1.3, 1.9, 0.9), "white blue green"),
    "sofa": _demo_kind("couch", (1.7, 0.85, 0.85), "red green blue"),
    "table": _demo_kind("table", (1.2, 0.8, 0.72), "brown white black"),
    "chair": _demo_kind("chair", (0.55, 0.55, 0.95), "red yellow black blue"),
    "cabinet": _demo_kind("dresser", (0.85, 0.55, 1.0), "white green yellow"),
    "bookshelf": _demo_kind("bookshelf", (0.95, 0.42, 1.8), "brown black red"),
    "trash can": _demo_kind("trash can", (0.48, 0.48, 0.55), "green blue black"),
    "lamp": _demo_kind("lamp", (0.46, 0.46, 0.65), "yellow white red"),
    "box": _demo_kind("box", (0.48, 0.42, 0.36), "brown blue yellow"),
    "door": _demo_kind("door", (0.9, 0.25, 2.0), "brown red"),
    "window": _demo_kind("window", (1.3, 0.25, 1.0), "white black"),
}
_ON_TOP: list[Companion] = [("lamp", "on", (0, 1, 1, 1)), ("box", "on", (0, 1, 1))]

INTERIORS = Preset(
    KINDS, COMPANIONS, _plan_interior, simple=False, num_points=9216, num_sentences=4
)
DEMO = Preset(
    _DEMO_KINDS,
    {"table": _ON_TOP, "cabinet": _ON_TOP},
    _plan_demo,
    simple=True,
    num_points=4096,
    num_sentences=24,
)
