"""Resolves the duplicate ids of objects that were labelled twice, as in scene0217_00."""

from dataclasses import replace

from ..structures import Description, Objects


def main_ids(objects: Objects | None) -> dict[int, int]:
    """Map each alias to its object's id."""
    if objects is None or objects.aliases is None:
        return {}
    pairs = zip(objects.ids.tolist(), objects.aliases, strict=True)
    return {alias: id_ for id_, aliases in pairs for alias in aliases}


def without_aliases(item: Description, objects: Objects | None) -> Description:
    """Make a sentence refer to each object by its main id."""
    if not (main := main_ids(objects)):
        return item

    def resolve(ids: tuple[int, ...]) -> tuple[int, ...]:
        return tuple(dict.fromkeys(main.get(id_, id_) for id_ in ids))

    targets, distractors, phrases = resolve(item.target_ids), item.distractor_ids, item.phrases
    return replace(
        item,
        target_ids=targets,
        annotated_id=item.target_ids[0] if targets and item.target_ids[0] in main else None,
        matching_ids=item.matching_ids and resolve(item.matching_ids),
        distractor_ids=distractors
        and tuple(id_ for id_ in resolve(distractors) if id_ not in targets),
        phrases=phrases and tuple(replace(p, object_ids=resolve(p.object_ids)) for p in phrases),
    )
