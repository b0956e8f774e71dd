"""The line above a result table, which says how the test was run."""

from collections.abc import Iterable, Sequence
from typing import Any

from ..structures import Prediction, Sample
from .judging import shown_truth


def describe_inputs(sample: Sample, prediction: Prediction) -> str:
    """Say whether the model's boxes and labels were the ground truth."""
    true_boxes, true_labels = shown_truth(sample, prediction)
    inputs = (
        f"{'true' if true_boxes and prediction.used.candidates else 'detected'} boxes "
        f"with {'true' if true_labels else 'predicted'} labels"
    )
    if true_boxes and not prediction.used.candidates:
        inputs += ", by a model that is shown the true boxes"
    return inputs


def format_title(
    inputs: Iterable[str],
    dataset_meta: dict[str, Any] | None,
    identifies: bool,
    num_seeds: int,
    notes: Sequence[str] = (),
) -> str:
    """Join each scene's `describe_inputs` with the data set's protocol and the metric's notes.

    Args:
        identifies: The answers are ground-truth objects, so any limit on their number applies.
    """
    meta = dataset_meta or {}
    parts = [f"Grounding on {' and on '.join(dict.fromkeys(inputs))}", *meta.get("protocols", ())]
    if identifies:
        parts += meta.get("candidate_limits", ())
    if num_seeds > 1:
        parts.append(f"mean of {num_seeds} seeds")
    return ", ".join([*parts, *notes, "in per cent"])
