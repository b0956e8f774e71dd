"""Grounds sentences in a user's scan, or among a user's objects."""

import warnings
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

import torch
from mmengine.config import Config
from mmengine.device import get_device

from ..datasets.detections import empty_boxes
from ..datasets.scans import Frame, load_scan
from ..errors import InputError, reading
from ..structures import Candidates, Description, Encoding, Queries, Scene
from .answers import Reply, reply
from .cache import Encoded, fingerprint
from .draws import Votes, can_vote, default_draws, encode_draws
from .loading import load_model
from .objects import UserObjects, load_objects
from .output import check_output, write_output
from .sentences import as_sample, read_sentences, warn_of_unknown_words

_OPTIONS = ("up_axis", "unit", "classes", "min_score")
_SENTENCES_AT_ONCE = 256
Output = str | Path


class GroundingInferencer:
    """Finds the objects that sentences describe. `docs/inference.md` has the result's form.

    Args:
        model: A config. Not needed with `weights`, which carry their own.
        weights: A checkpoint's path or URL.
        device: By default a GPU, if there is one.
        draws: How many draws of the points vote on each box. By default it is 1 for a model of
            the paper's size, and up to 48 for a small one.
    """

    def __init__(
        self,
        model: str | Path | Config | None = None,
        weights: str | Path | None = None,
        device: str | torch.device | None = None,
        draws: int | None = None,
    ) -> None:
        self.model, self.estimates_normals = load_model(model, weights)
        if self.model.text_encoder is None:
            raise InputError(
                f"{weights or 'this model'} is a detector alone, and reads no sentences"
            )
        with reading(f"device {device}", RuntimeError, AssertionError):
            self.model.to(device or get_device()).eval()
        self.needs = getattr(self.model.data_preprocessor, "needs", ("points",))
        self.draws = default_draws(self.model) if draws is None else draws
        if self.draws < 1 or (self.draws > 1 and not can_vote(self.model)):
            raise InputError("draws must be at least 1, and can be more only for a plain detector")
        self._last: Encoded | None = None

    def forget(self) -> None:
        """Drop the last scene's encoding, which is otherwise reused for that same scene."""
        self._last = None

    def __call__(
        self,
        inputs: Mapping[str, Any] | Sequence[Mapping[str, Any]],
        top_k: int = 1,
        out: Output | Sequence[Output] = (),
    ) -> dict[str, list[dict[str, Any]]]:
        """Answer each sentence, in order, with up to `top_k` distinct objects.

        Args:
            inputs: One or several of `dict(points=path or array, text=sentence or sentences)`,
                optionally with `up_axis` (such as "y" or "-z") and `unit` (such as "mm").
                A model of given objects takes `objects`, with or in place of `points`.
            out: Files to write for one scene, each a .json, .html, .png, .pdf or .ply.
        """
        scans: Sequence[Any] = inputs if isinstance(inputs, list | tuple) else [inputs]
        predictions: list[dict[str, Any]] = []
        paths = [Path(item).expanduser() for item in ([out] if isinstance(out, Output) else out)]
        if paths and len(scans) != 1:
            raise InputError("out takes the answers about one scene")
        for scan in scans:
            self._check_keys(scan, "text")
            # Before the scan, which takes longer to find fault with.
            sentences = _check_question(scan["text"], top_k)
            for path in paths:
                check_output(path, len(sentences), [scan.get("points"), scan.get("objects")])
            encoded = self.encode(scan)
            replies = self._reply(encoded, sentences, top_k)
            for path in paths:
                write_output(self, encoded, replies, path)
            predictions += (item.record for item in replies)
        return {"predictions": predictions}

    @torch.inference_mode()
    def encode(self, inputs: Mapping[str, Any]) -> Encoded:
        """Read and encode a scene, unless it is the last one and nothing has changed."""
        self._check_keys(inputs)
        preprocessor, given = self.model.data_preprocessor, None
        if "objects" in self.needs:
            choice = inputs.get("classes"), inputs.get("min_score")
            given = load_objects(inputs["objects"], preprocessor.reads_labels, *choice)
        points = inputs["points"] if "points" in self.needs else None
        options = inputs.get("up_axis"), inputs.get("unit")
        key = fingerprint(self.model, points, given, (options, self.estimates_normals, self.draws))
        if self._last is None or self._last.key != key:
            scene, frame = self._scene(points, given, *options)
            self._last = Encoded(key, scene, frame, given, *self._encode(scene))
        # The same boxes may have come with other ids.
        return self._last._replace(given=given)

    def reply(self, encoded: Encoded, text: str | Sequence[str], top_k: int = 1) -> list[Reply]:
        """Answer sentences about an encoded scene."""
        return self._reply(encoded, _check_question(text, top_k), top_k)

    @torch.inference_mode()
    def _reply(
        self, encoded: Encoded, descriptions: tuple[Description, ...], top_k: int
    ) -> list[Reply]:
        warn_of_unknown_words(descriptions, self.model.text_encoder)
        encoding, replies = encoded.encoding, list[Reply]()
        scored = len(encoding.boxes) if isinstance(encoding, Candidates) else 1
        for start in range(0, len(descriptions), _SENTENCES_AT_ONCE):
            part = descriptions[start : start + _SENTENCES_AT_ONCE]
            draws = self.model.predict(encoding, self.queries(encoded, part, scored))
            replies += (
                reply(item, draws, row, encoded, self.model.classes, top_k)
                for row, item in enumerate(part)
            )
        return replies

    def queries(
        self, encoded: Encoded, descriptions: tuple[Description, ...], draws: int = 1
    ) -> Queries:
        """Put the sentences to each of the first so many draws."""
        preprocessor = self.model.data_preprocessor
        samples = [as_sample(encoded.scene, descriptions)] * draws
        if hasattr(preprocessor, "queries"):
            return preprocessor.queries(samples)
        return preprocessor(samples, False)["queries"]

    def _encode(self, scene: Scene) -> tuple[Encoding, Votes | None]:
        if self.draws > 1:
            return encode_draws(self.model, scene, self.draws)
        batch = self.model.data_preprocessor([as_sample(scene)], False)
        return self.model.encode(batch["scenes"]), None

    def _check_keys(self, inputs: Any, *more: str) -> None:
        needs = self.needs
        keys = (
            {k for k, v in inputs.items() if v is not None}
            if isinstance(inputs, Mapping)
            else set()
        )
        if "objects" in keys and "objects" not in needs:
            raise InputError("this model detects objects in points, and takes no given objects")
        if not {*needs, *more} <= keys <= {"points", "objects", "text", *_OPTIONS}:
            raise InputError(
                f"for this model, inputs must be a dict of {' and '.join([*needs, *more])}, "
                f"and maybe {', '.join(_OPTIONS)}"
            )

    def _scene(
        self, source: Any, given: UserObjects | None, up_axis: str | None, unit: str | None
    ) -> tuple[Scene, Frame]:
        if given is not None and source is None:
            with reading(given.name):
                frame = Frame.fit(given.extent(), up_axis or "z", unit or "m")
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
        with reading(given.name):
            empty_boxes(points, objects)
        return Scene("scan", points, detections=objects), frame


def _check_question(text: Any, top_k: int) -> tuple[Description, ...]:
    if top_k < 1:
        raise InputError(f"top_k must be at least 1, not {top_k}")
    return read_sentences(text)
