"""Explains what is wrong with what a user's own data set returned."""

from ..errors import InputError, reading
from ..structures import Sample
from .annotations import check_description, check_object_ids


def check_sample(sample: object, source: str) -> None:
    with reading(source):
        if not isinstance(sample, Sample):
            raise InputError(f"it must return a Sample, not a {type(sample).__name__}")
        points, objects = sample.scene.points, sample.scene.objects
        if points is not None and points.xyz.shape[1:] != (3,):
            raise InputError(f"xyz must be (N, 3), not {points.xyz.shape}. Give colors separately")
        if points is not None and points.colors is not None and 0 < points.colors.max() <= 1:
            raise InputError("colors must be from 0 to 255")
        if objects is not None and objects.boxes.shape != (len(objects), 6):
            raise InputError(
                f"boxes must be (K, 6), each a gravity centre and a size, not {objects.boxes.shape}"
            )
        for item in sample.descriptions:
            check_description(item)
        if objects is not None:
            check_object_ids(list(sample.descriptions), objects, sample.scene.id, phrases=False)
