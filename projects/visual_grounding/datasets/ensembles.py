"""HAM's intra-sentence ensemble: several descriptions of a scene, joined into one."""

from collections.abc import Sequence
from statistics import fmean

import numpy as np

from ..structures import Description, Phrase
from ..text import tokenize


def draw_fusion(
    descriptions: Sequence[Description], count: int, max_tokens: int, rng: np.random.Generator
) -> Description:
    """Join up to `count` descriptions of distinct objects, as many as fit in `max_tokens`."""
    parts: list[Description] = []
    targets: set[int] = set()
    for index in rng.permutation(len(descriptions)):
        description = descriptions[index]
        if not targets.isdisjoint(description.target_ids):
            continue
        max_tokens -= len(tokenize(description.text))
        if parts and max_tokens < 0:
            break
        parts.append(description)
        targets.update(description.target_ids)
        if len(parts) == count:
            break
    return join(parts)


def join(parts: Sequence[Description]) -> Description:
    """Concatenate descriptions into one, with all their targets and shifted phrase spans."""
    phrases: list[Phrase] = []
    offset = 0
    for part in parts:
        phrases += (phrase.shifted(offset) for phrase in part.phrases or ())
        offset += len(part.text) + 1
    matching = None
    if any(part.matching_ids is not None for part in parts):
        fitting = (id_ for part in parts for id_ in part.matching_ids or part.target_ids)
        matching = tuple(dict.fromkeys(fitting))
    present = [part for part in parts if part.target_ids] or parts[:1]
    return Description(
        scene_id=parts[0].scene_id,
        text=" ".join(part.text for part in parts),
        target_ids=tuple(target for part in parts for target in part.target_ids),
        phrases=tuple(phrases) if all(part.phrases is not None for part in parts) else None,
        weight=fmean(part.weight for part in parts),
        matching_ids=matching,
        count=present[0].count if len(present) == 1 else 0,
    )
