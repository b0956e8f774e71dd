"""A folder of figures with an index page."""

from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

import numpy as np

from ..io.outputs import claim, own_file
from ..structures import Description, Prediction, Scene
from ..structures.boxes import box_corners
from .figure import write_scene
from .markup import render
from .picture import TARGET, TRUTH, Answer, Backdrop, Mark, phrase_mark, with_phrases
from .subject import with_subject

_PIXELS, _POINTS = 780, 50_000


class Card(NamedTuple):
    """One figure's entry on the index page."""

    file: str
    answer: Answer
    note: str


class Gallery:
    """Writes figures in named groups, such as "right" and "wrong", and a page that lists them."""

    def __init__(self, folder: str | Path, title: str, groups: Iterable[str]) -> None:
        self.folder, self.title = Path(folder), title
        self.groups: dict[str, list[Card]] = {group: [] for group in groups}
        self.index = self.folder / "index.html"
        figures = (f"{group}_{'[0-9]' * 4}.png" for group in self.groups)
        used_before = self.index.is_file() and b'_0001.png"><img' in self.index.read_bytes()
        claim(self.folder, [self.index.name, *figures], used_before)

    def add(self, group: str, scene: Scene, answer: Answer, note: str) -> None:
        cards, given = self.groups[group], scene.given
        # Numbered, because a scene's id or a sentence's key may not be a valid file name.
        cards.append(Card(f"{group}_{len(cards) + 1:04d}.png", answer, note))
        backdrop = Backdrop.of(scene.points, None if given is None else given.boxes, _POINTS)
        with own_file(self.folder / cards[-1].file) as partial:
            write_scene(backdrop, answer.marks, partial, _PIXELS)

    def write_index(self) -> Path:
        groups = {name: cards for name, cards in sorted(self.groups.items()) if cards}
        with own_file(self.index) as partial:
            partial.write_text(render("gallery.html", title=self.title, groups=groups), "utf-8")
        return self.index


def annotated(scene: Scene, item: Description) -> Answer:
    """Return a sentence's ground-truth boxes, ready to draw."""
    phrases = [
        mark for p in item.phrases or () for mark in _true_marks(scene, p.object_ids, p.span)
    ]
    return Answer(item.text, with_phrases(_true_marks(scene, item.target_ids), phrases))


def predicted(scene: Scene, item: Description, prediction: Prediction, row: int) -> Answer:
    """Return the prediction for sentence `row` and its ground-truth target, ready to draw."""
    boxes, scores = prediction.candidates(row)[0].cpu().numpy(), prediction.scores[row]
    best = Mark(box_corners(boxes[scores.argmax()]), "Answer", TARGET, score=float(scores.max()))
    phrases = []
    if prediction.phrase_scores is not None:
        for phrase, phrase_scores in zip(
            item.phrases or (), prediction.phrase_scores[row], strict=False
        ):
            if score := float(phrase_scores.max()):
                corners = box_corners(boxes[phrase_scores.argmax()])
                phrases.append(phrase_mark(corners, item.text, phrase.span, score))
    best, phrases = with_subject(item.text, best, phrases)
    return Answer(item.text, with_phrases([best, *_true_marks(scene, item.target_ids)], phrases))


def _true_marks(scene: Scene, ids: tuple[int, ...], *spans: tuple[int, int]) -> list[Mark]:
    if (objects := scene.objects) is None:
        return []
    rows = objects.rows(ids)
    return [
        Mark(box_corners(objects.boxes[row]), f"true {objects.labels[row]}", TRUTH, spans)
        for row in np.extract(rows >= 0, rows)
    ]
