"""Message passing between a sentence's mentions, over the room's geometry. Neither paper has it.

A mention is a noun phrase, or the sentence's target. Its belief is a distribution over the M
candidates and "no object". N is the most mentions about any one scene, D the channels of a pair
feature, and W those of a state.
"""

from typing import NamedTuple

import torch
import torch.nn.functional as F
from torch import Tensor, nn

from ...errors import InputError
from ...ops import can_branch_on_values, group
from ...registry import MODELS
from ...structures import Candidates, Fused, Sentences
from ..interfaces import BaseNeck
from ..layers import to_front
from .geometry import NUM_PAIR, NUM_UNARY, describe_room
from .viewpoint import ViewpointEncoder
from .words import WordMixer

_MATCH_HEADS, _MATCH_DIMS, _LINK_DIMS = 8, 24, 32
_TILE_PAIRS = 2**13


class Room(NamedTuple):
    """The encoding of each scene, which its sentences share."""

    names: Tensor  # (B, M or classes, C) unit vectors: each candidate's name, or each class's
    classes: Tensor | None  # (B, M, classes) probabilities, if the names are those of classes
    keys: Tensor  # (B, heads, dims, M) matched against each mention's role
    states: Tensor  # (B, M, W) each candidate's part of the initial state
    pairs: Tensor  # (B, M, M + 1, D); the last column is for "no object"


class RoomEncoder(nn.Module):
    """Embeds each candidate, and each pair of candidates, with their geometry."""

    def __init__(self, embed_dims: int, pair_dims: int, state_dims: int) -> None:
        super().__init__()
        self.own = nn.Linear(NUM_UNARY, embed_dims)
        self.mix = nn.Sequential(
            nn.Linear(embed_dims, embed_dims), nn.ReLU(), nn.Linear(embed_dims, embed_dims)
        )
        self.norm = nn.LayerNorm(embed_dims)
        self.widths = [_MATCH_HEADS * _MATCH_DIMS, state_dims, 2 * pair_dims, 2 * pair_dims]
        self.outputs = nn.Linear(embed_dims, sum(self.widths))
        self.pair_hidden = nn.Linear(NUM_PAIR, 2 * pair_dims)
        self.pair_output = nn.Linear(2 * pair_dims, pair_dims)
        self.pair_shortcut = nn.Linear(NUM_PAIR, pair_dims, bias=False)

    def forward(self, candidates: Candidates) -> Room:
        with torch.no_grad(), torch.autocast(candidates.boxes.device.type, enabled=False):
            unary, pairs = describe_room(
                candidates.boxes, candidates.confidence(), candidates.same_class()
            )
        objects = candidates.features + 2 * self.own(unary)
        outputs = self.outputs(self.norm(objects + self.mix(objects)))
        keys, states, first, second = outputs.split(self.widths, 2)
        # On a CPU, a large scene's pairs go in tiles that fit the cache.
        count = pairs.shape[1]
        rows = max(_TILE_PAIRS // count, 1) if can_branch_on_values(pairs) else count
        tiles = zip(pairs.split(rows, 1), first.split(rows, 1), strict=True)
        embedded = [self._embed_pairs(*tile, second) for tile in tiles]
        names, classes = candidates.features, None
        if candidates.class_features is not None and candidates.class_logits is not None:
            names, classes = candidates.class_features, candidates.class_logits.softmax(2)
        return Room(
            F.normalize(names, dim=2),
            classes,
            keys.mT.unflatten(1, (_MATCH_HEADS, -1)),
            states,
            torch.cat(embedded, 1) if len(embedded) > 1 else embedded[0],
        )

    def _embed_pairs(self, pairs: Tensor, first: Tensor, second: Tensor) -> Tensor:
        """Map (B, m, M, n) geometry, and each side's own features, to (B, m, M + 1, D)."""
        pairs = F.pad(pairs, (0, 0, 0, 1))
        hidden = self.pair_hidden(pairs).add_(first[:, :, None] / 4)
        hidden = hidden.add_(F.pad(second / 4, (0, 0, 0, 1))[:, None]).relu_()
        return self.pair_output(hidden) + self.pair_shortcut(pairs)


class MentionEncoder(nn.Module):
    """Embeds each mention twice: its name, from its own words, and its role, from their context."""

    def __init__(self, embed_dims: int, num_layers: int, ffn_dims: int, dropout: float) -> None:
        super().__init__()
        self.mixer = WordMixer(embed_dims, num_layers, ffn_dims, dropout)
        self.weights = nn.Linear(embed_dims, 2)
        self.rename = nn.Linear(embed_dims, embed_dims)
        nn.init.zeros_(self.rename.weight)

    def forward(self, sentences: Sentences) -> tuple[Tensor, Tensor, Tensor]:
        """Return (S, 1 + K, C) names and roles, and their padding mask. The target comes first."""
        if sentences.mentions is None:
            raise InputError("RelationReasoner needs max_mentions of at least 1")
        words = torch.cat([sentences.summary[:, None], sentences.words], 1)
        contextual = self.mixer(words, F.pad(sentences.mask, (1, 0), value=True))
        tokens = torch.cat([sentences.mask[:, None], sentences.tokens_in(sentences.mentions)], 1)
        # Attention pooling: the target pools the whole sentence, and a noun phrase its own tokens.
        target_logits, phrase_logits = self.weights(contextual[:, 1:]).mT.chunk(2, 1)
        logits = torch.cat([target_logits, phrase_logits.expand(-1, tokens.shape[1] - 1, -1)], 1)
        weights = (2 * logits - 1e4 * ~tokens).softmax(2)
        roles = weights @ contextual[:, 1:]
        roles = torch.cat([roles[:, :1] + contextual[:, :1], roles[:, 1:]], 1)
        names = weights @ sentences.words + self.rename(roles) / 4
        return F.normalize(names, dim=2), roles, tokens.any(2)


class Round(nn.Module):
    """One round of message passing.

    Each candidate attends over each mention's likely objects, and the pooled pair features are sent
    to the mentions that are linked to it.
    """

    def __init__(self, embed_dims: int, pair_dims: int, state_dims: int) -> None:
        super().__init__()
        self.widths = [pair_dims, state_dims, state_dims, 2 * _LINK_DIMS, 2 * _LINK_DIMS]
        self.controls = nn.Linear(embed_dims, sum(self.widths))
        self.read = nn.Linear(pair_dims, state_dims)
        self.hidden, self.gate = (nn.Linear(state_dims, 2 * state_dims) for _ in range(2))
        self.output = nn.Linear(2 * state_dims, state_dims)

    def forward(
        self, states: Tensor, beliefs: Tensor, roles: Tensor, pairs: Tensor, linked: Tensor
    ) -> Tensor:
        """Update (B, N, M, W) states from (B, N, M + 1) beliefs, along (B, N, N) allowed links."""
        pair_queries, send_gates, receive_gates, queries, keys = self.controls(roles).split(
            self.widths, 2
        )
        logits = (pair_queries[:, None] / 4 @ pairs.mT).add_(beliefs[:, None])
        pooled = (logits.softmax(3) @ pairs).transpose(1, 2)
        messages = self.read(pooled) * send_gates[:, :, None]
        # Two kinds of soft link between mentions: a spatial relation, and coreference.
        related, same = (
            (query @ key.mT / _LINK_DIMS**0.5 - 1).sigmoid() * linked
            for query, key in zip(queries.chunk(2, 2), keys.chunk(2, 2), strict=True)
        )
        received = (related @ messages.flatten(2)).view_as(states)
        states = torch.addcmul(states, received, 1 + receive_gates[:, :, None])
        coreference = same * (1 - torch.eye(same.shape[1], device=same.device)) / 2
        states = states + (coreference @ states.flatten(2)).view_as(states)
        return states + self.output(self.hidden(states) * F.hardtanh(self.gate(states)))


@MODELS.register_module()
class RelationReasoner(BaseNeck[Room]):
    """Keeps a belief over the candidates for the target, and for each noun phrase.

    Beliefs start from the similarity of each mention's name to each candidate's. Rounds of message
    passing refine them with the geometry of every pair of boxes, which is encoded once per scene.
    `BeliefMatchingHead` and `BeliefPhraseHead` read the beliefs. The output has one branch, of
    `state_dims` channels.

    Args:
        num_layers, ffn_dims, dropout: Of the transformer over the words.
        max_mentions: Later noun phrases are still read as words, and get no belief.
        viewpoints: Also read where the speaker stands.
    """

    def __init__(
        self,
        embed_dims: int,
        num_rounds: int = 3,
        num_layers: int = 2,
        ffn_dims: int = 256,
        pair_dims: int = 32,
        state_dims: int = 32,
        dropout: float = 0.0,
        max_mentions: int = 12,
        viewpoints: bool = False,
    ) -> None:
        super().__init__()
        self.max_mentions, self.reads_viewpoints = max_mentions, viewpoints
        self.viewpoint = ViewpointEncoder(embed_dims, state_dims) if viewpoints else None
        self.room = RoomEncoder(embed_dims, pair_dims, state_dims)
        self.mentions = MentionEncoder(embed_dims, num_layers, ffn_dims, dropout)
        self.widths = [_MATCH_HEADS * _MATCH_DIMS, state_dims]
        self.start = nn.Linear(embed_dims, sum(self.widths))
        self.matched = nn.Linear(1 + _MATCH_HEADS, state_dims)
        self.rounds = nn.ModuleList(
            Round(embed_dims, pair_dims, state_dims) for _ in range(num_rounds)
        )
        self.readouts = nn.ModuleList(nn.Linear(state_dims, 1) for _ in range(num_rounds + 1))

    def share(self, candidates: Candidates, wanted: Tensor | None) -> Room:
        return self.room(candidates)

    def forward(
        self, candidates: Candidates, sentences: Sentences, shared: Room | None = None
    ) -> Fused:
        room = shared or self.room(candidates)
        names, roles, real = self.mentions(sentences)
        summary = roles[:, 0]
        to_scenes, to_sentences, linked = _group_by_scene(real, sentences.rows, len(room.names))
        names, roles = (x.flatten(0, 1)[to_scenes] for x in (names, roles))
        name_logits = 10 * names @ room.names.mT
        if room.classes is not None:
            # Marginalise over the classes that a candidate may have.
            name_logits = (name_logits.float().exp() @ room.classes.mT).float().log()
        states, beliefs = self._initial_states(name_logits, roles, room), list[Tensor]()
        # In training it always runs, so that every rank has gradients for the same weights.
        if self.viewpoint is not None and (sentences.viewpoints is not None or self.training):
            viewpoints = sentences.viewpoints
            if viewpoints is None:
                viewpoints = candidates.boxes.new_zeros(len(real), 4)
            of_mentions = viewpoints[to_scenes // real.shape[1]]
            states = states + self.viewpoint(candidates.boxes, of_mentions, roles)
        prior = (
            name_logits - 4
            if candidates.mask is None
            else name_logits - 4 - 1e4 * ~candidates.mask[:, None]
        )
        for index, readout in enumerate(self.readouts):
            if index:
                states = self.rounds[index - 1](states, beliefs[-1], roles, room.pairs, linked)
            logits = prior + 2 * readout(states)[..., 0]
            beliefs.append(F.pad(logits.float(), (0, 1)).log_softmax(2))
        by_sentence = group(
            torch.stack(beliefs).flatten(1, 2), to_sentences.flatten().expand(len(beliefs), -1)
        )
        target = states.flatten(0, 1).index_select(0, to_sentences[:, 0])
        by_sentence = by_sentence.unflatten(1, to_sentences.shape)
        return Fused((target,), sentences.words, beliefs=by_sentence, summary=summary)

    def _initial_states(self, name_logits: Tensor, roles: Tensor, room: Room) -> Tensor:
        """Return (B, N, M, W) states from (B, N, M) name logits and (B, N, C) roles."""
        queries, mention_states = self.start(roles).split(self.widths, 2)
        matches = queries.unflatten(2, (_MATCH_HEADS, -1)).transpose(1, 2) @ room.keys
        matches = torch.cat([name_logits[:, None].to(matches), matches], 1).permute(0, 2, 3, 1)
        return self.matched(matches / 3) + (mention_states[:, :, None] + room.states[:, None]) / 2


def _group_by_scene(real: Tensor, rows: Tensor, num_scenes: int) -> tuple[Tensor, Tensor, Tensor]:
    """Regroup the (S, K) real mentions by scene, so that the pair features need no copy.

    Returns:
        (B, N) indices into the flattened (S, K) mentions, the (S, K) indices that undo this, and a
        (B, N, N) mask of the pairs of mentions that are in the same sentence.
    """
    of_scene = rows == torch.arange(num_scenes, device=rows.device)[:, None]
    members = (of_scene[..., None] & real).flatten(1)
    columns = to_front(members)
    counts = (members.cumsum(1).view(num_scenes, *real.shape) * of_scene[..., None]).sum(0)
    sentences = columns // real.shape[1]
    linked = (sentences[..., None] == sentences[:, None]) & members.gather(1, columns)[:, None]
    return columns, rows[:, None] * columns.shape[1] + counts - 1, linked
