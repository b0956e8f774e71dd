"""Joins remarks into sentences. Until the end, `<3,7:the chairs>` marks a mention of two rows."""

import re
from dataclasses import dataclass, field
from random import Random

from ...structures import Phrase
from . import grammar
from .colors import shade
from .lexicon import noun, plural
from .relations import Survey
from .remarks import Observer, Remark

_MENTION = re.compile(r"<([\d,]+):([^>]*)>")
_SLOT = re.compile(r"\b(?:A|B|V|NTH)\b|SIDE")
_NUMBERS = ("two", "three", "four", "five", "six")
_ORDINALS = ("(second|second|2nd)", "(third|third|3rd)", "(fourth|4th)")
_QUALIFIERS = ("carrying", "under", "on", "near")


@dataclass
class Draft:
    """The parts of one sentence about a target."""

    room: Survey
    target: int
    rng: Random
    describing: bool
    views: list[str] = field(default_factory=list)
    adjectives: list[str] = field(default_factory=list)
    complements: list[str] = field(default_factory=list)
    clauses: list[str] = field(default_factory=list)

    def __post_init__(self) -> None:
        self.noun = noun(self.room.labels[self.target], self.rng)

    def add(self, remark: Remark) -> None:
        kind, draw = remark.kind, self.rng.random()
        if kind in grammar.VIEWS:
            if kind != "in a row" or self.rng.random() < (0.1 if self.describing else 0.6):
                self.views.append(self._fill(grammar.VIEWS[kind], remark))
            kind = {"0": "outer", "e": "middle"}.get(remark.value[-1], "inner")
        wording = grammar.WORDINGS[kind]
        if wording.before and draw < (0.2 if kind in ("outer", "corner", "on wall") else 0.7):
            self.adjectives.insert(0, self._fill(wording.before, remark))
        elif wording.clause and draw > (0.8 if self.describing else 0.92):
            self.clauses.append(self._fill(wording.clause, remark))
        else:
            self.complements.append(self._fill(wording.after, remark))

    def text(self) -> tuple[str, tuple[Phrase, ...]]:
        body = self._description() if self.describing else self._request()
        for view in self.views:
            first = self.rng.random() < 0.75
            body = f"{view}(,|,|,||.) {body}" if first else f"{body}(,||) {view}"
        if self.rng.random() < (0.2 if self.describing else 0.03):
            self.clauses.append(grammar.ASIDES)
        ending = "." if self.describing else "(.|)"
        return unmark(
            grammar.expand(". ".join([body, *self.clauses]) + ending, self.rng), self.room
        )

    def _request(self) -> str:
        """As one player tells another which of several objects to choose."""
        draw, kin = self.rng.random(), self.room.kin[self.target]
        said = "( and |, | |. it is |, and is )".join(self.complements)
        if said and draw < 0.15:
            return (
                f"{self._target('(the|the|this|this|the correct)')} (is|is|is|you want is) {said}"
            )
        if not said.startswith(("with", "that ", "which ", "having")):
            said = said and f"(|||that is |that is |that's |which is |located ){said}"
        if 1 < len(kin) <= 6 and draw > 0.9:
            group = mark(kin, f"{self._count(kin)} {plural(self.noun)}")
            choice = mark([self.target], " ".join(["the", *self.adjectives, "one"]))
            return f"(there are {group}(.|,)|(out |)of the {group},) {grammar.PICK}{choice} {said}"
        return f"{grammar.PICK}{self._target('(the|the|the|the|the|the|the|the||a)')} {said}"

    def _description(self) -> str:
        """As someone says what an object is, and then where."""
        if self.rng.random() < 0.25:
            self.adjectives.insert(self.rng.randrange(len(self.adjectives) + 1), grammar.SHAPES)
        again = f"(it|it|it|it|{mark([self.target], f'(the|the|this) {self.noun}')})"
        first, *rest = [_predicate(said) for said in self.complements] or [""]
        more = "".join(f"(. {again}|. {again}|. {again}| and) {said}" for said in rest)
        if first and self.rng.random() < 0.35:
            return f"{self._target('(the|the|the|this|a)')} {first}{more}"
        joined = (
            f"(. {again} {first}|. {again} {first}|. {again} {first}| {self.complements[0]})"
            if first
            else ""
        )
        return f"{grammar.INTRODUCE} {self._target('(a|a|a|a|the)')}{joined}{more}"

    def _target(self, article: str) -> str:
        return mark([self.target], " ".join([article, *self.adjectives, self.noun]))

    def _expand(self, pattern: str) -> str:
        return grammar.expand(pattern, self.rng)

    def _fill(self, pattern: str, remark: Remark) -> str:
        def word(slot: re.Match[str]) -> str:
            if slot[0] in "AB":
                return self._anchor(remark.anchors["AB".index(slot[0])], remark.singled_out)
            if slot[0] == "V":
                return shade(remark.value, self.rng)
            side, rank = remark.value.split()
            return side if slot[0] == "SIDE" else _ORDINALS[int(rank) - 1]

        return _SLOT.sub(word, self._expand(pattern))

    def _anchor(self, rows: list[int], singled_out: bool) -> str:
        room, rng = self.room, self.rng
        is_kin = rows[0] in room.kin[self.target]
        name = self.noun if is_kin else noun(room.labels[rows[0]], rng)
        if len(rows) > 1:
            return mark(rows, f"(the|the|the {self._count(rows)}) {plural(name)}")
        article = "(another|the other)" if is_kin else "(the|the|the|the|a)"
        if singled_out and (qualified := self._qualified(rows[0], name)):
            return qualified
        if room.colors is not None and rng.random() < (0.9 if singled_out else 0.12):
            name = f"{shade(room.colors[rows[0]], rng)} {name}"
        return mark(rows, f"{article} {name}")

    def _qualified(self, row: int, name: str) -> str | None:
        """Tell an anchor from its namesakes, as in "the desk under the window"."""
        observer = Observer(
            self.room, [row, *(r for r in self.room.kin[row] if r != row)], self.rng
        )
        if self.rng.random() < 0.3 and (remark := observer.extreme("largest", "smallest")):
            return mark([row], f"the {grammar.WORDINGS[remark.kind].before} {name}")
        for kind in self.rng.sample(_QUALIFIERS, 2):
            remark = observer.related(kind)
            if remark and len(remark.fits) == 1 and remark.anchors != ([self.target],):
                said = self._fill(grammar.WORDINGS[kind].after, remark._replace(singled_out=False))
                return f"{mark([row], f'the {name}')} {said}"
        return None

    def _count(self, rows: list[int]) -> str:
        word = _NUMBERS[len(rows) - 2] if len(rows) <= 6 else "many"
        return f"({word}|{word}|{len(rows)})"


def _predicate(complement: str) -> str:
    having = re.sub(r"^(?:with(?! its)|that has|which has|having) ", "has ", complement)
    return f"is {grammar.POSED}{complement}" if having == complement else having


def mark(rows: list[int], text: str) -> str:
    return f"<{','.join(map(str, rows))}:{text}>"


def unmark(marked: str, room: Survey) -> tuple[str, tuple[Phrase, ...]]:
    tidy = re.sub(r" +(?=[ .,])|(?<=:) +", "", marked).strip()
    text, phrases, parts = "", [], _MENTION.split(re.sub(r"\ba (?=[aeiou])", "an ", tidy))
    for before, rows, mention in zip(parts[::3], parts[1::3], parts[2::3], strict=False):
        text += before + mention
        ids = tuple(room.ids[int(row)] for row in rows.split(","))
        phrases.append(Phrase((len(text) - len(mention), len(text)), ids))
    return text + parts[-1], tuple(phrases)
