"""Chooses how each box of one of the inferencer's predictions is drawn."""

from collections.abc import Callable, Mapping
from typing import Any

import numpy as np

from ..status import in_words
from .picture import GUESS, MUTED, TARGET, Answer, Mark, phrase_mark, with_phrases
from .subject import with_subject


def prediction_answer(
    record: Mapping[str, Any], enter: Callable[[np.ndarray], np.ndarray]
) -> Answer:
    """Mark the matches, the phrases and the runners-up. `enter` maps to the model's frame."""
    text, status, matches = record["text"], record["status"], record["matches"]

    def mark(item: Mapping[str, Any], color: str, role: str) -> Mark:
        corners = enter(np.array(item["corners"]))
        return Mark(corners, item["label"], color, (), item["score"], role, color == GUESS)

    role = "Candidate" if status == "ambiguous" else "Answer"
    marks = [mark(item, TARGET, role) for item in matches]
    matched = [item["corners"] for item in matches]
    for rank, item in enumerate(record["objects"], 1):
        if item["corners"] not in matched:
            marks.append(
                mark(item, MUTED, f"#{rank}") if marks else mark(item, GUESS, "Best guess")
            )

    phrases = [
        phrase_mark(enter(np.array(item["corners"])), text, tuple(item["span"]), item["score"])
        for item in record["phrases"]
    ]
    if marks:
        marks[0], phrases = with_subject(text, marks[0], phrases)
    verdict = in_words(status, len(matches))
    return Answer(text, with_phrases(marks, phrases), status=status, verdict=verdict)
