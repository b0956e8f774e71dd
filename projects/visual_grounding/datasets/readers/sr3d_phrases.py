"""Sr3D++, rebuilt from the labels that Sr3D's templates were filled with."""

import re
from collections import defaultdict
from collections.abc import Sequence

from ...errors import InputError
from ...structures import Phrase

_BEFORE_LABEL = re.compile(r"\b(?:the|an?|this|with) ", re.IGNORECASE)


def template_phrases(
    text: str, target: tuple[str, int], anchors: Sequence[tuple[str, int]]
) -> tuple[Phrase, ...]:
    """Mark each mention of the target's and the anchors' (label, id), without its article."""
    text = text.replace("\N{NO-BREAK SPACE}", " ")
    anchor_ids = defaultdict(list)
    for label, id_ in anchors:
        anchor_ids[label.lower()].append(id_)
    target_label = target[0].lower()
    # Longest first, so that "table" does not take the start of "table lamp".
    labels = sorted({target_label, *anchor_ids}, key=len, reverse=True)

    # The target starts the main clause, which may follow "facing the front of the anchor,".
    main_clause, phrases, seen_target = text.find(",") + 1, [], False
    for start in (match.end() for match in _BEFORE_LABEL.finditer(text)):
        label = next((label for label in labels if _occurs_at(label, text, start)), "")
        span = start, start + len(label)
        if label == target_label and not seen_target and start >= main_clause:
            phrases.append(Phrase(span, (target[1],)))
            seen_target = True
        elif label in anchor_ids:
            phrases.append(Phrase(span, tuple(anchor_ids[label])))
    mentioned = {id_ for phrase in phrases for id_ in phrase.object_ids}
    for label, id_ in (target, *anchors):
        if id_ not in mentioned:
            raise InputError(f"{text!r} does not mention the {label} as Sr3D's templates do")
    return tuple(phrases)


def _occurs_at(label: str, text: str, start: int) -> bool:
    end = start + len(label)
    return text[start:end].lower() == label and not text[end : end + 1].isalnum()
