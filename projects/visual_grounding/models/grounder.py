"""The one model. Methods differ in what fills its slots."""

import inspect
from collections.abc import Sequence
from typing import Any

import torch
from mmengine.model import BaseModel
from torch import Tensor

from ..errors import InputError, reading
from ..registry import MODELS
from ..structures import Candidates, Prediction, Queries, SceneBatch

Config = dict[str, Any]


@MODELS.register_module()
class Grounder(BaseModel):
    """Encodes each scene once into candidates, then scores them for each of its sentences.

    A slot's constructor is given those of `classes`, `num_classes`, `embed_dims`, `in_channels`
    (features per point) and `num_branches` (of the neck) that it names and its config omits.

    Args:
        classes: The names of the classes to detect.
        embed_dims: The width of the features that pass between slots.
        sentences_per_pass: Bounds memory when predicting. It does not change the result.
    """

    def __init__(
        self,
        classes: Sequence[str],
        embed_dims: int,
        data_preprocessor: Config,
        backbone: Config,
        proposer: Config,
        text_encoder: Config,
        neck: Config,
        matching_head: Config,
        sentence_head: Config | None = None,
        sentences_per_pass: int = 16,
        init_cfg: Config | None = None,
    ) -> None:
        shared: Config = dict(classes=classes, num_classes=len(classes), embed_dims=embed_dims)
        super().__init__(_build(data_preprocessor, shared), init_cfg)
        self.classes, self.sentences_per_pass = tuple(classes), sentences_per_pass
        shared["in_channels"] = self.data_preprocessor.num_features
        self.backbone = _build(backbone, shared)
        self.proposer = _build(proposer, shared)
        self.text_encoder = _build(text_encoder, shared)
        self.neck = _build(neck, shared)
        shared["num_branches"] = getattr(self.neck, "num_branches", 1)
        self.matching_head = _build(matching_head, shared)
        self.sentence_head = None if sentence_head is None else _build(sentence_head, shared)

    def forward(self, scenes: SceneBatch, queries: Queries, mode: str = "tensor") -> Any:
        if mode == "loss":
            return self.loss(scenes, queries)
        if mode == "predict":
            return self.predict(self.encode(scenes), queries)
        if mode == "tensor":
            return self.match(self.encode(scenes), queries)
        raise ValueError(f"mode must be 'loss', 'predict' or 'tensor', not {mode!r}")

    def encode(self, scenes: SceneBatch) -> Candidates:
        """Find each scene's candidates, which all its sentences share."""
        return self.proposer(self.backbone(scenes), scenes)

    def match(self, candidates: Candidates, queries: Queries) -> Tensor:
        """Return (S, M) logits."""
        sentences = self.text_encoder(queries)
        return self.matching_head(self.neck(candidates, sentences), candidates, sentences.rows)

    def loss(self, scenes: SceneBatch, queries: Queries) -> dict[str, Tensor]:
        candidates, losses = self.proposer.loss(self.backbone(scenes), scenes)
        sentences = self.text_encoder(queries)
        fused = self.neck(candidates, sentences)
        losses |= self.matching_head.loss(fused, candidates, sentences.rows, scenes, queries)
        if self.sentence_head is not None:
            losses |= self.sentence_head.loss(sentences, scenes, queries)
        return losses

    def predict(self, candidates: Candidates, queries: Queries) -> list[Prediction]:
        parts = queries.split(self.sentences_per_pass)
        scores = torch.cat([self.match(candidates, part) for part in parts]).softmax(1)
        boxes = torch.cat([candidates.boxes[..., :3], candidates.boxes[..., 3:].abs()], -1)
        classes = candidates.class_logits.argmax(-1)
        return [
            Prediction(boxes[row], classes[row], scores[queries.scenes == row])
            for row in range(len(boxes))
        ]


def _build(config: Config, shared: Config) -> Any:
    component = MODELS.get(config["type"]) if isinstance(config["type"], str) else config["type"]
    if component is None:
        raise InputError(f"{config['type']} is not registered. Is its module in custom_imports?")
    signature = inspect.signature(component)
    config = {**{key: shared[key] for key in shared if key in signature.parameters}, **config}
    with reading(config["type"]):
        signature.bind(**{key: config[key] for key in config if key not in ("type", "_scope_")})
    return MODELS.build(config)
