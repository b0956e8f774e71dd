"""Compares a model's answers with the true objects."""

import numpy as np

from ..structures import Prediction, Sample
from .accuracy import Outcome, PhraseOutcome, best_iou, chance_of_target
from .assignment import assign_box

_ROUNDING = 0.01  # metres, by which a layout file's boxes may differ from the prepared scan's


def among_true_boxes(sample: Sample, prediction: Prediction) -> bool:
    return prediction.used.candidates and sample.scene.detections is None


def shown_truth(sample: Sample, prediction: Prediction) -> tuple[bool, bool]:
    """Tell whether the model read the true boxes, and whether the true labels.

    This goes by content, as what a config calls `detections` may be the true objects.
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
    """Tell for each sentence whether this is a later pass, in which its target was taken away."""
    return [
        sample.repeat > 0
        and item.context_ids is not None
        and set(item.target_ids).isdisjoint(item.context_ids)
        for item in sample.descriptions
    ]


def judge(sample: Sample, prediction: Prediction, assign: str | None = None) -> list[Outcome]:
    true_boxes = among_true_boxes(sample, prediction)
    objects = sample.scene.require_objects()
    shape = len(sample.descriptions), -1, -1
    boxes = prediction.boxes.cpu().expand(shape).numpy()

    def fit(row: int, choice: int, ids: tuple[int, ...]) -> float:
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
                    iou=fit(row, choice, phrase.object_ids) if score > 0 else 0.0,
                    of_target=not set(phrase.object_ids).isdisjoint(item.target_ids),
                    chance=len(context.intersection(phrase.object_ids)) / len(context),
                )
                for phrase, score, choice in zip(item.phrases, scores, choices, strict=False)
            )
        iou, chance = fit(row, target, item.target_ids), chance_of_target(item)
        outcomes.append(Outcome(iou, item.subsets, chance, phrases, sample.repeat))
    return outcomes
