"""Grounding accuracy as an MMEngine metric."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from mmengine.logging import print_log

from ..errors import InputError
from ..registry import METRICS
from ..structures import SceneResult
from .accuracy import Outcome, summarize
from .assignment import RULES
from .base import SceneMetric
from .judging import among_true_boxes, judge, targets_withheld
from .rows import SentenceRow, sentence_rows, write_rows
from .table import format_tables
from .title import describe_inputs, format_title


@dataclass(frozen=True, slots=True)
class _SceneScore:
    outcomes: list[Outcome]
    identifies: bool  # answers are ground-truth objects, so no IoU threshold applies
    protocol: str
    withheld_pass: int | None  # the pass's number, if its targets were hidden
    rows: list[SentenceRow]  # empty unless they are to be written
    num_targets: list[int]  # of each labelled sentence; empty after the first pass


@METRICS.register_module()
class GroundingMetric(SceneMetric[Any]):
    """The accuracies of ScanRefer, ReferIt3D and PhraseRefer that apply to the model and data.

    Among ground-truth objects, the answer must be the target. A detected box must reach an IoU
    threshold with it. The metric logs tables, and returns fractions under keys such as
    `grounding/overall/acc@0.25`.

    Any one of several targets is right. With no target, the answer must be "absent".

    Args:
        subsets: The subsets to report, besides "overall".
        assign: Answer with the true object that is nearest the detected box by "center", or that
            overlaps it most by "iou". These are HAM's ways to identify without aggregation.
        per_sentence: A CSV file to write, with a row for each sentence.
    """

    default_prefix = "grounding"

    def __init__(
        self,
        subsets: Sequence[str] = ("unique", "multiple"),
        thresholds: Sequence[float] = (0.25, 0.5),
        collect_device: str = "cpu",
        prefix: str | None = None,
        assign: str | None = None,
        out_dir: str | None = None,
        per_sentence: str | None = None,
    ) -> None:
        if assign not in (None, *RULES):
            raise InputError(f"assign must be None, {' or '.join(RULES)}, not {assign!r}")
        super().__init__(collect_device, prefix, out_dir)
        self.per_sentence = per_sentence
        self.subsets, self.thresholds, self.assign = subsets, thresholds, assign

    def compute_metrics(self, results: list[_SceneScore]) -> dict[str, float]:
        withheld = {scene.withheld_pass for scene in results}
        outcomes = [o for scene in results for o in scene.outcomes if o.repeat not in withheld]
        rows = summarize(outcomes, self.subsets, None if results[0].identifies else self.thresholds)
        print_log(f"{self._title(results, outcomes)}\n{format_tables(rows)}", "current")
        if self.per_sentence is not None:
            kept = [row for scene in results for row in scene.rows if row.repeat not in withheld]
            write_rows(kept, Path(self.per_sentence), self.thresholds[0])
            print_log(f"Wrote {len(kept)} rows to {self.per_sentence}", "current")
        return {f"{name}/{key}": value for name, row in rows.items() for key, value in row.items()}

    def score_scene(self, result: SceneResult) -> Any:
        sample, prediction = result.sample, result.prediction
        if sample.scene.objects is None:
            raise InputError(f"scene {sample.scene.id} has no labels to score against")
        identifies = among_true_boxes(sample, prediction)
        assign = None if identifies else self.assign
        protocol = describe_inputs(sample, prediction)
        if assign:
            protocol += f", assigned to true boxes by {RULES[assign]}"
        outcomes = judge(sample, prediction, assign)
        withheld = sample.repeat if any(targets_withheld(sample)) else None
        rows = [] if self.per_sentence is None else sentence_rows(sample, prediction, outcomes)
        counted = sample.descriptions if sample.repeat == 0 else ()
        sizes = [len(item.target_ids) for item in counted if item.is_labelled]
        return _SceneScore(outcomes, identifies or bool(assign), protocol, withheld, rows, sizes)

    def _title(self, results: list[_SceneScore], outcomes: list[Outcome]) -> str:
        """Describe the evaluation protocol, for the line above the table."""
        sizes, notes = [size for scene in results for size in scene.num_targets], []
        if absent := sizes.count(0):
            notes.append(f"{absent} sentences with no target")
        if several := sum(size > 1 for size in sizes):
            notes.append(f"{several} sentences where any of several targets is right")
        inputs, num_seeds = (r.protocol for r in results), len({o.repeat for o in outcomes})
        return format_title(inputs, self.dataset_meta, results[0].identifies, num_seeds, notes)
