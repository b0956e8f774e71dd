"""Writes sentences like human annotators', some of which fit more than one object."""

from random import Random

import numpy as np

from ...structures import Description, Objects
from .cues import Cue, CueFinder, sample_cue
from .lexicon import UNNAMED
from .relations import RoomRelations
from .wording import Draft

_MAX_CUES, _MAX_ATTEMPTS = 3, 24
_LOOSELY_USED = "near", "near", "left", "right", "front", "behind", "across", "under", "on"


def write_natural_sentences(
    scene_id: str, objects: Objects, count: int, rng: np.random.Generator, describing: float = 0.4
) -> list[Description]:
    """Write sentences, or none if no object has a name.

    Args:
        describing: The fraction that describe an object, as in ScanRefer, and so may fit others.
            The rest tell it apart from the others of its class, as in Nr3D.
    """
    room, random = RoomRelations(objects, rng), Random(int(rng.integers(2**63)))
    named = np.array([label not in UNNAMED for label in room.labels])
    if not named.any():
        return []
    counts = np.array([len(same_class) for same_class in room.same_class])
    salience = named * room.sizes.max(1).clip(0.2, 0.6) / np.maximum(counts / 5, 1)
    # Target weights, to identify and to describe. Identifying favours objects with distractors.
    weights = (salience * np.where(counts > 1, 1, 0.06)).tolist(), salience.tolist()
    descriptions = []
    for describes in (rng.random(count) < describing).tolist():
        (target,) = random.choices(range(len(named)), weights[describes])
        draft = Draft(room, target, random, describes)
        remaining = _add_cues(draft)
        text, phrases = draft.text()
        distractors = tuple(room.ids[row] for row in remaining[1:])
        descriptions.append(
            Description(
                scene_id,
                text,
                (room.ids[target],),
                phrases=phrases,
                distractor_ids=distractors,
                matching_ids=(room.ids[target], *distractors),
            )
        )
    return descriptions


def _add_cues(draft: Draft) -> list[int]:
    """Add cues that rule out distractors. Return the target's row and those that remain."""
    room, rng, target = draft.room, draft.rng, draft.target
    group, used_topics = (
        [target, *(row for row in room.same_class[target] if row != target)],
        set[object](),
    )
    if draft.describing and rng.random() < 0.55 and (color := CueFinder(room, group, rng).color()):
        draft.add(color)
    fewest = rng.choice((1, 1, 2) if draft.describing else (1, 1, 1, 1, 2))
    most, num_cues = max(fewest, rng.choice((1, 2, 2))) if draft.describing else _MAX_CUES, 0
    for _ in range(_MAX_ATTEMPTS):
        if num_cues >= most or (num_cues >= fewest and len(group) == 1):
            break
        cue = sample_cue(room, group, draft.describing, rng)
        if cue is None:
            continue
        if used_topics & (topics := {cue.kind, *map(min, cue.anchors)}):
            continue
        helps = len(cue.fits) < len(group) or len(group) == 1
        if helps or rng.random() < (0.4 if draft.describing else 0.06):
            draft.add(cue)
            group, used_topics, num_cues = cue.fits, used_topics | topics, num_cues + 1
    # People's descriptions are often a little off, and still mean their object.
    if draft.describing and rng.random() < 0.15:
        neighbor = int(np.argsort(room.gaps[target])[rng.randrange(min(6, len(room.ids)))])
        if neighbor != target and room.salience[neighbor]:
            draft.add(Cue(rng.choice(_LOOSELY_USED), group, ([neighbor],)))
    return group
