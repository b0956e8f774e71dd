"""Visualises HAM's sampled points and attention weights for one sentence."""

from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

import torch

from ..errors import InputError
from ..io.outputs import own_file
from ..models import PLACM, PointNet2
from ..visualization.explanations import write_samples, write_weights
from .inferencer import GroundingInferencer
from .pictures import answer_of, backdrop_of
from .sentences import as_sample, read_sentences

_POINTS, _MAX_WORDS = 100_000, 24


@torch.inference_mode()
def explain(
    grounder: GroundingInferencer, inputs: Mapping[str, Any], text: str, folder: Path
) -> Iterator[Path]:
    """Write each figure that applies to this model, and yield its path."""
    model, descriptions = grounder.model, read_sentences(text)
    text = descriptions[0].text  # NFC-normalised, which the token offsets refer to
    if not isinstance(model.backbone, PointNet2):
        raise InputError(
            "explain works only with HAM. For another model's POA map, use ground --out"
        )
    encoded = grounder.encode(inputs)
    backdrop = backdrop_of(encoded, _POINTS)

    scenes = model.data_preprocessor([as_sample(encoded.scene)], False)["scenes"]
    picks = model.backbone.key_points_by_sampler(scenes)
    points = {name: scenes.xyz[0, rows[0]].cpu().numpy() for name, rows in picks.items()}
    with own_file(folder / "samplers.png") as partial:
        write_samples(backdrop, points, partial)
    yield folder / "samplers.png"

    if not (branches := [part for part in model.modules() if isinstance(part, PLACM)]):
        return
    (reply,) = grounder.reply(encoded, text)
    marks = answer_of(model, encoded, reply, with_poa=False).marks[:1]
    (candidates, _), sentences = model.read(
        encoded.encoding, grounder.queries(encoded, descriptions)
    )
    maps = [part.word_layer_attention(candidates, sentences)[0].cpu().numpy() for part in branches]
    spans = sentences.offsets[0].tolist()

    if branches[0].fuse_with_key_points:
        panels = [
            (_branch_title(branch.resolution), weights[reply.objects[0], : -len(spans)])
            for branch, weights in zip(branches, maps, strict=True)
        ]
        xyz = candidates.context.xyz[0].cpu().numpy()
        with own_file(folder / "key_points.png") as partial:
            write_weights(backdrop, xyz, panels, marks, text, partial)
        yield folder / "key_points.png"

    shown = (
        candidates.is_object[0].cpu() | (torch.arange(len(maps[0])) == reply.objects[0])
    ).numpy()
    columns = zip(spans, maps[0][shown, -len(spans) :].T, strict=True)
    words = [(text[a:b], column) for (a, b), column in columns if any(map(str.isalnum, text[a:b]))]
    centers = candidates.boxes[0, :, :3].cpu().numpy()[shown]
    with own_file(folder / "words.png") as partial:
        write_weights(backdrop, centers, words[:_MAX_WORDS], marks, text, partial)
    yield folder / "words.png"


def _branch_title(resolution: int) -> str:
    return "global attention" if resolution == 1 else f"local attention, {resolution} cells a side"
