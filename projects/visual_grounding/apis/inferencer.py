"""Grounds sentences in a user's scan, or among a user's objects."""

import warnings
from collections.abc import Mapping, Sequence
from contextlib import AbstractContextManager, nullcontext
from dataclasses import replace
from pathlib import Path
from threading import RLock
from typing import Any

import torch
from mmengine.config import Config
from mmengine.device import get_device

from ..errors import InputError, reading
from ..io.scans import FrameOptions
from ..models.slots import filled
from ..ops import has_fast_bfloat16
from ..structures import Description, EncodedScenes, Encoding, Queries, Scene
from .answers import Reply, list_objects, reply
from .cache import Encoded, fingerprint
from .data_samples import as_data_sample
from .draws import Votes, can_vote, default_draws, encode_draws
from .inputs import FRAME_OPTIONS, SCENE_KEYS, check_keys, input_files, load_scene, min_score_of
from .loading import load_model
from .object_points import add_point_indices
from .objects import load_objects
from .output import (
    check_output,
    scene_names,
    write_figures,
    write_objects,
    write_output,
    write_predictions,
)
from .published_detector import PublishedDetector
from .sentences import as_sample, as_typed, read_sentences, warn_of_unknown_words
from .spelling import corrected, known_words
from .viewpoint import check_viewpoint, in_frame

_SENTENCES_AT_ONCE = 256
Output = str | Path


class GroundingInferencer:
    """Finds the objects that sentences describe. `docs/inference.md` has the result's form.

    It is thread-safe: concurrent calls run one at a time.

    Args:
        model: A config, or a name from `list_models`. Not needed with `weights`, which carry
            their own config.
        weights: A checkpoint's path or URL. With neither argument, the default model is loaded.
        device: By default a GPU, if there is one.
        draws: How many random subsamples of the scan to average the boxes over. By default it is
            1 for a model of the paper's size, and up to 48 for a small one.
        detector: The path or URL of one of MMDetection3D's Group-Free-3D checkpoints for ScanNet.
            A model of given objects then chooses among its boxes.
        dtype: "float32", or "bfloat16" for faster matrix products where the device has them.
            Coordinates stay in float32.
    """

    def __init__(
        self,
        model: str | Path | Config | None = None,
        weights: str | Path | None = None,
        device: str | torch.device | None = None,
        draws: int | None = None,
        detector: str | Path | None = None,
        dtype: str = "float32",
    ) -> None:
        if dtype not in ("float32", "bfloat16"):
            raise InputError(f'dtype must be "float32" or "bfloat16", not {dtype!r}')
        self.model, self.estimates_normals = load_model(model, weights)
        if self.model.is_detector:
            raise InputError(
                f"{weights or 'this model'} is only a detector, and cannot ground sentences"
            )
        with reading(f"device {device}", RuntimeError, AssertionError):
            self.model.to(device or get_device()).eval()
        self.dtype = dtype
        if dtype == "bfloat16" and not has_fast_bfloat16(self.model.data_preprocessor.device):
            warnings.warn("This device has no bfloat16, so the model runs in float32", stacklevel=2)
            self.dtype = "float32"
        self.needs = self.model.data_preprocessor.needs
        self.takes = self.needs or SCENE_KEYS
        self.detector = None
        if detector is not None:
            if "objects" not in self.takes:
                raise InputError("this model detects objects itself, and takes no detector")
            self.detector = PublishedDetector(detector).to(self.model.data_preprocessor.device)
            self.needs = self.takes = ("points",)
        self.draws = default_draws(self.model) if draws is None else draws
        if self.draws < 1 or (self.draws > 1 and not can_vote(self.model)):
            raise InputError(
                "draws must be at least 1, and can be more only for a model with a "
                "proposer that supports voting, such as Group-Free's, and no early fusion"
            )
        self._last: Encoded | None = None
        self._num_saved = 0
        # Guards the cached scene, and the tokenizers and figures, which are not thread-safe.
        self._lock = RLock()

    def __getstate__(self) -> dict[str, Any]:
        """Leave out the lock, which cannot be copied or pickled."""
        return {name: value for name, value in vars(self).items() if name != "_lock"}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state, _lock=RLock())

    @staticmethod
    def list_models(scope: str | None = None, patterns: str = ".*") -> list[str]:
        """Return the shipped configs' names, as MMEngine's inferencers do. They have no weights."""
        from mmengine.infer import BaseInferencer

        return BaseInferencer.list_models(scope or "visual_grounding", patterns)

    def forget(self) -> None:
        """Drop the last scene's encoding, which is otherwise reused for that same scene."""
        with self._lock:
            self._last = None

    def __call__(
        self,
        inputs: Mapping[str, Any] | Sequence[Mapping[str, Any]],
        top_k: int = 1,
        out: Output | Sequence[Output] = (),
        *,
        out_dir: Output = "",
        return_datasamples: bool = False,
        no_save_vis: bool = False,
        no_save_pred: bool = False,
        return_points: bool = False,
    ) -> dict[str, list[Any]]:
        """Answer each sentence, in order, with up to `top_k` distinct objects.

        Args:
            inputs: One or several of `dict(points=path or array, text=sentence or sentences)`,
                optionally with `up_axis` (such as "y" or "-z"), and `unit` (such as "mm", or a
                number of metres) or `room_height`.
                A model of given objects takes `objects`, with or in place of `points`. The
                default model takes either, or both, and the speaker's
                `viewpoint=dict(position=[x, y, z], facing=[dx, dy, dz])`.
            out: Files to write for one scene, each a .json, .html, .png, .pdf or .ply.
            out_dir: A folder for any number of scenes. Each gets `preds/NAME.json` unless
                `no_save_pred`, and `vis/NAME.png` unless `no_save_vis`.
            return_datasamples: Return each prediction as a `Det3DDataSample`, and not a dict.
            return_points: Give each object its `point_indices`, which are rows of the input.
        """
        scans: Sequence[Any] = inputs if isinstance(inputs, list | tuple) else [inputs]
        predictions: list[dict[str, Any]] = []
        paths = _paths(out)
        if paths and len(scans) != 1:
            raise InputError("out can be used with only one scene; use out_dir for several")
        for scan in scans:
            check_keys(scan, self.needs, self.takes, "text")
            if return_points and (scan.get("points") is None or "points" not in self.takes):
                raise InputError("return_points needs a scan, and a model that reads scans")
        with self._lock:
            # Numbers run on across calls, so that one array's files do not replace another's.
            numbers = range(self._num_saved, self._num_saved + len(scans))
            self._num_saved += len(scans) * bool(out_dir)
        for scan, name in zip(scans, scene_names(scans, numbers), strict=True):
            # Validate the sentences and outputs first, as loading the scan is slow.
            sentences = self._parse_request(scan["text"], top_k, scan.get("viewpoint"))
            for path in paths:
                check_output(path, len(sentences), input_files(scan))
            with self._lock:
                encoded = self.encode(scan)
                replies = self._reply(encoded, sentences, top_k, scan.get("viewpoint"))
                if return_points:
                    keys = "objects", "matches", "phrases"
                    found = [x for item in replies for key in keys for x in item.record[key]]
                    add_point_indices(self.model, encoded, scan["points"], found)
                typed = _as_typed(replies, scan["text"])
                for path in paths:
                    # JSON keeps the text as typed. Pictures use the normalised text.
                    is_json = path.suffix.lower() == ".json"
                    write_output(self.model, encoded, typed if is_json else replies, path)
                if out_dir and not no_save_pred:
                    write_predictions(typed, Path(out_dir).expanduser(), name, input_files(scan))
                if out_dir and not no_save_vis:
                    write_figures(self.model, encoded, replies, Path(out_dir).expanduser(), name)
            predictions += (item.record for item in typed)
        if return_datasamples:
            return {"predictions": [as_data_sample(p, self.model.classes) for p in predictions]}
        return {"predictions": predictions}

    @torch.inference_mode()
    def detect(
        self,
        inputs: Mapping[str, Any],
        out: Output | Sequence[Output] = (),
        *,
        return_points: bool = False,
    ) -> list[dict[str, Any]]:
        """List the objects in a scan, best first. The list is valid as an input's `objects`.

        Args:
            inputs: `dict(points=path or array)`, optionally with the options of the scan's frame,
                and `min_score`, which is 0.3 by default.
            out, return_points: As for a call with sentences.
        """
        if "objects" in self.needs:
            raise InputError("this model chooses among given objects, so it needs a detector")
        check_keys(inputs, self.needs, self.takes, "points")
        if inputs.get("objects") is not None or inputs.get("text") is not None:
            raise InputError("detect takes a scan, and no objects or text")
        paths, min_score = _paths(out), min_score_of(inputs)
        for path in paths:
            check_output(path, 1, input_files(inputs))
        with self._lock:
            encoded = self.encode(inputs)
            objects = list_objects(encoded, self.model.classes, min_score)
            if return_points and objects:
                add_point_indices(self.model, encoded, inputs["points"], objects)
            for path in paths:
                write_objects(self.model, encoded, objects, path)
        return objects

    @torch.inference_mode()
    def encode(self, inputs: Mapping[str, Any]) -> Encoded:
        """Load and encode a scene, or reuse the last encoding if nothing has changed."""
        check_keys(inputs, self.needs, self.takes)
        points, given = inputs.get("points") if "points" in self.takes else None, None
        if inputs.get("objects") is not None:
            # A model that reads labels needs them only if it gets no points.
            needs_labels = self.model.data_preprocessor.reads_labels and points is None
            detection_options = inputs.get("classes"), inputs.get("min_score")
            given = load_objects(inputs["objects"], needs_labels, *detection_options)
        options = {name: inputs.get(name) for name in FRAME_OPTIONS}
        box_origin = inputs.get("box_origin")
        settings = FrameOptions.of(**options), box_origin, self.estimates_normals, self.draws
        min_score = None if self.detector is None else min_score_of(inputs)
        with self._lock:
            key = fingerprint(self.model, points, given, (*settings, min_score, self.dtype))
            if self._last is None or self._last.key != key:
                needs_colors = "color" in self.model.data_preprocessor.features
                scene, frame, given = load_scene(
                    points, given, options, box_origin, needs_colors, self.estimates_normals
                )
                if self.detector is not None:
                    scene = replace(scene, detections=self.detector(scene.points, min_score))
                    if not scene.detections:
                        raise InputError(
                            f"the detector found no box with a score of {min_score}. "
                            "Lower min_score (--min-score)"
                        )
                with self.precision():
                    self._last = Encoded(key, scene, frame, given, *self._encode(scene))
            last = self._last
        if given is None or last.given is None:
            return last
        # The cached boxes may have been passed with other ids or labels this time.
        return last._replace(given=replace(last.given, ids=given.ids, labels=given.labels))

    def reply(
        self, encoded: Encoded, text: str | Sequence[str], top_k: int = 1, viewpoint: Any = None
    ) -> list[Reply]:
        """Answer sentences about an encoded scene. The replies' text is NFC-normalised."""
        descriptions = self._parse_request(text, top_k, viewpoint)
        with self._lock:
            return self._reply(encoded, descriptions, top_k, viewpoint)

    def _parse_request(self, text: Any, top_k: int, viewpoint: Any) -> tuple[Description, ...]:
        if top_k < 1:
            raise InputError(f"top_k must be at least 1, not {top_k}")
        sentences = read_sentences(text)
        check_viewpoint(viewpoint, sentences, filled(self.model.neck, "neck").reads_viewpoints)
        return sentences

    @torch.inference_mode()
    def _reply(
        self, encoded: Encoded, descriptions: tuple[Description, ...], top_k: int, viewpoint: Any
    ) -> list[Reply]:
        warn_of_unknown_words(descriptions, self.model)
        speaker = None if viewpoint is None else in_frame(viewpoint, encoded.frame)
        given = encoded.scene.given
        known = known_words(self.model.classes + (given.labels if given else ()))
        rare_words = filled(self.model.text_encoder, "text_encoder").rare_words
        encoding, replies = encoded.encoding, list[Reply]()
        num_draws = len(encoding.candidates.boxes) if isinstance(encoding, EncodedScenes) else 1
        for start in range(0, len(descriptions), _SENTENCES_AT_ONCE):
            part = descriptions[start : start + _SENTENCES_AT_ONCE]
            typed, read = zip(*(corrected(item, known, rare_words) for item in part), strict=True)
            read = tuple(replace(item, viewpoint=speaker) for item in read)
            with self.precision():
                draws = self.model.predict(encoding, self.queries(encoded, read, num_draws))
            replies += (
                reply(item, draws, row, encoded, self.model.classes, top_k)
                for row, item in enumerate(typed)
            )
        return replies

    def queries(
        self, encoded: Encoded, descriptions: tuple[Description, ...], draws: int = 1
    ) -> Queries:
        """Batch the sentences, once for each of the first `draws` point subsamples."""
        samples = [as_sample(encoded.scene, descriptions)] * draws
        return self.model.data_preprocessor.queries(samples)

    def precision(self) -> AbstractContextManager[Any]:
        """Return a context that runs the model in `dtype`. In float32, it changes nothing."""
        if self.dtype == "float32":
            return nullcontext()
        return torch.autocast(self.model.data_preprocessor.device.type, torch.bfloat16)

    def _encode(self, scene: Scene) -> tuple[Encoding, Votes | None]:
        if self.draws > 1:
            return encode_draws(self.model, scene, self.draws)
        batch = self.model.data_preprocessor([as_sample(scene)], False)
        return self.model.encode(batch["scenes"]), None


def _paths(out: Output | Sequence[Output]) -> list[Path]:
    return [Path(item).expanduser() for item in ([out] if isinstance(out, Output) else out or ())]


def _as_typed(replies: list[Reply], text: str | Sequence[str]) -> list[Reply]:
    """Restore each reply's text and spans to the sentence as it was typed."""
    pairs = zip(replies, [text] if isinstance(text, str) else text, strict=True)
    return [item._replace(record=as_typed(item.record, original)) for item, original in pairs]
