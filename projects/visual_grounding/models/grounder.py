"""The one model. Methods differ in what fills its slots."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import torch
from mmengine.model import BaseModel
from torch import Tensor

from ..errors import InputError
from ..ops import can_branch_on_values, keep_freed_memory
from ..registry import MODELS
from ..structures import (
    Candidates,
    Detections,
    EncodedScenes,
    Encoding,
    Fused,
    KeyPoints,
    Prediction,
    Queries,
    Sample,
    SceneBatch,
    Sentences,
    UnfusedScenes,
    take_rows,
    to_data_sample,
)
from .interfaces import (
    BaseAlignment,
    BaseBackbone,
    BaseEarlyFusion,
    BaseMatchingHead,
    BaseNeck,
    BasePhraseHead,
    BasePhraseMask,
    BasePreprocessor,
    BaseProposer,
    BaseSentenceHead,
    BaseTextEncoder,
    BaseViewEncoder,
    Losses,
)
from .predicting import predict
from .reasoner import find_mentions
from .slots import Config, build_optional, build_slot, check_fused, filled


@MODELS.register_module()
class Grounder(BaseModel):
    """Encodes each scene once into candidates, then scores them for each of its sentences.

    `interfaces.py` says what each slot does. With no text encoder, neck or matching head, the
    model is a detector alone.

    A slot's constructor may ask for `classes`, `num_classes`, `embed_dims`, `in_channels` (features
    per point), `backbone_channels`, `num_branches` (of the neck) and `embed_labels`. It is given
    those that its config leaves out.

    Args:
        classes: The names of the classes to detect. None for a model of given objects.
        embed_dims: The width of the features that pass between slots.
        sentences_per_pass: Bounds memory when predicting. It does not change the result.
        train_cfg, test_cfg: MMDetection3D's `init_model` sets these to None on every model.
    """

    data_preprocessor: BasePreprocessor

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
        train_cfg: None = None,
        test_cfg: None = None,
    ) -> None:
        if len({slot is None for slot in (text_encoder, neck, matching_head)}) > 1:
            raise InputError("set all of model.text_encoder, neck and matching_head, or none")
        if train_cfg or test_cfg:
            raise InputError(
                "model.train_cfg and model.test_cfg are not used. Set the slots' options"
            )
        keep_freed_memory()
        settings: Config = dict(embed_dims=embed_dims, embed_labels=self.embed_labels)
        if classes is not None:
            settings |= dict(classes=classes, num_classes=len(classes))
        super().__init__(build_slot(data_preprocessor, BasePreprocessor, settings), init_cfg)
        self._classes, self.sentences_per_pass = classes, sentences_per_pass
        settings["in_channels"] = self.data_preprocessor.num_features
        settings.setdefault("num_classes", self.data_preprocessor.num_classes)
        self.backbone: BaseBackbone[Any] = build_slot(backbone, BaseBackbone, settings)
        settings["backbone_channels"] = self.backbone.out_channels
        self.proposer: BaseProposer[Any] = build_slot(proposer, BaseProposer, settings)
        self.text_encoder = build_optional(text_encoder, BaseTextEncoder, settings)
        self.neck: BaseNeck[Any] | None = build_optional(neck, BaseNeck, settings)
        settings["num_branches"] = 1 if self.neck is None else self.neck.num_branches
        settings["num_branches"] += view_encoder is not None
        self.matching_head = build_optional(matching_head, BaseMatchingHead, settings)
        self.sentence_head = build_optional(sentence_head, BaseSentenceHead, settings)
        self.alignment = build_optional(alignment, BaseAlignment, settings)
        self.poa_head = build_optional(poa_head, BasePhraseHead, settings)
        self.phrase_mask = build_optional(phrase_mask, BasePhraseMask, settings)
        self.view_encoder = build_optional(view_encoder, BaseViewEncoder, settings)
        self.early_fusion: BaseEarlyFusion[Any] | None = build_optional(
            early_fusion, BaseEarlyFusion, settings
        )
        if self.poa_head is not None and self.poa_head.needs_alignment and alignment is None:
            raise InputError("model.poa_head needs model.alignment, whose attention it reads")
        if early_fusion is not None and view_encoder is not None:
            raise InputError("model.view_encoder does not work with model.early_fusion")

    @property
    def classes(self) -> tuple[str, ...]:
        return tuple(self._classes or self.data_preprocessor.classes)

    @property
    def is_detector(self) -> bool:
        """Whether it is a detector alone, which reads no sentences."""
        return self.text_encoder is None

    @property
    def grounds_phrases(self) -> bool:
        return self.poa_head is not None or self.phrase_mask is not None

    def forward(self, scenes: SceneBatch, queries: Queries, mode: str = "tensor") -> Any:
        if mode == "loss":
            return self.loss(scenes, queries)
        if mode == "predict":
            return (
                self.detect(scenes)
                if self.is_detector
                else self.predict(self.encode(scenes), queries)
            )
        if mode == "tensor":
            return self.match(self.encode(scenes), queries)
        raise ValueError(f"mode must be 'loss', 'predict' or 'tensor', not {mode!r}")

    def test_step(self, data: Sequence[Sample]) -> list[Any]:
        """Return a `Det3DDataSample` for each sample. The model never sees its ground truth."""
        outputs = self(**self.data_preprocessor(data, False), mode="predict")
        return [to_data_sample(*pair, self.classes) for pair in zip(data, outputs, strict=True)]

    def val_step(self, data: Sequence[Sample]) -> list[Any]:
        return self.test_step(data)

    # The three steps of every answer: encode the scene, read the sentences, score the candidates.

    def encode(self, scenes: SceneBatch) -> Encoding:
        """Do the per-scene work. Without early fusion, this includes proposing the candidates."""
        points = self.backbone(scenes)
        if self.early_fusion is None:
            return self.share(self.proposer(points, scenes))
        return UnfusedScenes(scenes, self.early_fusion.share(points, scenes), points.xyz.shape[1])

    def share(self, candidates: Candidates) -> EncodedScenes:
        """Let the neck precompute whatever does not depend on the sentence."""
        if self.neck is None or self.matching_head is None:
            return EncodedScenes(candidates, None)
        wanted = None
        if self.poa_head is None and can_branch_on_values(candidates.boxes):
            wanted = self.matching_head.candidates_read(candidates)
        return EncodedScenes(candidates, self.neck.share(candidates, wanted))

    def read(self, encoding: Encoding, queries: Queries) -> tuple[EncodedScenes, Sentences]:
        """Encode the text, and return it with the candidates that it is to be matched against.

        With early fusion or `Queries.context`, each sentence gets its own row of candidates.
        """
        if isinstance(encoding, UnfusedScenes):
            points, scenes, sentences = self._fuse_early(encoding, queries)
            return self._per_sentence(self.proposer(points, scenes), sentences, queries)
        sentences = self._encode_text(queries)
        if queries.context is None:
            return encoding, sentences
        return self._per_sentence(
            take_rows(encoding.candidates, sentences.rows), sentences, queries
        )

    def answer(
        self, encoded: EncodedScenes, sentences: Sentences, mask: Tensor | None = None
    ) -> tuple[Tensor, Fused]:
        """Return (S, M) logits for the target, or for the phrase that an (S, T) mask marks."""
        if self.phrase_mask is not None:
            sentences = self.phrase_mask(sentences, mask)
        fused = self._align(self._fuse(encoded, sentences), encoded.candidates, sentences)
        head = filled(self.matching_head, "matching_head")
        return head(fused, encoded.candidates, sentences.rows), fused

    def match(self, encoding: Encoding, queries: Queries) -> Tensor:
        """Return (S, M) logits."""
        return self.answer(*self.read(encoding, queries))[0]

    def embed_labels(self, labels: list[str]) -> Tensor:
        """Return (N, C) means of the labels' word features, encoding each distinct label once."""
        index_of = {label: place for place, label in enumerate(dict.fromkeys(labels))}
        rows = torch.tensor([index_of[label] for label in labels])
        rows = rows.to(self.data_preprocessor.device, non_blocking=True)
        placeholder = rows[: len(index_of)]
        encoded = filled(self.text_encoder, "text_encoder")(
            Queries(list(index_of), placeholder, placeholder)
        )
        is_word = (encoded.offsets[..., 1] > encoded.offsets[..., 0])[..., None]
        means = (encoded.words * is_word).sum(1) / is_word.sum(1).clamp(min=1)
        return means.index_select(0, rows)

    def _encode_text(self, queries: Queries) -> Sentences:
        sentences = filled(self.text_encoder, "text_encoder")(queries)
        neck = filled(self.neck, "neck")
        if neck.max_mentions:
            sentences = replace(sentences, mentions=find_mentions(queries, neck.max_mentions))
        if neck.reads_viewpoints:
            sentences = replace(sentences, viewpoints=queries.viewpoints)
        return sentences

    def _fuse_early(
        self, encoding: UnfusedScenes, queries: Queries
    ) -> tuple[KeyPoints, SceneBatch, Sentences]:
        """Return the fused key points and the scenes, with a row per sentence, and the text."""
        sentences, fusion = self._encode_text(queries), filled(self.early_fusion, "early_fusion")
        points, fused = fusion(encoding.shared, sentences, queries.context)
        return points, encoding.scenes.repeated(sentences.rows), fused

    def _per_sentence(
        self, candidates: Candidates, sentences: Sentences, queries: Queries
    ) -> tuple[EncodedScenes, Sentences]:
        """Pair each sentence with its own row of the candidates."""
        if queries.context is not None and candidates.given is not None:
            candidates = replace(candidates, mask=queries.context)
        rows = torch.arange(len(candidates.boxes), device=candidates.boxes.device)
        return self.share(candidates), replace(sentences, rows=rows)

    def _fuse(self, encoded: EncodedScenes, sentences: Sentences) -> Fused:
        neck, (candidates, shared) = filled(self.neck, "neck"), encoded
        if shared is None:
            fused = neck(candidates, sentences)
        else:
            fused = neck(candidates, sentences, shared)
        check_fused(fused, neck, candidates, sentences)
        return fused

    def _align(self, fused: Fused, candidates: Candidates, sentences: Sentences) -> Fused:
        return fused if self.alignment is None else self.alignment(fused, candidates, sentences)

    # Training.

    def loss(self, scenes: SceneBatch, queries: Queries) -> Losses:
        if self.matching_head is None:
            return self.proposer.loss(self.backbone(scenes), scenes)[1]
        encoded, sentences, losses = self._read_in_training(scenes, queries)
        candidates, masked, retargeted = encoded.candidates, sentences, queries
        if self.phrase_mask is not None:
            masked, retargeted, mask_losses = self.phrase_mask.loss(sentences, queries)
            losses |= mask_losses
        fused = self._fuse(encoded, masked)
        if self.view_encoder is not None:
            losses |= self.view_encoder.loss(fused, candidates.real(sentences.rows), queries)
        fused = self._align(fused, candidates, masked)
        losses |= self.matching_head.loss(fused, candidates, sentences.rows, scenes, retargeted)
        if self.sentence_head is not None:
            losses |= self.sentence_head.loss(sentences, scenes, queries)
        if self.poa_head is not None:
            losses |= self.poa_head.loss(fused, candidates, sentences, scenes, queries)
        return losses

    def _read_in_training(
        self, scenes: SceneBatch, queries: Queries
    ) -> tuple[EncodedScenes, Sentences, Losses]:
        """Do what `encode` and `read` do, and add the proposer's losses."""
        if self.early_fusion is not None and isinstance(
            encoding := self.encode(scenes), UnfusedScenes
        ):
            points, repeated, sentences = self._fuse_early(encoding, queries)
            candidates, losses = self.proposer.loss(points, repeated)
            return *self._per_sentence(candidates, sentences, queries), losses
        candidates, losses = self.proposer.loss(self.backbone(scenes), scenes)
        if self.view_encoder is not None:
            candidates = replace(candidates, views=self.view_encoder(scenes))
        if queries.context is None:
            return *self.read(self.share(candidates), queries), losses
        # Each sentence gets candidates of its own, so sharing these would be wasted work.
        return *self.read(EncodedScenes(candidates, None), queries), losses

    # Prediction.

    def detect(self, scenes: SceneBatch) -> list[Detections]:
        """Score each box for each class, with no sentence."""
        candidates = self.proposer(self.backbone(scenes), scenes)
        scores = candidates.objectness()[..., None] * candidates.require_class_logits().softmax(-1)
        return list(map(Detections, candidates.boxes, scores, strict=True))

    def predict(self, encoding: Encoding, queries: Queries) -> list[Prediction]:
        """Return a `Prediction` for each scene."""
        return predict(self, encoding, queries)
