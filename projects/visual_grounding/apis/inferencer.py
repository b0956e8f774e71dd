"""Grounds sentences in a user's scan."""

import warnings
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np
import torch
from mmengine.config import Config
from mmengine.device import get_device
from torch import Tensor

from ..errors import InputError, reading
from ..structures import Description, Sample, Scene, box_iou, tokenize
from ..structures.tokens import MAX_TOKENS
from .loading import load_model
from .scans import load_scan

_INPUT_KEYS = ("points", "text", "up_axis", "unit")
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
        with reading(f"device {device}", RuntimeError, AssertionError):
            self.model.to(device or get_device()).eval()

    def __call__(
        self, inputs: Mapping[str, Any] | Sequence[Mapping[str, Any]], top_k: int = 1
    ) -> dict[str, list[dict[str, Any]]]:
        """Answer each sentence, in order, with up to `top_k` distinct objects.

        Args:
            inputs: One or several of `dict(points=path or array, text=sentence or sentences)`,
                optionally with `up_axis` ("x", "y" or "z") and `unit` ("m", "cm" or "mm").
        """
        if top_k < 1:
            raise InputError(f"top_k must be at least 1, not {top_k}")
        scans = inputs if isinstance(inputs, list | tuple) else [inputs]
        return {"predictions": [answer for scan in scans for answer in self._ground(scan, top_k)]}

    @torch.inference_mode()
    def _ground(self, inputs: Any, top_k: int) -> list[dict[str, Any]]:
        keys = set(inputs) if isinstance(inputs, Mapping) else set()
        if not {"points", "text"} <= keys <= set(_INPUT_KEYS):
            raise InputError("inputs must be a dict of points and text, and maybe up_axis and unit")
        texts = _sentences(inputs["text"])
        points, frame = load_scan(
            inputs["points"], inputs.get("up_axis", "z"), inputs.get("unit", "m")
        )
        if points.colors is None and "color" in self.model.data_preprocessor.features:
            warnings.warn("The scan has no colours, which this model relies on", stacklevel=2)
        if self.estimates_normals:
            # A mesh's normals differ from the estimates that this model has learned from.
            points = replace(points, normals=None)
        descriptions = tuple(Description("scan", text) for text in texts)
        sample = Sample(Scene("scan", points), descriptions, np.random.default_rng(0))
        (prediction,) = self.model.test_step([sample])

        boxes, classes = prediction.boxes.cpu().double(), prediction.classes.tolist()
        answers = []
        for text, scores in zip(texts, prediction.scores.cpu(), strict=True):
            objects = [
                frame.restore(boxes[index].numpy())
                | {"score": scores[index].item(), "label": self.model.classes[classes[index]]}
                for index in _distinct(boxes, scores, top_k)
            ]
            answers.append({"text": text, "objects": objects, "phrases": []})
        return answers


def _sentences(text: Any) -> list[str]:
    texts = [text] if isinstance(text, str) else text
    if not isinstance(texts, list | tuple) or not texts:
        raise InputError("text must be a sentence, or a list of at least one")
    for number, sentence in enumerate(texts, 1):
        if not isinstance(sentence, str) or not any(map(str.isalnum, sentence)):
            raise InputError(f"sentence {number} has no words: {sentence!r}")
        if len(tokenize(sentence)) > MAX_TOKENS:
            raise InputError(f"sentence {number} is over the limit of {MAX_TOKENS} tokens")
    return list(texts)


def _distinct(boxes: Tensor, scores: Tensor, count: int) -> list[int]:
    """Take the best boxes, passing over those that repeat one already taken."""
    remaining, taken = scores.argsort(descending=True, stable=True), list[int]()
    while len(remaining) and len(taken) < count:
        best, remaining = remaining[0], remaining[1:]
        taken.append(int(best))
        remaining = remaining[box_iou(boxes[remaining], boxes[best]) < _SAME_OBJECT_IOU]
    return taken
