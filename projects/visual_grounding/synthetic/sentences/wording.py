"""Turns cues into sentences.

While a sentence is built, markup such as `<3,7:the chairs>` ties a phrase to its objects' rows.
"""

import re
from dataclasses import dataclass, field
from random import Random

from ...structures import Phrase
from . import grammar
from .colors import shade
from .cues import Cue, CueFinder
from .lexicon import noun, plural
from .relations import RoomRelations

_MENTION = re.compile(r"<([\d,]*):([^>]*)>")
_SLOT = re.compile(r"\b(?:A|B|V|NTH)\b|SIDE")
_NUMBERS = ("two", "three", "four", "five", "six")
_ORDINALS = ("(second|second|2nd)", "(third|third|3rd)", "(fourth|4th)")
_QUALIFIERS = ("carrying", "under", "on", "near")


@dataclass
class Draft:
    """The parts of one sentence about a target."""

    room: RoomRelations
    target: int
    rng: Random
    describing: bool
    views: list[str] = field(default_factory=list)
    adjectives: list[str] = field(default_factory=list)
    complements: list[str] = field(default_factory=list)
    clauses: list[str] = field(default_factory=list)

    def __post_init__(self) -> None:
        self.noun = noun(self.room.labels[self.target], self.rng)

    def add(self, cue: Cue) -> None:
        """Word a cue at random as an adjective, a complement or a clause of its own."""
        kind, draw = cue.kind, self.rng.random()
        if kind in grammar.VIEWS:
            if kind != "in a row" or self.rng.random() < (0.1 if self.describing else 0.6):
                self.views.append(self._fill(grammar.VIEWS[kind], cue))
            # The value ends in rank 0 for the outermost object, and in "e" for "middle".
            kind = {"0": "outer", "e": "middle"}.get(cue.value[-1], "inner")
        wording = grammar.WORDINGS[kind]
        if wording.before and draw < (0.2 if kind in ("outer", "corner", "on wall") else 0.7):
            self.adjectives.insert(0, self._fill(wording.before, cue))
        elif wording.clause and draw > (0.8 if self.describing else 0.92):
            self.clauses.append(self._fill(wording.clause, cue))
        else:
            self.complements.append(self._fill(wording.after, cue))

    def text(self) -> tuple[str, tuple[Phrase, ...]]:
        body = self._description() if self.describing else self._request()
        for view in self.views:
            first = self.rng.random() < 0.75
            body = f"{view}(,|,|,||.) {body}" if first else f"{body}(,||) {view}"
        if self.rng.random() < (0.3 if self.describing else 0.03):
            subject = f"(it|it|{mark([self.target], f'the {self.noun}')})"
            aside = re.sub(r"^it\b", subject, self._expand(grammar.ASIDES))
            self.clauses.insert(self.rng.randrange(len(self.clauses) + 1), aside)
        ending = "." if self.describing else "(.|)"
        return unmark(
            grammar.expand(". ".join([body, *self.clauses]) + ending, self.rng), self.room
        )

    def _request(self) -> str:
        """Word it as in Nr3D, where one player tells another which object to choose."""
        draw, same_class = self.rng.random(), self.room.same_class[self.target]
        tail = "( and |, | |. it is |, and is )".join(self.complements)
        if tail and draw < 0.15:
            return (
                f"{self._target('(the|the|this|this|the correct)')} (is|is|is|you want is) {tail}"
            )
        if not tail.startswith(("with", "that ", "which ", "having")):
            tail = tail and f"(|||that is |that is |that's |which is |located ){tail}"
        if 1 < len(same_class) <= 6 and draw > 0.9:
            group = mark(same_class, f"{self._count(same_class)} {plural(self.noun)}")
            choice = mark([self.target], " ".join(["the", *self.adjectives, "one"]))
            return f"(there are {group}(.|,)|(out |)of the {group},) {grammar.PICK}{choice} {tail}"
        return f"{grammar.PICK}{self._target('(the|the|the|the|the|the|the|the||a)')} {tail}"

    def _description(self) -> str:
        """Word it as in ScanRefer: what the object is, and then where it is."""
        if self.rng.random() < 0.25:
            self.adjectives.insert(self.rng.randrange(len(self.adjectives) + 1), grammar.SHAPES)
        subject = f"(it|it|it|it|{mark([self.target], f'(the|the|this) {self.noun}')})"
        first, *rest = [_predicate(complement) for complement in self.complements] or [""]
        more = "".join(
            f"(. {subject}|. {subject}|. {subject}| and) {complement}" for complement in rest
        )
        if first.startswith("is") and self.rng.random() < 0.07:
            return f"{self.complements[0]}(,|) (is|there is|sits) {self._target('a')}{more}"
        if first and self.rng.random() < 0.35:
            return f"{self._target('(the|the|the|this|a)')} {first}{more}"
        joined = (
            f"(. {subject} {first}|. {subject} {first}|. {subject} {first}| {self.complements[0]})"
            if first
            else ""
        )
        return f"{grammar.INTRODUCE} {self._target('(a|a|a|a|the)')}{joined}{more}"

    def _target(self, article: str) -> str:
        return mark([self.target], " ".join([article, *self.adjectives, self.noun]))

    def _expand(self, pattern: str) -> str:
        return grammar.expand(pattern, self.rng)

    def _fill(self, pattern: str, cue: Cue) -> str:
        """Expand a pattern of the grammar, and fill in the cue's anchors and value."""

        def word(slot: re.Match[str]) -> str:
            if slot[0] in "AB":
                return self._anchor(cue.anchors["AB".index(slot[0])], cue.needs_qualifier)
            if slot[0] == "V":
                return shade(cue.value, self.rng)
            side, rank = cue.value.split()
            return side if slot[0] == "SIDE" else _ORDINALS[int(rank) - 1]

        return _SLOT.sub(word, self._expand(pattern))

    def _anchor(self, rows: list[int], needs_qualifier: bool) -> str:
        """Return the marked noun phrase for an anchor."""
        room, rng = self.room, self.rng
        is_target_class = rows[0] in room.same_class[self.target]
        name = self.noun if is_target_class else noun(room.labels[rows[0]], rng)
        if self.describing and not is_target_class and rng.random() < 0.15:
            name = f"{grammar.SHAPES} {name}"
        if len(rows) > 1:
            return mark(rows, f"(the|the|the {self._count(rows)}) {plural(name)}")
        article = "(another|the other)" if is_target_class else "(the|the|the|the|a)"
        if needs_qualifier and (qualified := self._qualified(rows[0], name)):
            return qualified
        if room.colors is not None and rng.random() < (0.9 if needs_qualifier else 0.12):
            name = f"{shade(room.colors[rows[0]], rng)} {name}"
        return mark(rows, f"{article} {name}")

    def _qualified(self, row: int, name: str) -> str | None:
        """Tell an anchor apart from others of its class, as in "the desk under the window"."""
        finder = CueFinder(
            self.room, [row, *(r for r in self.room.same_class[row] if r != row)], self.rng
        )
        if self.rng.random() < 0.3 and (cue := finder.extreme("largest", "smallest")):
            return mark([row], f"the {grammar.WORDINGS[cue.kind].before} {name}")
        for kind in self.rng.sample(_QUALIFIERS, 2):
            cue = finder.related(kind)
            if cue and len(cue.fits) == 1 and cue.anchors != ([self.target],):
                complement = self._fill(
                    grammar.WORDINGS[kind].after, cue._replace(needs_qualifier=False)
                )
                return f"{mark([row], f'the {name}')} {complement}"
        return None

    def _count(self, rows: list[int]) -> str:
        word = _NUMBERS[len(rows) - 2] if len(rows) <= 6 else "many"
        return f"({word}|{word}|{len(rows)})"


def _predicate(complement: str) -> str:
    """Add a verb: "on the bed" becomes "is on the bed", and "with a lamp" "has a lamp"."""
    having = re.sub(r"^(?:with(?! its)|that has|which has|having) ", "has ", complement)
    return f"is {grammar.POSED}{complement}" if having == complement else having


def mark(rows: list[int], text: str) -> str:
    return f"<{','.join(map(str, rows))}:{text}>"


def unmark(marked: str, room: RoomRelations) -> tuple[str, tuple[Phrase, ...]]:
    """Remove the markup. Return the text, and each phrase's span and object ids."""
    tidy = re.sub(r" +(?=[ .,])|(?<=:) +", "", marked).strip()
    text, phrases, parts = "", [], _MENTION.split(re.sub(r"\ba (?=[aeiou])", "an ", tidy))
    for before, rows, mention in zip(parts[::3], parts[1::3], parts[2::3], strict=False):
        text += before + mention
        ids = tuple(room.ids[int(row)] for row in rows.split(",") if row)
        phrases.append(Phrase((len(text) - len(mention), len(text)), ids))
    return text + parts[-1], tuple(phrases)
