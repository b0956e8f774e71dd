"""A hook that visualises predictions during testing."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from mmengine.dist import master_only
from mmengine.hooks import Hook
from mmengine.runner import Runner

from ..errors import InputError
from ..evaluation.judging import among_true_boxes, judge
from ..registry import HOOKS
from ..structures import Prediction, Sample, from_data_sample


@HOOKS.register_module()
class GalleryHook(Hook):
    """Writes figures of right and wrong answers, and an `index.html`. `--show-dir` adds it.

    In a distributed test, it draws only rank 0's scenes.

    Args:
        per_scene: The maximum number of figures per scene, for right and for wrong answers each.
        limit: The same maximum for the whole test.
        min_iou: The IoU at which a detected box counts as correct.
        score_thr: Leave out the answers that score below it.
    """

    def __init__(
        self,
        out_dir: str,
        per_scene: int = 2,
        limit: int = 60,
        min_iou: float = 0.25,
        score_thr: float = 0.0,
    ) -> None:
        self.out_dir, self.per_scene, self.limit, self.min_iou = out_dir, per_scene, limit, min_iou
        self.score_thr = score_thr

    @master_only
    def before_test(self, runner: Runner) -> None:
        # Imported here, so that training does not load matplotlib.
        from ..visualization.gallery import Gallery

        if runner.cfg.model.get("text_encoder") is None:
            raise InputError("--show-dir draws answers, and a detector alone gives none")
        title = f"Answers of {runner.cfg.get('load_from')}"
        self.gallery = Gallery(self.out_dir, title, ("right", "wrong", "unlabelled"))

    @master_only
    def after_test_iter(
        self,
        runner: Runner,
        batch_idx: int,
        data_batch: Sequence[Sample],
        outputs: Sequence[Any],
    ) -> None:
        for sample, output in zip(data_batch, outputs, strict=True):
            if sample.repeat == 0:
                self._draw(sample, from_data_sample(output).prediction)

    @master_only
    def after_test(self, runner: Runner) -> None:
        runner.logger.info(f"Open {self.gallery.write_index()}")

    def _draw(self, sample: Sample, prediction: Prediction) -> None:
        from ..visualization.gallery import predicted

        scene, drawn = sample.scene, Counter[str]()
        true_boxes = among_true_boxes(sample, prediction)
        outcomes = judge(sample, prediction) if scene.objects else None
        # In random order, because annotation files group the sentences by object.
        for row in sample.rng.permutation(len(sample.descriptions)).tolist():
            if prediction.scores[row].max() < self.score_thr:
                continue
            item, group, note = sample.descriptions[row], "unlabelled", scene.id
            if outcomes is not None:
                group = "right" if outcomes[row].iou >= self.min_iou else "wrong"
                note += "" if true_boxes else f", IoU {outcomes[row].iou:.2f}"
            if drawn[group] < self.per_scene and len(self.gallery.groups[group]) < self.limit:
                drawn[group] += 1
                self.gallery.add(group, scene, predicted(scene, item, prediction, row), note)
