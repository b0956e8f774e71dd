"""Writes sentences as loose as people's: some fit more than one object."""

from random import Random

import numpy as np

from ...structures import Description, Objects
from .lexicon import UNNAMED
from .relations import Survey
from .remarks import Observer, draw_remark
from .wording import Draft

_MAX_REMARKS, _MAX_ATTEMPTS = 3, 24


def write_natural_sentences(
    scene_id: str, objects: Objects, count: int, rng: np.random.Generator, describing: float = 0.4
) -> list[Description]:
    """Write sentences, or none if no object has a name.

    Args:
        describing: The share that describe an object, as in ScanRefer, and so may fit others. The
            rest pick one out from its kind, as in Nr3D.
    """
    room, random = Survey(objects, rng), Random(int(rng.integers(2**63)))
    named = np.array([label not in UNNAMED for label in room.labels])
    if not named.any():
        return []
    counts = np.array([len(kin) for kin in room.kin])
    notice = named * room.sizes.max(1).clip(0.2, 0.6) / np.maximum(counts / 5, 1)
    weights = (notice * np.where(counts > 1, 1, 0.06)).tolist(), notice.tolist()
    descriptions = []
    for describes in (rng.random(count) < describing).tolist():
        (target,) = random.choices(range(len(named)), weights[describes])
        draft = Draft(room, target, random, describes)
        left = _add_remarks(draft)
        text, phrases = draft.text()
        rivals = tuple(room.ids[row] for row in left[1:])
        descriptions.append(
            Description(scene_id, text, (room.ids[target],), phrases=phrases, distractor_ids=rivals)
        )
    return descriptions


def _add_remarks(draft: Draft) -> list[int]:
    """Narrow down the target's kind, and return those that are left."""
    room, rng, target = draft.room, draft.rng, draft.target
    group, said = [target, *(row for row in room.kin[target] if row != target)], set[object]()
    if draft.describing and rng.random() < 0.55 and (color := Observer(room, group, rng).color()):
        draft.add(color)
    fewest = rng.choice((1, 1, 2) if draft.describing else (1, 1, 1, 1, 2))
    most, made = max(fewest, rng.choice((1, 2, 2))) if draft.describing else _MAX_REMARKS, 0
    for _ in range(_MAX_ATTEMPTS):
        if made >= most or (made >= fewest and len(group) == 1):
            break
        remark = draw_remark(room, group, draft.describing, rng)
        if remark is None:
            continue
        if said & (topics := {remark.kind, *map(min, remark.anchors)}):
            continue
        helps = len(remark.fits) < len(group) or len(group) == 1
        if helps or rng.random() < (0.4 if draft.describing else 0.06):
            draft.add(remark)
            group, said, made = remark.fits, said | topics, made + 1
    return group
