"""Predicted labels for the ground-truth objects, which a model reads instead of the true ones."""

from dataclasses import replace
from pathlib import Path

from ..errors import InputError, reading
from ..io.detections import check_labels
from ..io.files import parse_id, read_json
from ..structures import Objects


class PredictedLabels:
    """Reads `id` and `label` from a layout file."""

    def __init__(self, path: str | Path) -> None:
        self.path, self.labels = path, {}
        for name, records in read_json(path, dict).items():
            with reading(f"{path}, scene {name}", AttributeError):
                check_labels(records)
                self.labels[name] = {parse_id(item["id"]): item["label"] for item in records}

    def attach(self, objects: Objects, scene_id: str) -> Objects:
        labels, ids = self.labels.get(scene_id, {}), objects.ids.tolist()
        if missing := [id_ for id_ in ids if id_ not in labels]:
            raise InputError(f"{self.path} has no label for object {missing[0]} of {scene_id}")
        return replace(objects, predicted_labels=tuple(labels[id_] for id_ in ids))
