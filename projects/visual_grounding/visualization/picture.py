"""The containers that every output format draws from. Coordinates are in the model's frame."""

from collections.abc import Iterator, Sequence
from colorsys import hls_to_rgb
from dataclasses import dataclass, field, replace
from itertools import combinations, count

import numpy as np

from ..markdown import printable
from ..ops.normals import estimate_normals
from ..structures import Points
from ..structures.boxes import box_corners

# From Okabe and Ito's palette, which stays distinct for the colour-blind.
TARGET, TRUTH, MUTED = "#d55e00", "#009e73", "#777777"
OUTLINE = "#b0b0b0"  # of given objects
GUESS = "#5f6b7a"  # of the best guess, when nothing fits the sentence
PHRASE_COLORS = (
    *("#0072b2", "#b5519c", "#b8860b", "#3aa0dc", "#5b3a9e"),
    *("#6b7d00", "#8c1d40", "#00606b", "#7a4a1e", "#1f2fd0"),
)
MIN_PHRASE_SCORE = 0.25  # a phrase's box that scores lower is shown as a guess
# A box's 12 edges: the pairs of `box_corners` whose indices differ in one bit.
EDGES = np.array([(a, b) for a, b in combinations(range(8), 2) if (a ^ b).bit_count() == 1])
_GREY, _HEAD_HEIGHT = 190, 2.0


@dataclass(frozen=True, eq=False)
class Mark:
    """A box to draw, with its label, its colour and the text spans that refer to it."""

    corners: np.ndarray  # (8, 3)
    name: str
    color: str
    spans: tuple[tuple[int, int], ...] = ()
    score: float | None = None
    role: str = ""  # such as "Answer" or "#2"
    is_guess: bool = False  # drawn dashed

    def caption(self) -> str:
        role = f"{self.role}: " if self.role else ""
        score = "" if self.score is None else f" {self.score:.2f}"
        return role + printable(self.name, 32) + score


@dataclass(frozen=True, eq=False)
class PoaMap:
    """The phrase-object alignment map: each marked object's attention over the tokens."""

    marks: list[Mark]
    tokens: list[str]
    weights: np.ndarray  # (marks, tokens + 1); [NoObj] is the last column


@dataclass(frozen=True, eq=False)
class Answer:
    """A sentence and the boxes to draw for it. The first mark is the target."""

    text: str
    marks: list[Mark]
    poa: PoaMap | None = None
    status: str | None = None  # "found", "ambiguous" or "absent"
    verdict: str | None = None  # the status, as a sentence
    warning: str | None = None

    def segments(self) -> Iterator[tuple[str, Mark | None]]:
        """Cut the text into runs, each with its box or None."""
        done, spans = 0, ((span, mark) for mark in self.marks for span in mark.spans)
        for (start, end), mark in sorted(spans, key=lambda item: (item[0], item[1].color)):
            if start >= done:
                yield self.text[done:start], None
                yield self.text[start:end], mark
                done = end
        yield self.text[done:], None


@dataclass(frozen=True, eq=False)
class Backdrop:
    """A scan without its ceiling, or else the outlines of a layout."""

    xyz: np.ndarray  # (N, 3)
    colors: np.ndarray  # (N, 3) uint8
    normals: np.ndarray  # (N, 3) towards the middle of the room
    outlines: np.ndarray = field(default_factory=lambda: np.zeros((0, 8, 3)))

    @staticmethod
    def of(points: Points | None, boxes: np.ndarray | None, max_points: int) -> Backdrop:
        if points is None:
            assert boxes is not None
            nothing = np.zeros((0, 3))
            return Backdrop(nothing, nothing.astype(np.uint8), nothing, box_corners(boxes))
        drawn = np.random.default_rng(0).permutation(len(points))[:max_points]
        # Searching for neighbours in the scan's own order makes better use of the cache.
        in_order, places = np.unique(drawn, return_inverse=True)
        shown, normals = points.take(drawn), estimate_normals(points, points.xyz[in_order])[places]
        rows = (shown.xyz[:, 2] < points.floor() + _HEAD_HEIGHT) | (normals[:, 2] > -0.6)
        colors = np.full(shown.xyz.shape, _GREY, np.uint8) if shown.colors is None else shown.colors
        return Backdrop(shown.xyz[rows], colors[rows], normals[rows])

    def shaded(self) -> np.ndarray:
        """Return colours under a soft light, which shows the shape of what has one colour."""
        light = abs(self.normals @ [0.3, 0.5, 0.81])[:, None]
        return (self.colors * (0.8 + 0.3 * light)).clip(0, 255).astype(np.uint8)

    def extent(self) -> np.ndarray:
        """Return the (2, 3) lowest and highest coordinates."""
        xyz = np.vstack([self.xyz, self.outlines.reshape(-1, 3)])
        return np.array([xyz.min(0), xyz.max(0)])


def phrase_colors() -> Iterator[str]:
    """Yield as many different colours as are needed, none of them near the target's orange."""
    yield from PHRASE_COLORS
    for step in count(1):
        # Steps of the golden ratio spread the hues evenly, however many are taken.
        rgb = hls_to_rgb(0.17 + 0.78 * (step * 0.618034 % 1), 0.27 + 0.07 * (step % 3), 0.6)
        yield "#" + bytes(round(255 * value) for value in rgb).hex()


def phrase_mark(corners: np.ndarray, text: str, span: tuple[int, int], score: float) -> Mark:
    """Return the mark of a predicted phrase. `with_phrases` gives it its colour."""
    is_guess = score < MIN_PHRASE_SCORE
    return Mark(corners, text[slice(*span)], "", (span,), score, "Guess" * is_guess, is_guess)


def with_phrases(marks: Sequence[Mark], phrases: Sequence[Mark]) -> list[Mark]:
    """Add a coloured mark for each phrase, after the targets and before the other marks.

    A phrase whose box coincides with a target's, or with an earlier phrase's, is merged into it.
    A guess is not, as it would then look like a find.
    """
    targets = [mark for mark in marks if mark.color == marks[0].color]
    joined, colors = list(targets), phrase_colors()
    for phrase in phrases:
        same = (
            row
            for row, mark in enumerate(joined)
            if coincide(mark.corners, phrase.corners) and not (mark.is_guess or phrase.is_guess)
        )
        if (row := next(same, None)) is None:
            joined.append(replace(phrase, color=next(colors)))
        else:
            joined[row] = replace(joined[row], spans=joined[row].spans + phrase.spans)
    return [*joined, *(mark for mark in marks if mark not in targets)]


def coincide(first: np.ndarray, second: np.ndarray) -> bool:
    """Whether two boxes' corners are close, for the size of the first."""
    return bool(abs(first - second).max() <= 0.3 * np.ptp(first, axis=0).max())
