"""What each slot of the `Grounder` must do. Start here to add a component.

    scenes --> backbone --> [early fusion] --> proposer --> Candidates
                                                                |
    sentences --> text encoder --> [phrase mask] ----------> neck --> [alignment] --> heads

A method that raises `NotImplementedError` is yours to write. The others are working defaults.
A plain `nn.Module` in a slot gets the same defaults, so inheriting from these classes is optional.

Shapes use B scenes, M candidates, S sentences, R phrases, T tokens and C channels. Each
`__call__ = forward` lets mypy check calls of the module, which torch leaves untyped.
"""

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Any, TypedDict

import torch
from mmengine.model import BaseDataPreprocessor
from torch import Tensor, nn

from ..structures import Candidates, Fits, Fused, KeyPoints, Queries, Sample, SceneBatch, Sentences

Losses = dict[str, Tensor]


class ModelInputs(TypedDict):
    scenes: SceneBatch
    queries: Queries


class Component(nn.Module):
    def stored_settings(self) -> dict[str, Any]:
        """Return constructor arguments that a checkpoint must add to this component's config."""
        return {}


class BasePreprocessor(BaseDataPreprocessor, Component):
    """Turns samples into tensors. Outside training it must pass on no answer."""

    device: torch.device  # MMEngine keeps this up to date
    needs: tuple[str, ...] = ("points",)  # "points", "objects" or both; empty if either will do
    reads_labels = False  # whether the model is told the labels of given objects
    features: Sequence[str] = ()  # the names of each point's features, such as "color"
    num_features = 0  # their channels, not counting xyz
    points_drawn: int | None = None  # set this if only so many random points of a scan are used
    # For a model whose classes are the training scenes' labels, and not listed in its config.
    classes: tuple[str, ...] = ()
    num_classes = 0

    def forward(self, data: Sequence[Sample], training: bool = False) -> ModelInputs:
        raise NotImplementedError

    def queries(self, samples: Sequence[Sample]) -> Queries:
        """Prepare further sentences about scenes that are already encoded."""
        return self(samples, False)["queries"]

    def prepare(self, labels: Iterable[str]) -> None:
        """Called once before training, with the labels of the training scenes' objects."""

    if TYPE_CHECKING:
        __call__ = forward


class BaseBackbone[Features](Component):
    """Encodes each scene. `Features` is `KeyPoints`, unless the proposer takes something else."""

    out_channels: Sequence[int] = ()  # given to a proposer that asks for `backbone_channels`

    def forward(self, scenes: SceneBatch) -> Features:
        raise NotImplementedError

    if TYPE_CHECKING:
        __call__ = forward


class BaseProposer[Features](Component):
    """Finds or describes the objects that a sentence can choose among."""

    # Whether the inferencer may average its boxes over several random subsamples of a scan.
    supports_voting = False
    supports_masks = False  # whether it has `segment`

    def forward(self, points: Features, scenes: SceneBatch) -> Candidates:
        raise NotImplementedError

    def loss(self, points: Features, scenes: SceneBatch) -> tuple[Candidates, Losses]:
        """Called in place of `forward` in training."""
        return self(points, scenes), {}

    def segment(self, points: Features, boxes: Tensor) -> list[tuple[Tensor, Tensor]]:
        """For each of a single scene's (K, 6) boxes, tell its object from the rest of its content.

        Returns:
            For each box, (P, 3) positions in and around it, and (P,) whether each is on the object.
        """
        raise NotImplementedError

    if TYPE_CHECKING:
        __call__ = forward


class BaseTextEncoder(Component):
    def forward(self, queries: Queries) -> Sentences:
        raise NotImplementedError

    def prepare(self, texts: Iterable[str]) -> None:
        """Called once before training, after any checkpoint has loaded, with the sentences."""

    def unknown_words(self, text: str) -> list[str]:
        """Return the words that users should be warned of."""
        return []

    def rare_words(self, text: str) -> list[str]:
        """Return the words that may be slips, which the inferencer then tries to correct."""
        return []

    if TYPE_CHECKING:
        __call__ = forward


class BaseEarlyFusion[Shared](Component):
    """Lets each sentence change the key points, before any object is proposed."""

    def share(self, points: KeyPoints, scenes: SceneBatch) -> Shared:
        """Do the work that does not depend on the sentence."""
        raise NotImplementedError

    def forward(
        self, shared: Shared, sentences: Sentences, context: Tensor | None
    ) -> tuple[KeyPoints, Sentences]:
        """Return a row of key points for each sentence. `context` is that of `Queries`."""
        raise NotImplementedError

    if TYPE_CHECKING:
        __call__ = forward


class BaseNeck[Shared](Component):
    """Fuses each sentence with its scene's candidates."""

    num_branches = 1  # the length of `Fused.branches`
    max_mentions = 0  # if above 0, `Sentences.mentions` holds up to so many noun phrases
    reads_viewpoints = False  # if true, `Sentences.viewpoints` holds any speaker's

    def share(self, candidates: Candidates, wanted: Tensor | None) -> Shared | None:
        """Do once for each scene the work that does not depend on the sentence.

        Args:
            wanted: (B, M) bool, the candidates whose outputs will be read; None for all.
        """
        return None

    def forward(
        self, candidates: Candidates, sentences: Sentences, shared: Shared | None = None
    ) -> Fused:
        """`shared` is passed only if `share` returned something. Otherwise leave it out."""
        raise NotImplementedError

    if TYPE_CHECKING:
        __call__ = forward


class BaseAlignment(Component):
    """Refines the neck's output, and adds the phrase-object alignment map to it."""

    def forward(self, fused: Fused, candidates: Candidates, sentences: Sentences) -> Fused:
        raise NotImplementedError

    if TYPE_CHECKING:
        __call__ = forward


class BaseMatchingHead(Component):
    """Scores the candidates. `rows` is (S,), each sentence's row of `candidates`."""

    def forward(self, fused: Fused, candidates: Candidates, rows: Tensor) -> Tensor:
        """Return (S, M) logits."""
        raise NotImplementedError

    def loss(
        self,
        fused: Fused,
        candidates: Candidates,
        rows: Tensor,
        scenes: SceneBatch,
        queries: Queries,
    ) -> Losses:
        raise NotImplementedError

    def probabilities(self, logits: Tensor, candidates: Candidates, rows: Tensor) -> Tensor:
        return logits.softmax(1)

    def fits(self, fused: Fused, logits: Tensor) -> Fits | None:
        """Judge each candidate by itself, for sentences that several fit. It is optional."""
        return None

    def candidates_read(self, candidates: Candidates) -> Tensor | None:
        """Mark the (B, M) candidates whose fused features matter, so that a neck can skip the rest.

        None stands for all of them.
        """
        return None

    if TYPE_CHECKING:
        __call__ = forward


class BasePhraseHead(Component):
    """Finds the object of each phrase. It fills the `poa_head` slot."""

    needs_alignment = False  # whether it reads `Fused.log_map`

    def forward(
        self, fused: Fused, candidates: Candidates, sentences: Sentences, spans: Tensor
    ) -> Tensor:
        """Return (S, R, M) scores for the phrases at (S, R, 2) spans of characters."""
        raise NotImplementedError

    def loss(
        self,
        fused: Fused,
        candidates: Candidates,
        sentences: Sentences,
        scenes: SceneBatch,
        queries: Queries,
    ) -> Losses:
        raise NotImplementedError

    if TYPE_CHECKING:
        __call__ = forward


class BaseSentenceHead(Component):
    """An auxiliary task on the sentence alone. It is used only in training."""

    def loss(self, sentences: Sentences, scenes: SceneBatch, queries: Queries) -> Losses:
        raise NotImplementedError


class BasePhraseMask(Component):
    """Tells the neck which phrase of each sentence to ground."""

    def forward(self, sentences: Sentences, mask: Tensor | None = None) -> Sentences:
        """Mark the phrase at an (S, T) mask, or else the target's."""
        raise NotImplementedError

    def loss(self, sentences: Sentences, queries: Queries) -> tuple[Sentences, Queries, Losses]:
        """Return the marked sentences, queries whose targets are what was marked, and losses."""
        raise NotImplementedError

    if TYPE_CHECKING:
        __call__ = forward


class BaseViewEncoder(Component):
    """Adds an image's view of each given object. It is used only in training."""

    def forward(self, scenes: SceneBatch) -> Tensor:
        """Return (B, M, C) tokens, which the neck gets as `Candidates.views`."""
        raise NotImplementedError

    def loss(self, fused: Fused, real: Tensor, queries: Queries) -> Losses:
        """`real` is (S, M), and false for padding."""
        raise NotImplementedError

    if TYPE_CHECKING:
        __call__ = forward
