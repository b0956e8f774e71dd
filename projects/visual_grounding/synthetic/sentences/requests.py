"""Writes requests as people put them to a robot. Any number of objects may fit one, or none."""

import cmath
from dataclasses import dataclass, field
from random import Random

import numpy as np

from ...structures import Description, Objects
from . import request_grammar as wording
from .conditions import ConditionFinder
from .cues import Cue, sample_cue
from .everyday import OTHER_LABELS, PURPOSES, SYNONYMS, is_called, main_name
from .grammar import expand
from .lexicon import UNNAMED, plural
from .relations import RoomRelations
from .wording import Draft, mark, unmark

_COMMON_NAMES = sorted({*map(main_name, SYNONYMS), *(x for p in PURPOSES for x in p[0])})
_COUNT_WORDS = (
    "(the two|the two|both|both of the|two|the 2|the pair of)",
    "(the three|the three|all three|three|the 3)",
    "(the four|all four|four|the 4)",
    "(the five|all five|five)",
    "(the six|all six|six)",
)
# How often each sort of condition is tried.
_CONDITIONS = {"none": 24, "related": 26, "ranked": 12, "color": 6, "cue": 10, "speaker": 22}
_MAX_ATTEMPTS = 30


def write_requests(
    scene_id: str, objects: Objects, count: int, rng: np.random.Generator
) -> list[Description]:
    """Write up to `count` commands, questions and wishes, each with all the objects that fit."""
    room, random = RoomRelations(objects, rng), Random(int(rng.integers(2**63)))
    if not room.salience.any():
        return []
    attempts = (_Request(room, random).write(scene_id) for _ in range(_MAX_ATTEMPTS * count))
    return [item for _, item in zip(range(count), filter(None, attempts), strict=False)]


@dataclass
class _Request:
    """One attempt at a request. It is given up if people would disagree on the answer."""

    room: RoomRelations
    rng: Random
    fits: list[int] = field(default_factory=list)
    count: int = 1  # as in `Description`
    speaker: tuple[complex, complex] | None = None  # a position and a direction

    def write(self, scene_id: str) -> Description | None:
        if self.rng.random() < 0.12:
            self._place_speaker()
        pattern = self._by_purpose() if self.rng.random() < 0.13 else self._by_name()
        if pattern is None:
            return None
        text, phrases = unmark(expand(pattern, self.rng), self.room)
        ids, viewpoint = tuple(self.room.ids[row] for row in self.fits), None
        if self.speaker is not None:
            position, facing = self.speaker[0] + self.room.middle, self.speaker[1]
            viewpoint = position.real, position.imag, facing.real, facing.imag
        return Description(
            scene_id,
            text,
            ids,
            phrases=phrases,
            matching_ids=ids,
            count=self.count,
            viewpoint=viewpoint,
        )

    def _by_purpose(self) -> str | None:
        rng = self.rng
        # Most are about something that the room has.
        for _ in range(rng.choice((1, 12, 12, 12))):
            labels, actions, *complaints = rng.choice(PURPOSES)
            groups = [self._rows_called(label) for label in labels]
            if any(groups):
                break
        self.fits = sorted({row for group in groups for row in group or ()})
        if not self.fits and None in groups:
            return None
        if complaints and rng.random() < 0.25:
            return (
                f"{rng.choice(complaints[0])}(||.|!|, help|, where should i go?|, what can i use?)"
            )
        verb, space, rest = rng.choice(actions).partition(" ")
        doing = f"{verb.removesuffix('e') if len(verb) > 3 else verb}ing{space}{rest}"
        pattern = expand(wording.PURPOSE, rng).replace("DOING", doing).replace(" '", "'")
        return pattern.replace("DO", verb + space + rest)

    def _by_name(self) -> str | None:
        room, rng = self.room, self.rng
        weights = [
            (s > 0) / len(rows) ** 0.6
            for s, rows in zip(room.salience, room.same_class, strict=True)
        ]
        (row,) = rng.choices(range(len(weights)), weights)
        name = room.labels[row]
        if is_missing := rng.random() < 0.11:
            name = rng.choice(rng.choice((_COMMON_NAMES, _COMMON_NAMES, OTHER_LABELS)))
        if (draw := rng.random()) < 0.35:
            name = rng.choice(SYNONYMS.get(name, [name]))
        elif draw < 0.5 and name.split()[-1] in ("chair", "table", "cabinet", "door", "bin"):
            name = name.split()[-1]
        if (group := self._rows_called(name)) is None or bool(group) == is_missing:
            return None

        self.count = rng.choices((1, 0, 2, 3), (62, 30, 5, 3) if len(group) > 1 else (92, 7, 1, 0))[
            0
        ]
        draft = Draft(room, row, rng, describing=False)
        draft.noun = name
        # A missing thing borrows a condition that another object meets.
        if (fits := self._add_condition(draft, group or room.same_class[row])) is None:
            return None
        self.fits = [] if is_missing else fits
        if self.count != 1 and 2 <= len(fits) <= 6 and (self.count or rng.random() < 0.25):
            self.count = len(fits)
        elif self.count != 1:
            self.count = 0
        return self._word(draft)

    def _add_condition(self, draft: Draft, group: list[int]) -> list[int] | None:
        """Add a random condition to the draft, and return the rows that meet it."""
        rng, finder = self.rng, ConditionFinder(self.room, group, self.rng)
        (sort,) = rng.choices(list(_CONDITIONS), list(_CONDITIONS.values()))
        cue: Cue | None
        match sort:
            case "none":
                return group
            case "related":
                kind = rng.choice(
                    ("near", "near", "near", "on", "on", "on", "under", "above", "at", "carrying")
                )
                cue = finder.related(kind, unmet=rng.random() < 0.22)
            case "ranked":
                self.count = self.count or 1
                cue = finder.ranked(rng.choice(("nearest", "nearest", "farthest")), self.count)
            case "color":
                cue = finder.colored(unmet=rng.random() < 0.4)
            case "cue":
                self.count = 1
                others = [row for row in group if row != draft.target]
                cue = sample_cue(self.room, [draft.target, *others], False, rng)
                # With a speaker, "on the left" is from there.
                self.speaker = None
            case _:
                return self._add_speaker_condition(draft, finder)
        if cue is not None:
            draft.add(cue)
        return None if cue is None else cue.fits

    def _add_speaker_condition(self, draft: Draft, finder: ConditionFinder) -> list[int] | None:
        kind = self.rng.choice([*wording.FROM_SPEAKER, "left", "right", "nearest"])
        after, before = wording.FROM_SPEAKER[kind]
        self.count = (self.count or 1) if before else min(self.count, 1)
        position, facing = self._place_speaker()
        cue = finder.from_speaker(kind, position, facing, self.count)
        if cue is None or (not cue.fits and self.rng.random() < 0.6):
            return None
        if before and self.rng.random() < 0.35:
            draft.adjectives.append(before)
        else:
            draft.complements.append(after)
        return cue.fits

    def _word(self, draft: Draft) -> str:
        rng, name = self.rng, draft.noun
        frames = {wording.COMMAND: 9.0, wording.ASKING: 3, "X": 4}
        if self.count == 1:
            frames |= {wording.TWO_STEPS: 2.5, wording.IS_THERE: 0.7}
        elif not self.count:
            frames |= {wording.HOW_MANY: 2}
        (frame,) = rng.choices(list(frames), list(frames.values()))
        article = "(the|the|the|the|the|the|the|the|my|that|a|)"
        if frame == wording.IS_THERE:
            article = "a"
        elif not self.count and frame != wording.HOW_MANY and rng.random() < 0.2:
            article = "(every|every|each)"
        elif self.count != 1:
            article = _COUNT_WORDS[self.count - 2] if self.count else wording.ALL
            article, name = article * (frame != wording.HOW_MANY), plural(name)
        tail = "".join(f" {_linked(text, self.count == 1)}" for text in draft.complements)
        thing = mark(self.fits, " ".join([article, *draft.adjectives, name])) + tail
        text = expand(frame, rng).replace("X", "\0").replace("Y", self._other_object())
        if self.count != 1:
            text = text.replace("is \0", "are \0").replace("where's", "where are")
        views = "".join(f"{view}, " for view in draft.views)
        return ". ".join([views + text.replace("\0", thing), *draft.clauses])

    def _other_object(self) -> str:
        (row,) = self.rng.choices(range(len(self.room.labels)), self.room.salience.tolist())
        return mark(self.room.same_class[row], f"the {self.room.labels[row]}")

    def _rows_called(self, name: str) -> list[int] | None:
        verdicts = [label not in UNNAMED and is_called(label, name) for label in self.room.labels]
        rows = [row for row, verdict in enumerate(verdicts) if verdict]
        # A loose name, such as "desk" for a table, gives way to an exact one.
        return None if None in verdicts and not rows else rows

    def _place_speaker(self) -> tuple[complex, complex]:
        positions, rng = self.room.positions, self.rng
        x, y = (
            rng.uniform(values.min(), values.max()) for values in (positions.real, positions.imag)
        )
        self.speaker = 0.9 * complex(x, y), cmath.exp(1j * rng.uniform(0, 7))
        return self.speaker


def _linked(complement: str, is_one: bool) -> str:
    """Sometimes put "that is" before a complement."""
    if complement.startswith(("with", "that ", "which ", "having")):
        return complement
    return f"(||||||||{"that is |which is |that's " if is_one else 'that are '}){complement}"
