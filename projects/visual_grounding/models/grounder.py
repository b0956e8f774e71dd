"""The one model. Methods differ in what fills its slots."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import torch
from mmengine.model import BaseModel
from torch import Tensor

from ..errors import InputError
from ..ops import keep_freed_memory, may_inspect
from ..registry import MODELS
from ..structures import (
    Candidates,
    Encoding,
    Fused,
    KeyPoints,
    Prediction,
    Queries,
    SceneBatch,
    Sentences,
    Unfused,
    take_rows,
)
from .heads import MatchingHead, POAHead
from .mentions import find_mentions
from .predicting import predict
from .slots import Config, build_slot


@MODELS.register_module()
class Grounder(BaseModel):
    """Encodes each scene once into candidates, then scores them for each of its sentences.

    A slot's constructor is given those of `classes`, `num_classes`, `embed_dims`, `in_channels`
    (features per point), `num_branches` (of the neck) and `embed_labels` that it names and its
    config omits. `docs/architecture.md` lists the slots. With no text encoder, neck or matching
    head, it is the detector alone.

    Args:
        classes: The names of the classes to detect. None for a model of given objects.
        embed_dims: The width of the features that pass between slots.
        sentences_per_pass: Bounds memory when predicting. It does not change the result.
    """

    def __init__(
        self,
        classes: Sequence[str] | None,
        embed_dims: int,
        data_preprocessor: Config,
        backbone: Config,
        proposer: Config,
        text_encoder: Config | None,
        neck: Config | None,
        matching_head: Config | None,
        sentence_head: Config | None = None,
        sentences_per_pass: int = 16,
        init_cfg: Config | None = None,
        alignment: Config | None = None,
        poa_head: Config | None = None,
        phrase_mask: Config | None = None,
        view_encoder: Config | None = None,
        early_fusion: Config | None = None,
    ) -> None:
        if len({slot is None for slot in (text_encoder, neck, matching_head)}) > 1:
            raise InputError("set all of model.text_encoder, neck and matching_head, or none")
        keep_freed_memory()
        shared: Config = dict(embed_dims=embed_dims, embed_labels=self.embed_labels)
        if classes is not None:
            shared |= dict(classes=classes, num_classes=len(classes))
        super().__init__(build_slot(data_preprocessor, shared), init_cfg)
        self._classes, self.sentences_per_pass = classes, sentences_per_pass
        shared["in_channels"] = self.data_preprocessor.num_features
        if classes is None:
            shared["num_classes"] = self.data_preprocessor.num_classes
        self.backbone = build_slot(backbone, shared)
        shared["backbone_channels"] = getattr(self.backbone, "out_channels", ())
        self.proposer = build_slot(proposer, shared)
        self.text_encoder = build_slot(text_encoder, shared)
        self.neck = build_slot(neck, shared)
        shared["num_branches"] = getattr(self.neck, "num_branches", 1) + (view_encoder is not None)
        self.matching_head = build_slot(matching_head, shared)
        self.sentence_head = build_slot(sentence_head, shared)
        self.alignment = build_slot(alignment, shared)
        self.poa_head = build_slot(poa_head, shared)
        self.phrase_mask = build_slot(phrase_mask, shared)
        self.view_encoder = build_slot(view_encoder, shared)
        self.early_fusion = build_slot(early_fusion, shared)
        if isinstance(self.poa_head, POAHead) and alignment is None:
            raise InputError("model.poa_head needs model.alignment, whose attention it reads")

    @property
    def classes(self) -> tuple[str, ...]:
        return tuple(self._classes or self.data_preprocessor.classes)

    @property
    def grounds_phrases(self) -> bool:
        return self.poa_head is not None or self.phrase_mask is not None

    def forward(self, scenes: SceneBatch, queries: Queries, mode: str = "tensor") -> Any:
        if mode == "loss":
            return self.loss(scenes, queries)
        if mode == "predict":
            return self.predict(self.encode(scenes), queries)
        if mode == "tensor":
            return self.match(self.encode(scenes), queries)
        raise ValueError(f"mode must be 'loss', 'predict' or 'tensor', not {mode!r}")

    def encode(self, scenes: SceneBatch) -> Encoding:
        """Do what a scene's sentences share. Without early fusion, that finds the candidates."""
        points = self.backbone(scenes)
        if self.early_fusion is None:
            return self._share(self.proposer(points, scenes))
        return Unfused(scenes, self.early_fusion.share(points, scenes), points.xyz.shape[1])

    def embed_labels(self, labels: list[str]) -> Tensor:
        """Return (N, C) means of the labels' word features, encoding each distinct label once."""
        places = {label: place for place, label in enumerate(dict.fromkeys(labels))}
        rows = torch.tensor([places[label] for label in labels])
        rows = rows.to(self.data_preprocessor.device, non_blocking=True)
        unused = rows[: len(places)]
        encoded = self.text_encoder(Queries(list(places), unused, unused))
        own = (encoded.offsets[..., 1] > encoded.offsets[..., 0])[..., None]
        return ((encoded.words * own).sum(1) / own.sum(1).clamp(min=1)).index_select(0, rows)

    def match(self, encoding: Encoding, queries: Queries) -> Tensor:
        """Return (S, M) logits."""
        return self.answer(*self.read(encoding, queries))[0]

    def loss(self, scenes: SceneBatch, queries: Queries) -> dict[str, Tensor]:
        if self.text_encoder is None:
            return self.proposer.loss(self.backbone(scenes), scenes)[1]
        candidates, sentences, losses = self._read_in_training(scenes, queries)
        masked, asked = sentences, queries
        if self.phrase_mask is not None:
            masked, asked, mask_losses = self.phrase_mask.loss(sentences, queries)
            losses |= mask_losses
        fused = self.neck(candidates, masked)
        if self.view_encoder is not None:
            losses |= self.view_encoder.loss(fused, candidates.real(sentences.rows), queries)
        if self.alignment is not None:
            fused = self.alignment(fused, candidates, masked)
        losses |= self.matching_head.loss(fused, candidates, sentences.rows, scenes, asked)
        if self.sentence_head is not None:
            losses |= self.sentence_head.loss(sentences, scenes, queries)
        if self.poa_head is not None:
            losses |= self.poa_head.loss(fused, candidates, sentences, scenes, queries)
        return losses

    def predict(self, encoding: Encoding, queries: Queries) -> list[Prediction]:
        return predict(self, encoding, queries)

    def _share(self, candidates: Candidates) -> Candidates:
        """Let the neck do once what no sentence changes."""
        if not hasattr(self.neck, "share"):
            return candidates
        # Our matching head reads only what passes the gate. Any other head may read all.
        gated = (
            self.poa_head is None
            and type(self.matching_head) is MatchingHead
            and self.matching_head.gate
        )
        wanted = candidates.is_object if gated and may_inspect(candidates.boxes) else None
        return candidates.sharing(self.neck.share(candidates, wanted))

    def read(self, encoding: Encoding, queries: Queries) -> tuple[Candidates, Sentences]:
        """Encode the text. Early fusion, or a context, gives each sentence its own candidates."""
        if isinstance(encoding, Unfused):
            points, scenes, sentences = self._fuse(encoding, queries)
            return self._own(self.proposer(points, scenes), sentences, queries)
        sentences = self._encode_text(queries)
        if queries.context is None:
            return encoding, sentences
        return self._own(take_rows(encoding, sentences.rows), sentences, queries)

    def _encode_text(self, queries: Queries) -> Sentences:
        sentences = self.text_encoder(queries)
        if limit := getattr(self.neck, "max_mentions", 0):
            return replace(sentences, mentions=find_mentions(queries, limit))
        return sentences

    def _read_in_training(
        self, scenes: SceneBatch, queries: Queries
    ) -> tuple[Candidates, Sentences, dict[str, Tensor]]:
        """Do what `encode` and `read` do, and add the proposer's losses."""
        if self.early_fusion is not None:
            points, repeated, sentences = self._fuse(self.encode(scenes), queries)
            candidates, losses = self.proposer.loss(points, repeated)
            return *self._own(candidates, sentences, queries), losses
        candidates, losses = self.proposer.loss(self.backbone(scenes), scenes)
        if self.view_encoder is not None:
            candidates = replace(candidates, views=self.view_encoder(scenes))
        if queries.context is None:
            candidates = self._share(candidates)
        return *self.read(candidates, queries), losses

    def _fuse(
        self, encoding: Encoding, queries: Queries
    ) -> tuple[KeyPoints, SceneBatch, Sentences]:
        assert isinstance(encoding, Unfused)
        sentences = self._encode_text(queries)
        points, fused = self.early_fusion(encoding.shared, sentences, queries.context)
        return points, encoding.scenes.repeated(sentences.rows), fused

    def _own(
        self, candidates: Candidates, sentences: Sentences, queries: Queries
    ) -> tuple[Candidates, Sentences]:
        """Pair each sentence with its own row of the candidates."""
        if queries.context is not None and candidates.given:
            candidates = replace(candidates, mask=queries.context)
        rows = torch.arange(len(candidates.boxes), device=candidates.boxes.device)
        return self._share(candidates), replace(sentences, rows=rows)

    def answer(
        self, candidates: Candidates, sentences: Sentences, mask: Tensor | None = None
    ) -> tuple[Tensor, Fused]:
        """Return (S, M) logits for the target, or for the phrase that an (S, T) mask marks."""
        if self.phrase_mask is not None:
            sentences = self.phrase_mask(sentences, mask)
        fused = self.neck(candidates, sentences)
        if self.alignment is not None:
            fused = self.alignment(fused, candidates, sentences)
        return self.matching_head(fused, candidates, sentences.rows), fused
