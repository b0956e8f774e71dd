"""Sr3D++, rebuilt from the labels that Sr3D's templates were filled with."""

import re
from collections import defaultdict
from collections.abc import Sequence

from ...errors import InputError
from ...structures import Phrase


def template_phrases(
    text: str, target: tuple[str, int], anchors: Sequence[tuple[str, int]]
) -> tuple[Phrase, ...]:
    """Mark each mention of the target's and the anchors' (label, id), without its article."""
    anchor_ids = defaultdict(list)
    for label, id_ in anchors:
        anchor_ids[label.lower()].append(id_)
    target_label = target[0].lower()
    # Longest first, so that "table" does not take the start of "table lamp".
    labels = sorted({target_label, *anchor_ids}, key=len, reverse=True)
    pattern = rf"\b(?:the|an?|this|with) ({'|'.join(map(re.escape, labels))})(?!\w)"

    # The target opens the main clause. Before it may stand "facing the front of the anchor,".
    main_clause, phrases, seen_target = text.find(",") + 1, [], False
    for match in re.finditer(pattern, text, re.IGNORECASE):
        label = match[1].lower()
        if label == target_label and not seen_target and match.start() >= main_clause:
            phrases.append(Phrase(match.span(1), (target[1],)))
            seen_target = True
        elif label in anchor_ids:
            phrases.append(Phrase(match.span(1), tuple(anchor_ids[label])))
    mentioned = {id_ for phrase in phrases for id_ in phrase.object_ids}
    for label, id_ in (target, *anchors):
        if id_ not in mentioned:
            raise InputError(f"{text!r} does not mention the {label} as Sr3D's templates do")
    return tuple(phrases)
