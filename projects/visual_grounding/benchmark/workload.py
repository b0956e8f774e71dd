"""An untrained model, and the calls that the benchmark times."""

import warnings
from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import numpy as np
import torch
from torch import Tensor

from ..apis import GroundingInferencer
from ..engine.configs import load_config
from ..evaluation import GroundingMetric
from ..io.layouts import objects_to_records
from ..io.scans import load_scan, write_ply
from ..ops import furthest_point_sample
from ..ops.normals import estimate_normals
from ..structures import Description, Objects, Points, Sample, Scene
from ..synthetic import generate_room

CONFIG = "ham/ham_8xb4-150e_scanrefer.py"
TEXT = (
    "this is a brown wooden chair at the round table it is the second one from the left of window"
)
_NUM_BOXES, _NUM_POINTS = 30, 50_000


@dataclass(frozen=True)
class Settings:
    scan: str
    up_axis: str | None = None
    unit: str | None = None
    device: str = "cpu"
    repeats: int = 5
    dtype: str = "float32"


class Workload:
    """Each method is one row of the benchmark, through the interface that users call."""

    def __init__(self, settings: Settings, config: str | None = None) -> None:
        self.settings = settings
        torch.manual_seed(0)
        if settings.device != "cpu":
            torch.cuda.set_device(torch.empty(0, device=settings.device).device)
            # The stock modules' convolutions would otherwise run below float32.
            torch.backends.cudnn.allow_tf32 = False
        with warnings.catch_warnings():
            warnings.filterwarnings("ignore", "No weights")
            self.grounder = GroundingInferencer(
                load_config(config or CONFIG), None, settings.device, draws=1, dtype=settings.dtype
            )
        warnings.filterwarnings("ignore", "The model does not know")
        self.model = self.grounder.model
        self.scene = _with_dummy_boxes(_load_points(settings, _NUM_POINTS))
        points: Any = self.scene.require_points()
        self.array = np.hstack([points.xyz, points.colors, points.normals], dtype=np.float32)
        inputs = dict(points=self.array, objects=objects_to_records(self.scene.require_objects()))
        self.inputs = {name: inputs[name] for name in self.grounder.needs or ["points"]}

    def new_scan(self) -> None:
        self.grounder.forget()
        self.further_sentence()

    def new_file(self) -> None:
        self.grounder.forget()
        scan = self.settings
        self.grounder(dict(points=scan.scan, up_axis=scan.up_axis, unit=scan.unit, text=TEXT))

    def further_sentence(self) -> None:
        self.grounder(dict(self.inputs, text=TEXT))

    @torch.no_grad()
    def evaluate(self, num_sentences: int) -> None:
        samples = self.samples(1, num_sentences)
        with self.grounder.precision():
            outputs = self.model.test_step(samples)
        GroundingMetric().process(samples, outputs)

    def loss(self) -> Tensor:
        batch = self.model.data_preprocessor(self.samples(2, 8), True)
        with self.grounder.precision():
            return self.model.parse_losses(self.model(**batch, mode="loss"))[0]

    def train(self) -> None:
        self.model.zero_grad()
        self.loss().backward()

    def samples(self, num_scenes: int, num_sentences: int) -> list[Sample]:
        texts = tuple(Description("scan", TEXT, (i % _NUM_BOXES,)) for i in range(num_sentences))
        return [Sample(self.scene, texts, np.random.default_rng(i)) for i in range(num_scenes)]

    @torch.no_grad()
    def settle_norms(self) -> None:
        """Set BatchNorm's statistics from this scan, so that features have a realistic scale."""
        for module in self.model.modules():
            if isinstance(module, torch.nn.modules.batchnorm._BatchNorm):
                module.momentum = 1.0
        self.model.train().test_step(self.samples(1, 2))
        self.model.eval()

    @torch.no_grad()
    def set_gate(self, share: float, work: Callable[[], object]) -> None:
        """Shift the objectness bias so that `share` of the proposals pass during `work`."""
        head: Any = self.model.proposer.get_submodule("heads")
        head, logits = head[-1], []
        with head.register_forward_hook(lambda _, __, output: logits.append(output.objectness)):
            self.grounder.forget()
            work()
        head.classify.bias[0] -= logits[0].quantile(1 - share) if share < 1 else -100


def write_room(folder: str) -> str:
    """Write a generated room as a PLY file, and return its path."""
    scene, _ = generate_room("benchmark", num_points=50_000)
    path = Path(folder, "room.ply")
    write_ply(scene.require_points(), path)
    return str(path)


def _load_points(settings: Settings, num_points: int) -> Points:
    """Load the scan as a prepared scene holds it: subsampled, with colours and normals."""
    cloud, _ = load_scan(settings.scan, settings.up_axis, settings.unit)
    points = cloud.take(np.sort(np.random.default_rng(0).permutation(len(cloud))[:num_points]))
    return Points(
        xyz=points.xyz.astype(np.float32),
        colors=np.full(points.xyz.shape, 99, np.uint8) if points.colors is None else points.colors,
        normals=estimate_normals(cloud, points.xyz) if points.normals is None else points.normals,
    )


def _with_dummy_boxes(points: Points) -> Scene:
    """Make up boxes to train on, spread over the scan."""
    centers = points.xyz[furthest_point_sample(torch.from_numpy(points.xyz)[None], _NUM_BOXES)[0]]
    boxes, ids = np.hstack([centers, np.ones_like(centers)], dtype=float), np.full(len(points), -1)
    for id_, box in enumerate(boxes):
        ids[points.within(box)] = id_
    names = ("chair",) * _NUM_BOXES
    objects = Objects(np.arange(_NUM_BOXES), names, names, boxes)
    return Scene("scan", replace(points, object_ids=ids), objects)
