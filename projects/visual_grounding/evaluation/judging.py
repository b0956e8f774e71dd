"""Compares a model's answers with the true objects."""

from ..structures import Prediction, Sample
from .accuracy import Outcome, PhraseOutcome, best_iou, chance_of_target
from .assignment import assign_box


def among_true_boxes(sample: Sample, prediction: Prediction) -> bool:
    return prediction.given and sample.scene.detections is None


def judge(sample: Sample, prediction: Prediction, assign: str | None = None) -> list[Outcome]:
    true_boxes = among_true_boxes(sample, prediction)
    objects = sample.scene.objects
    assert objects is not None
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
