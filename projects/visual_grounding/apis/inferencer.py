"""Grounds sentences in a user's scan, or among a user's objects."""

import math
import warnings
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np
import torch
from mmengine.config import Config
from mmengine.device import get_device
from torch import Tensor

from ..errors import InputError, reading
from ..structures import Description, Prediction, Sample, Scene, box_iou
from .cache import Encoded, fingerprint
from .frame import Frame
from .loading import load_model
from .objects import UserObjects, check_overlap, load_objects
from .scans import load_scan
from .sentences import read_sentences

_OPTIONS = ("up_axis", "unit", "classes", "min_score")
_SAME_OBJECT_IOU = 0.25


class GroundingInferencer:
    """Finds the objects that sentences describe. `docs/inference.md` has the result's form.

    Args:
        model: A config. Not needed with `weights`, which carry their own.
        weights: A checkpoint's path or URL.
        device: By default a GPU, if there is one.
    """

    def __init__(
        self,
        model: str | Path | Config | None = None,
        weights: str | Path | None = None,
        device: str | torch.device | None = None,
    ) -> None:
        self.model, self.estimates_normals = load_model(model, weights)
        if self.model.text_encoder is None:
            raise InputError(f"{weights or model} is a detector alone, and reads no sentences")
        with reading(f"device {device}", RuntimeError, AssertionError):
            self.model.to(device or get_device()).eval()
        self.needs = getattr(self.model.data_preprocessor, "needs", ("points",))
        self._last: Encoded | None = None

    def forget(self) -> None:
        """Drop the last scene's encoding, which is otherwise reused for that same scene."""
        self._last = None

    def __call__(
        self, inputs: Mapping[str, Any] | Sequence[Mapping[str, Any]], top_k: int = 1
    ) -> dict[str, list[dict[str, Any]]]:
        """Answer each sentence, in order, with up to `top_k` distinct objects.

        Args:
            inputs: One or several of `dict(points=path or array, text=sentence or sentences)`,
                optionally with `up_axis` ("x", "y" or "z") and `unit` ("m", "cm" or "mm").
                A model of given objects takes `objects`, with or in place of `points`.
        """
        if top_k < 1:
            raise InputError(f"top_k must be at least 1, not {top_k}")
        scans = inputs if isinstance(inputs, list | tuple) else [inputs]
        return {"predictions": [answer for scan in scans for answer in self._ground(scan, top_k)]}

    @torch.inference_mode()
    def _ground(self, inputs: Any, top_k: int) -> list[dict[str, Any]]:
        self._check_keys(inputs)
        descriptions, given = read_sentences(inputs["text"]), None
        if "objects" in self.needs:
            options = inputs.get("classes"), inputs.get("min_score")
            given = load_objects(
                inputs["objects"], self.model.data_preprocessor.reads_labels, *options
            )
        prediction, frame = self._predict(inputs, given, descriptions)
        offered = given if prediction.given else None
        return [
            self._answer(item, prediction, row, frame, offered, top_k)
            for row, item in enumerate(descriptions)
        ]

    def _answer(
        self,
        item: Description,
        prediction: Prediction,
        row: int,
        frame: Frame,
        given: UserObjects | None,
        top_k: int,
    ) -> dict[str, Any]:
        boxes, classes = prediction.candidates(row)
        boxes, scores = boxes.cpu().double(), prediction.scores[row].cpu()

        def describe(index: int, score: Tensor) -> dict[str, Any]:
            found = (
                frame.restore(boxes[index].numpy())
                if given is None
                else given.describe(index, frame)
            )
            found["score"] = score.item()
            if classes is not None:
                found.setdefault("label", self.model.classes[classes[index]])
            return found

        # Only a detector repeats an object. A given chair may well overlap a given table.
        detected = given is None or given.objects.scores is not None
        best = _distinct(boxes, scores, top_k, _SAME_OBJECT_IOU if detected else math.inf)
        phrases = [
            {"text": item.text[slice(*span)], "span": list(span), **describe(index, score)}
            for span, index, score in _phrase_choices(item, prediction, row)
        ]
        objects = [describe(index, scores[index]) for index in best]
        return {"text": item.text, "objects": objects, "phrases": phrases}

    def _predict(
        self, inputs: Mapping[str, Any], given: UserObjects | None, texts: tuple[Description, ...]
    ) -> tuple[Prediction, Frame]:
        """Encode the scene, unless it is the last one and nothing has changed."""
        preprocessor, rng = self.model.data_preprocessor, np.random.default_rng(0)
        points = inputs["points"] if "points" in self.needs else None
        options = inputs.get("up_axis") or "z", inputs.get("unit") or "m"
        key = fingerprint(self.model, points, given, (options, self.estimates_normals))
        encoded = self._last
        if encoded is not None and encoded.key == key and hasattr(preprocessor, "queries"):
            queries = preprocessor.queries([Sample(encoded.scene, texts, rng)])
        else:
            scene, frame = self._scene(points, given, *options)
            batch = preprocessor([Sample(scene, texts, rng)], False)
            encoding, queries = self.model.encode(batch["scenes"]), batch["queries"]
            self._last = encoded = Encoded(key, replace(scene, points=None), frame, encoding)
        return self.model.predict(encoded.encoding, queries)[0], encoded.frame

    def _check_keys(self, inputs: Any) -> None:
        needs = self.needs
        keys = (
            {k for k, v in inputs.items() if v is not None}
            if isinstance(inputs, Mapping)
            else set()
        )
        if "objects" in keys and "objects" not in needs:
            raise InputError("this model detects objects in points, and takes no given objects")
        if not {*needs, "text"} <= keys <= {"points", "objects", "text", *_OPTIONS}:
            raise InputError(
                f"for this model, inputs must be a dict of {' and '.join([*needs, 'text'])}, "
                f"and maybe {', '.join(_OPTIONS)}"
            )

    def _scene(
        self, source: Any, given: UserObjects | None, up_axis: str, unit: str
    ) -> tuple[Scene, Frame]:
        if given is not None and source is None:
            with reading(given.name):
                frame = Frame.fit(given.extent(), up_axis, unit, None)
            return Scene("scan", detections=given.in_frame(frame)), frame

        points, frame = load_scan(source, up_axis, unit, may_turn=given is None)
        if points.colors is None and "color" in self.model.data_preprocessor.features:
            warnings.warn("The scan has no colours, which this model relies on", stacklevel=2)
        if self.estimates_normals:
            # A mesh's normals differ from the estimates that this model has learned from.
            points = replace(points, normals=None)
        if given is None:
            return Scene("scan", points), frame
        objects = given.in_frame(frame)
        check_overlap(points, objects, given.name)
        return Scene("scan", points, detections=objects), frame


def _phrase_choices(
    item: Description, prediction: Prediction, row: int
) -> Iterator[tuple[tuple[int, int], int, Tensor]]:
    """Yield each phrase's span, best candidate and score, unless the text encoder cut it off."""
    if prediction.phrase_scores is not None:
        for phrase, scores in zip(item.phrases or (), prediction.phrase_scores[row], strict=False):
            if scores.any():
                yield phrase.span, int(scores.argmax()), scores.max()


def _distinct(boxes: Tensor, scores: Tensor, count: int, max_iou: float) -> list[int]:
    """Take the best boxes, passing over those that repeat one already taken."""
    remaining, taken = scores.argsort(descending=True, stable=True), list[int]()
    while len(remaining) and len(taken) < count:
        best, remaining = remaining[0], remaining[1:]
        taken.append(int(best))
        remaining = remaining[box_iou(boxes[remaining], boxes[best]) < max_iou]
    return taken
