"""Scores a ScanRefer submission file, without running a model."""

import warnings
from collections.abc import Iterable
from pathlib import Path

from ..datasets import ScanReferReader, SceneStore
from ..datasets.aliases import without_aliases
from ..datasets.annotations import check_object_ids
from ..errors import InputError, reading
from ..evaluation.accuracy import Outcome, Row, best_iou, summarize
from ..evaluation.submission import Key, describe_key, read_submission, sentence_key
from ..io.files import read_json
from ..io.layouts import objects_from_records
from ..structures import Description, Objects


def score_submission(
    predictions: Path, annotations: Path, objects: Path, label_map: Path
) -> dict[str, Row]:
    """Return the count and the accuracies of "overall", "unique" and "multiple".

    A sentence with no prediction is a miss. The subsets come from the annotations alone.

    Args:
        objects: The true boxes, as a layout file or a folder of prepared scenes.
    """
    boxes, sentences = read_submission(predictions), _read_sentences(annotations, label_map)
    truth = _read_true_objects(objects, {key[0] for key in sentences})
    for name, scene_objects in truth.items():
        described = [item for key, item in sentences.items() if key[0] == name]
        check_object_ids(described, scene_objects, f"{objects}, scene {name},", phrases=False)

    if boxes and boxes.keys().isdisjoint(sentences):
        raise InputError(f"{predictions}: no prediction is for a sentence of {annotations}")
    if missing := len(sentences.keys() - boxes):
        warnings.warn(f"{missing} sentences have no prediction, and count as misses", stacklevel=2)
    if unknown := len(boxes.keys() - sentences):
        warnings.warn(f"{unknown} predictions are for no sentence, and are left out", stacklevel=2)

    outcomes = []
    for key, item in sentences.items():
        targets = without_aliases(item, truth[key[0]]).target_ids
        iou = best_iou(boxes[key], targets, truth[key[0]]) if key in boxes else 0.0
        outcomes.append(Outcome(iou, item.subsets, None))
    rows = summarize(outcomes, ("unique", "multiple"), (0.25, 0.5))
    return {"overall": rows.pop("overall"), **rows}


def _read_sentences(annotations: Path, label_map: Path) -> dict[Key, Description]:
    sentences = {}
    for item in ScanReferReader(str(annotations), str(label_map)).read():
        key = sentence_key(item.scene_id, item.target_ids[0], item.key)
        if key in sentences:
            raise InputError(f"{annotations}: {describe_key(key)} appears twice")
        sentences[key] = item
    if not sentences:
        raise InputError(f"{annotations}: it has no sentences")
    return sentences


def _read_true_objects(path: Path, names: Iterable[str]) -> dict[str, Objects]:
    scenes = SceneStore(path) if path.is_dir() else read_json(path, dict)
    truth = {}
    for name in sorted(names):
        if name not in scenes:
            raise InputError(f"{path} has no scene {name}")
        if isinstance(scenes, SceneStore):
            objects = scenes.load(name).objects
        else:
            with reading(f"{path}, scene {name}"):
                objects = objects_from_records(scenes[name])
        if objects is None:
            raise InputError(f"{path}: {name} has no labels. Only the benchmark scores test scans")
        if objects.scores is not None:
            raise InputError(f"{path}: {name} has a detector's boxes, and not the true ones")
        truth[name] = objects
    return truth
