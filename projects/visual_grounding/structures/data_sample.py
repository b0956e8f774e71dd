"""A scene's results as a `Det3DDataSample`, which evaluators, hooks and dumps receive.

`docs/extending.md` lists its fields. It holds the sentences and the truth too, so that a dump can
be scored without the data set.
"""

from collections.abc import Sequence
from dataclasses import asdict, dataclass, replace
from typing import TYPE_CHECKING, Any

import numpy as np
import torch
from mmengine.structures import InstanceData

from ..errors import InputError
from .boxes import to_depth_boxes
from .description import Description, Phrase, Sample
from .results import Detections, InputsUsed, Prediction
from .scene import Objects, Scene

if TYPE_CHECKING:
    from mmdet3d.structures import Det3DDataSample

_OBJECT_FIELDS = "ids", "labels", "classes", "boxes", "scores", "predicted_labels"


@dataclass(frozen=True, eq=False)
class SceneResult:
    """A data sample's content, in this package's types. Its scene has no points."""

    sample: Sample
    output: Prediction | Detections
    class_names: tuple[str, ...]
    has_points: np.ndarray  # (K,) bool, for each true object
    points_in_boxes: np.ndarray  # (M,) how many each of a detector's boxes holds; else empty

    @property
    def prediction(self) -> Prediction:
        if not isinstance(self.output, Prediction):
            raise InputError(
                "a detector alone answers no sentence. Its evaluator is DetectionMetric"
            )
        return self.output


def to_data_sample(
    sample: Sample, output: Prediction | Detections, class_names: Sequence[str] = ()
) -> Det3DDataSample:
    """Pack the model's output for a sample. All its tensors are on the CPU."""
    from .. import compat  # noqa: F401, I001
    from mmdet3d.structures import Det3DDataSample

    scene = sample.scene
    packed = Det3DDataSample(
        metainfo=dict(
            scene_id=scene.id,
            sentences=list(map(_sentence_record, sample.descriptions)),
            class_names=tuple(class_names),
            repeat=sample.repeat,
            moves=scene.moves,
        )
    )
    if scene.objects is not None:
        packed.gt_instances_3d = _pack_objects(scene.objects, class_names)
        packed.gt_instances_3d.has_points = _has_points(scene, scene.objects)
    if scene.detections is not None:
        packed.given_instances_3d = _pack_objects(scene.detections, class_names)
    packed.candidates = {k: v.cpu() for k, v in vars(output).items() if torch.is_tensor(v)}
    if isinstance(output, Detections):
        packed.pred_instances_3d = _pack_detections(output, scene)
    else:
        packed.pred_instances_3d = _pack_answers(output, sample.descriptions)
        packed.set_metainfo(dict(inputs_used=output.used._asdict()))
    return packed


def from_data_sample(packed: Any) -> SceneResult:
    """Unpack a `Det3DDataSample`, or the dict that an evaluator makes of one."""
    fields = packed if isinstance(packed, dict) else packed.to_dict()
    truth = fields.get("gt_instances_3d")
    scene = Scene(
        fields["scene_id"],
        objects=_unpack_objects(truth),
        detections=_unpack_objects(fields.get("given_instances_3d")),
        moves=fields["moves"],
    )
    sentences = tuple(map(_description, fields["sentences"]))
    output: Prediction | Detections
    if "inputs_used" in fields:
        tensors: dict[str, Any] = {"classes": None, **fields["candidates"]}
        output = Prediction(**tensors, used=InputsUsed(**fields["inputs_used"]))
    else:
        output = Detections(**fields["candidates"])
    return SceneResult(
        Sample(scene, sentences, np.random.default_rng(0), fields["repeat"]),
        output,
        fields["class_names"],
        np.zeros(0, bool) if truth is None else truth["has_points"],
        fields["pred_instances_3d"].get("num_points", np.zeros(0, int)),
    )


def _sentence_record(item: Description) -> dict[str, Any]:
    return asdict(item) | dict(subsets=sorted(item.subsets))


def _description(record: dict[str, Any]) -> Description:
    phrases = record["phrases"] and tuple(Phrase(**phrase) for phrase in record["phrases"])
    return replace(Description(**record), phrases=phrases, subsets=frozenset(record["subsets"]))


def _pack_objects(objects: Objects, class_names: Sequence[str]) -> InstanceData:
    """Keep `boxes` beside `bboxes_3d`, whose float32 could move an IoU across a threshold."""
    indices = {name: index for index, name in enumerate(class_names)}
    pairs = zip(objects.labels, objects.classes, strict=True)
    labels = [indices.get(name or label, indices.get(label, -1)) for label, name in pairs]
    return InstanceData(
        bboxes_3d=to_depth_boxes(torch.tensor(objects.boxes)),
        labels_3d=torch.tensor(labels, dtype=torch.long),
        **{k: v for k, v in vars(objects).items() if k in _OBJECT_FIELDS and v is not None},
    )


def _unpack_objects(fields: dict[str, Any] | None) -> Objects | None:
    if fields is None:
        return None
    return Objects(**{name: fields[name] for name in _OBJECT_FIELDS if name in fields})


def _has_points(scene: Scene, objects: Objects) -> np.ndarray:
    if scene.points is None or scene.points.object_ids is None:
        return np.ones(len(objects), bool)
    return np.isin(objects.ids, scene.points.object_ids)


def _pack_answers(prediction: Prediction, sentences: Sequence[Description]) -> InstanceData:
    scores, choices = prediction.scores.cpu().max(1)
    labels = torch.full_like(choices, -1)
    if prediction.classes is not None:
        labels = prediction.classes.cpu().expand(len(choices), -1).gather(1, choices[:, None])[:, 0]
    return InstanceData(
        bboxes_3d=to_depth_boxes(prediction.best_boxes.cpu()),
        scores_3d=scores,
        labels_3d=labels,
        texts=[item.text for item in sentences],
    )


def _pack_detections(detections: Detections, scene: Scene) -> InstanceData:
    boxes, points = detections.boxes.cpu(), scene.require_points()
    scores, labels = detections.class_scores.cpu().max(1)
    return InstanceData(
        bboxes_3d=to_depth_boxes(boxes),
        scores_3d=scores,
        labels_3d=labels,
        num_points=np.array([len(points.within(box)) for box in boxes.double().numpy()]),
    )
