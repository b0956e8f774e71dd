"""Compares a model's predictions with the ground truth."""

import numpy as np

from ..structures import Prediction, Sample
from .accuracy import Outcome, PhraseOutcome, best_iou, chance_of_target
from .assignment import assign_box
from .matches import is_absent

_ROUNDING = 0.01  # metres, by which a layout file's boxes may differ from the prepared scan's


def among_true_boxes(sample: Sample, prediction: Prediction) -> bool:
    """Whether the model chose among the ground-truth boxes, and not among detected ones."""
    return prediction.used.candidates and sample.scene.detections is None


def shown_truth(sample: Sample, prediction: Prediction) -> tuple[bool, bool]:
    """Return whether the model was given the ground-truth boxes, and the ground-truth labels.

    It compares the boxes themselves, because a config's `detections` may be the ground truth.
    """
    objects, given = sample.scene.objects, sample.scene.detections
    boxes = prediction.used.boxes or prediction.used.candidates
    if given is None:
        predicted = objects is not None and objects.predicted_labels
        return boxes, prediction.used.labels and not predicted
    if not objects or not given:
        return False, False
    same_box = (abs(given.boxes[:, None] - objects.boxes) <= _ROUNDING).all(2)
    if not same_box.any(1).all():
        return False, False
    same_label = np.char.lower(given.labels)[:, None] == np.char.lower(objects.labels)
    return boxes, prediction.used.labels and bool((same_box & same_label).any(1).all())


def targets_withheld(sample: Sample) -> list[bool]:
    """Return for each sentence whether its target was hidden, as `HideTargetClass` does."""
    return [
        sample.repeat > 0
        and bool(item.target_ids)
        and item.context_ids is not None
        and set(item.target_ids).isdisjoint(item.context_ids)
        for item in sample.descriptions
    ]


def judge(sample: Sample, prediction: Prediction, assign: str | None = None) -> list[Outcome]:
    """Score each sentence of a sample. `assign` is a rule of `assign_box`, or None to use IoU."""
    true_boxes = among_true_boxes(sample, prediction)
    objects = sample.scene.require_objects()
    shape = len(sample.descriptions), -1, -1
    boxes = prediction.boxes.cpu().expand(shape).numpy()

    def overlap(row: int, choice: int, ids: tuple[int, ...]) -> float:
        if true_boxes:
            return float(objects.ids[choice] in ids)
        if assign:
            context = sample.descriptions[row].context_ids
            return float(assign_box(boxes[row, choice], objects, context, assign) in ids)
        return best_iou(boxes[row, choice], ids, objects)

    targets, outcomes = prediction.scores.argmax(1).tolist(), []
    for row, (item, target) in enumerate(zip(sample.descriptions, targets, strict=True)):
        phrases = None
        if item.phrases and prediction.phrase_scores is not None:
            scores, choices = (part.tolist() for part in prediction.phrase_scores[row].max(1))
            context = set(item.context_ids or objects.ids.tolist())
            phrases = tuple(
                PhraseOutcome(
                    iou=overlap(row, choice, phrase.object_ids) if score > 0 else 0.0,
                    of_target=not set(phrase.object_ids).isdisjoint(item.target_ids),
                    chance=len(context.intersection(phrase.object_ids)) / len(context),
                )
                for phrase, score, choice in zip(item.phrases, scores, choices, strict=False)
                if phrase.object_ids  # no choice could be right for a thing that is not there
            )
        if item.matching_ids == ():
            iou = float(is_absent(prediction.scores[row]))
        else:
            iou = overlap(row, target, item.target_ids)
        outcomes.append(Outcome(iou, item.subsets, chance_of_target(item), phrases, sample.repeat))
    return outcomes
