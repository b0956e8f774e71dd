"""The one model. Methods differ in what fills its slots."""

import inspect
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import torch
from mmengine.model import BaseModel
from torch import Tensor

from ..errors import InputError, reading
from ..ops import keep_freed_memory, may_inspect
from ..registry import MODELS, build_model, find_model
from ..structures import Candidates, Fused, Prediction, Queries, SceneBatch, Sentences, take_rows
from .heads import MatchingHead

Config = dict[str, Any]
# Of candidates. A CPU is quickest within its cache, and a GPU with much to do at once.
_CPU_PAIRS_PER_PASS, _GPU_PAIRS_PER_PASS = 4 * 512**2, 64 * 512**2


@MODELS.register_module()
class Grounder(BaseModel):
    """Encodes each scene once into candidates, then scores them for each of its sentences.

    A slot's constructor is given those of `classes`, `num_classes`, `embed_dims`, `in_channels`
    (features per point), `num_branches` (of the neck) and `embed_labels` that it names and its
    config omits. `docs/architecture.md` lists the slots.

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
        text_encoder: Config,
        neck: Config,
        matching_head: Config,
        sentence_head: Config | None = None,
        sentences_per_pass: int = 16,
        init_cfg: Config | None = None,
        alignment: Config | None = None,
        poa_head: Config | None = None,
        phrase_mask: Config | None = None,
        view_encoder: Config | None = None,
    ) -> None:
        if poa_head is not None and alignment is None:
            raise InputError("model.poa_head needs model.alignment, whose attention it reads")
        keep_freed_memory()
        shared: Config = dict(embed_dims=embed_dims, embed_labels=self.embed_labels)
        if classes is not None:
            shared |= dict(classes=classes, num_classes=len(classes))
        super().__init__(_build(data_preprocessor, shared), init_cfg)
        self._classes, self.sentences_per_pass = classes, sentences_per_pass
        shared["in_channels"] = self.data_preprocessor.num_features
        if classes is None:
            shared["num_classes"] = self.data_preprocessor.num_classes
        self.backbone = _build(backbone, shared)
        self.proposer = _build(proposer, shared)
        self.text_encoder = _build(text_encoder, shared)
        self.neck = _build(neck, shared)
        shared["num_branches"] = getattr(self.neck, "num_branches", 1) + (view_encoder is not None)
        self.matching_head = _build(matching_head, shared)
        self.sentence_head = _build(sentence_head, shared)
        self.alignment = _build(alignment, shared)
        self.poa_head = _build(poa_head, shared)
        self.phrase_mask = _build(phrase_mask, shared)
        self.view_encoder = _build(view_encoder, shared)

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

    def encode(self, scenes: SceneBatch) -> Candidates:
        """Find each scene's candidates, which all its sentences share."""
        return self._share(self.proposer(self.backbone(scenes), scenes))

    def embed_labels(self, labels: list[str]) -> Tensor:
        """Return (N, C) means of the labels' word features, encoding each distinct label once."""
        places = {label: place for place, label in enumerate(dict.fromkeys(labels))}
        rows = torch.tensor([places[label] for label in labels])
        rows = rows.to(self.data_preprocessor.device, non_blocking=True)
        texts, unused = [label.replace("_", " ").lower() for label in places], rows[: len(places)]
        encoded = self.text_encoder(Queries(texts, unused, unused))
        own = (encoded.offsets[..., 1] > encoded.offsets[..., 0])[..., None]
        return ((encoded.words * own).sum(1) / own.sum(1).clamp(min=1)).index_select(0, rows)

    def match(self, candidates: Candidates, queries: Queries) -> Tensor:
        """Return (S, M) logits."""
        return self._answer(*self._read(candidates, queries))[0]

    def loss(self, scenes: SceneBatch, queries: Queries) -> dict[str, Tensor]:
        candidates, losses = self.proposer.loss(self.backbone(scenes), scenes)
        if self.view_encoder is not None:
            candidates = replace(candidates, views=self.view_encoder(scenes))
        candidates, sentences = self._read(self._share(candidates), queries)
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

    def predict(self, candidates: Candidates, queries: Queries) -> list[Prediction]:
        # Memory grows with the square of the number of candidates.
        pairs = _CPU_PAIRS_PER_PASS if candidates.boxes.is_cpu else _GPU_PAIRS_PER_PASS
        size = min(self.sentences_per_pass, max(1, pairs // candidates.boxes.shape[1] ** 2))
        parts = [self._score(candidates, part) for part in queries.split(size)]
        scores = torch.cat(parts)
        boxes = torch.cat([candidates.boxes[..., :3], candidates.boxes[..., 3:].abs()], -1)
        logits, predictions = candidates.class_logits, []
        for row in range(len(boxes)):
            own = scores[queries.scenes == row]
            classes = None if logits is None else logits[row, :, : len(self.classes)].argmax(-1)
            phrases = own[:, 1:] if own.shape[1] > 1 else None
            given = queries.context is not None
            predictions.append(Prediction(boxes[row], classes, own[:, 0], phrases, given))
        return predictions

    def _share(self, candidates: Candidates) -> Candidates:
        """Let the neck do once what no sentence changes. Given objects vary with the context."""
        if not hasattr(self.neck, "share") or candidates.mask is not None:
            return candidates
        # Our matching head reads only what passes the gate. Any other head may read all.
        gated = self.poa_head is None and type(self.matching_head) is MatchingHead
        wanted = candidates.is_object if gated and may_inspect(candidates.boxes) else None
        return candidates.sharing(self.neck.share(candidates, wanted))

    def _read(self, candidates: Candidates, queries: Queries) -> tuple[Candidates, Sentences]:
        """Encode the text. Sentences with a context get candidates of their own."""
        sentences = self.text_encoder(queries)
        if queries.context is None:
            return candidates, sentences
        own = replace(take_rows(candidates, sentences.rows), mask=queries.context)
        return own, replace(sentences, rows=torch.arange(len(own.boxes), device=own.boxes.device))

    def _answer(
        self, candidates: Candidates, sentences: Sentences, mask: Tensor | None = None
    ) -> tuple[Tensor, Fused]:
        """Return (S, M) logits for the target, or for the phrase that an (S, T) mask marks."""
        if self.phrase_mask is not None:
            sentences = self.phrase_mask(sentences, mask)
        fused = self.neck(candidates, sentences)
        if self.alignment is not None:
            fused = self.alignment(fused, candidates, sentences)
        return self.matching_head(fused, candidates, sentences.rows), fused

    def _score(self, candidates: Candidates, queries: Queries) -> Tensor:
        """Return (S, 1 + R, M) probabilities: for the target, then for any phrases."""
        candidates, sentences = self._read(candidates, queries)
        logits, fused = self._answer(candidates, sentences)
        scores = logits.softmax(1)[:, None]
        if queries.phrases is None or not self.grounds_phrases:
            return scores
        if self.poa_head is not None:
            phrases = self.poa_head(fused, candidates, sentences, queries.phrases.spans)
            return torch.cat([scores, phrases.to(scores)], 1)
        # Without a POA map, each phrase takes a pass of its own.
        masks = sentences.tokens_in(queries.phrases.spans)
        phrases = scores.new_zeros(*masks.shape[:2], scores.shape[2])
        for slot in masks.any(2).any(0).nonzero()[:, 0]:
            rows = masks[:, slot].any(1).nonzero()[:, 0]
            logits, _ = self._answer(candidates, take_rows(sentences, rows), masks[rows, slot])
            phrases[rows, slot] = logits.softmax(1)
        return torch.cat([scores, phrases], 1)


def _build(config: Config | None, shared: Config) -> Any:
    if config is None:
        return None
    component = find_model(config["type"])
    if component is None:
        raise InputError(f"{config['type']} is not registered. Is its module in custom_imports?")
    signature = inspect.signature(component)
    config = {**{key: shared[key] for key in shared if key in signature.parameters}, **config}
    with reading(config["type"]):
        signature.bind(**{key: config[key] for key in config if key not in ("type", "_scope_")})
    return build_model(config)
