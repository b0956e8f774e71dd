"""Phrase-specific masks (PhraseRefer, section 4.3)."""

from dataclasses import replace

import torch
import torch.nn.functional as F
from torch import Tensor, nn

from ..errors import InputError
from ..registry import MODELS
from ..structures import Queries, Sentences
from .interfaces import BasePhraseMask


@MODELS.register_module()
class PhraseMask(BasePhraseMask):
    """Tells the neck which phrase to ground, by one more channel on each word.

    Outside training, a sentence's target is found with the predicted mask. The true mask would
    give away which phrase names the answer.

    Args:
        train_on: "phrase" for pre-training and weak supervision: a random phrase's mask goes in,
            and its object is the answer. "target" for fine-tuning: the predicted mask goes in.
    """

    def __init__(self, embed_dims: int, train_on: str, loss_weight: float = 1.0) -> None:
        super().__init__()
        if train_on not in ("phrase", "target"):
            raise InputError(f"train_on must be 'phrase' or 'target', not {train_on!r}")
        self.train_on, self.loss_weight = train_on, loss_weight
        self.predictor = nn.Linear(embed_dims, 1)
        self.merge = nn.Linear(embed_dims + 1, embed_dims)
        # Start as the identity on the words, with the mask channel at the same scale as they are.
        nn.init.eye_(self.merge.weight)
        nn.init.normal_(self.merge.weight[:, -1])
        nn.init.zeros_(self.merge.bias)

    def forward(self, sentences: Sentences, mask: Tensor | None = None) -> Sentences:
        """Add an (S, T) mask to the words; by default the target's, as predicted."""
        words = sentences.words
        channel = self.predictor(words).detach().sigmoid() if mask is None else mask[..., None]
        return replace(sentences, words=self.merge(torch.cat([words, channel.to(words)], -1)))

    def loss(
        self, sentences: Sentences, queries: Queries
    ) -> tuple[Sentences, Queries, dict[str, Tensor]]:
        """Return the masked sentences, queries whose targets match the mask, and the loss."""
        assert queries.phrases is not None
        tokens, objects = sentences.tokens_in(queries.phrases.spans), queries.phrases.objects
        names_target = (objects & queries.targets[:, None]).any(2, True)
        losses = {"mask_loss": self._mask_loss(sentences, (tokens & names_target).any(1), queries)}
        if self.train_on == "target":
            return self(sentences), queries, losses

        usable = tokens.any(2) & objects.any(2)
        # Pick one usable phrase of each sentence at random.
        drawn = (torch.rand(usable.shape, device=usable.device) + usable).argmax(1)
        picks = torch.arange(len(drawn), device=drawn.device), drawn
        # A sentence without phrases keeps its own target, and gets an empty mask.
        has_phrase = usable[picks][:, None]
        retargeted = replace(queries, targets=objects[picks].where(has_phrase, queries.targets))
        return self(sentences, tokens[picks] & has_phrase), retargeted, losses

    def _mask_loss(self, sentences: Sentences, truth: Tensor, queries: Queries) -> Tensor:
        # The paper's pre-training has no predictor, so there it must not train the text encoder.
        words = sentences.words if self.train_on == "target" else sentences.words.detach()
        logits = self.predictor(words)[..., 0].float()
        losses = F.binary_cross_entropy_with_logits(logits, truth.float(), reduction="none")
        losses = (losses * sentences.mask).sum(1) / sentences.mask.sum(1)
        return self.loss_weight * queries.mean(losses, truth.any(1))
