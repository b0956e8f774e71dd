"""Point-language alignment with context modulation (HAM, section 3.3)."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import torch
from torch import Tensor, nn

from ...errors import InputError
from ...ops import group
from ...registry import MODELS
from ...structures import Candidates, Fused, Sentences
from ...structures.tokens import MAX_TOKENS
from ..layers import DecoderLayer, position_embedding, put_back, to_front


class Slots(NamedTuple):
    """What PLACM knows of each candidate. Masks have one row if all candidates see the same."""

    query: Tensor  # (B, M, C)
    position: Tensor  # (B, M, C)
    sees_candidate: Tensor  # (B, 1 or M, M)
    sees_point: Tensor  # (B, 1 or M, N)
    places: Tensor  # (B, M, 1) among the `Candidates`
    started: Tensor  # (B, M, 2C + H) the first layer's attention to the key points, if any


class Shared(NamedTuple):
    slots: Slots  # after the first self-attention
    wanted: Tensor | None  # (B, W) slots
    points: list[Tensor]  # (B, N, 2C) each layer's keys and values
    word_position: Tensor  # (T, C)


@MODELS.register_module()
class PLACM(nn.Module):
    """Candidates attend to the key points and the words, then to the key points and the sentence.

    Args:
        resolution: Cut the scene into this many cells per axis. A candidate then sees only the
            candidates and key points of its own cell, and all the text. 1 is the global field.
        fuse_with_key_points: If false, candidates attend to each other and the text alone.
        fuse_with: A layer for each entry, which reads the "words" or the "sentence".
    """

    num_branches = 1
    layers: Sequence[DecoderLayer]

    def __init__(
        self,
        embed_dims: int,
        num_heads: int = 8,
        ffn_dims: int = 2048,
        dropout: float = 0.1,
        resolution: int = 1,
        fuse_with_key_points: bool = True,
        fuse_with: Sequence[str] = ("words", "sentence"),
    ) -> None:
        super().__init__()
        if not fuse_with or not set(fuse_with) <= {"words", "sentence"}:
            raise InputError(f"fuse_with must be a list of words or sentence, not {fuse_with!r}")
        self.resolution = resolution
        self.fuse_with_key_points, self.fuse_with = fuse_with_key_points, fuse_with
        self.query_position = position_embedding(6, embed_dims)
        self.key_position = position_embedding(3, embed_dims)
        self.layers = nn.ModuleList(  # type: ignore[assignment]
            DecoderLayer(embed_dims, num_heads, ffn_dims, dropout) for _ in fuse_with
        )

    def share(self, candidates: Candidates, wanted: Tensor | None, num_words: int = 0) -> Shared:
        """Do all that does not depend on the sentence.

        Args:
            wanted: (B, M) the candidates whose outputs will be read; None for all.
        """
        context, seen = candidates.context, slice(None if self.fuse_with_key_points else 0)
        key_position, word_position = self.key_positions(context.xyz[:, seen], num_words)
        points = context.features[:, seen] + key_position

        # In order of cell, neighbouring candidates see the same few keys.
        cells = cell_indices(candidates.boxes[..., :3], context.xyz, self.resolution)
        cells, order = cells.sort(stable=True)
        # With one cell, one row of each mask serves every candidate.
        own_cells = cells[:, : 1 if self.resolution == 1 else None, None]
        sees_candidate = own_cells == cells[:, None]
        real = None if candidates.mask is None else candidates.mask.gather(1, order)
        if real is not None:
            # Padding that is alone in its cell must still see something.
            sees_candidate &= real[:, None] | ~(sees_candidate & real[:, None]).any(2, True)
        point_cells = cell_indices(context.xyz, context.xyz, self.resolution)[:, None, seen]

        position = self.query_position(group(candidates.boxes, order), real)
        query = self.layers[0].attend_to_self(
            group(candidates.features, order), position, sees_candidate
        )
        sees_point = own_cells == point_cells
        memories = [layer.cross_attention.project_memory(points) for layer in self.layers]
        started = query[..., :0]
        if self.fuse_with_key_points:
            started = self.layers[0].cross_attention.start(
                query + position, memories[0], sees_point
            )
        return Shared(
            Slots(query, position, sees_candidate, sees_point, order[..., None], started),
            None if wanted is None else to_front(wanted.gather(1, order)),
            memories,
            word_position,
        )

    def forward(self, candidates: Candidates, sentences: Sentences) -> Fused:
        rows, num_words, shared = sentences.rows, sentences.mask.shape[1], candidates.shared
        if shared is None or num_words > len(shared.word_position):
            shared = self.share(candidates, None, num_words)
        texts = {
            "words": sentences.words + shared.word_position[:num_words],
            "sentence": sentences.summary[:, None] + shared.word_position[:1],
        }
        slots = Slots(*(values.index_select(0, rows) for values in shared.slots))
        for index, name in enumerate(self.fuse_with):
            peers = None
            if index == len(self.layers) - 1 and shared.wanted is not None:
                # From here on, the others serve only as keys.
                peers = slots.query + slots.position
                wanted = shared.wanted.index_select(0, rows)
                slots = Slots(*(group(x, wanted) if x.shape[1] > 1 else x for x in slots))
            query = self._layer(index, slots, peers, shared.points[index], texts[name], sentences)
            slots = slots._replace(query=query, started=query[..., :0])
        output = put_back(slots.query, slots.places[..., 0], candidates.boxes.shape[1])
        return Fused((output,), sentences.words)

    def _layer(
        self,
        index: int,
        slots: Slots,
        peers: Tensor | None,
        points: Tensor,
        text: Tensor,
        sentences: Sentences,
    ) -> Tensor:
        layer, query = self.layers[index], slots.query
        text = layer.cross_attention.project_memory(text)
        sees_text = sentences.mask[:, None, : text.shape[1]]
        if slots.started.shape[2]:
            return layer.absorb(query, layer.cross_attention.finish(slots.started, text, sees_text))
        if index > 0:
            query = layer.attend_to_self(query, slots.position, slots.sees_candidate, peers)
        if not self.fuse_with_key_points:
            return layer.attend_to_memory(query, slots.position, text, sees_text)
        memory = torch.cat([points.index_select(0, sentences.rows), text], 1)
        sees = torch.cat([slots.sees_point, sees_text.expand(-1, slots.sees_point.shape[1], -1)], 2)
        return layer.attend_to_memory(query, slots.position, memory, sees)

    def word_layer_attention(self, candidates: Candidates, sentences: Sentences) -> Tensor:
        """Return the first layer's (S, M, N + T) weights, averaged over heads, for pictures."""
        if self.fuse_with[0] != "words":
            raise InputError("the first layer of this model's PLACM does not read the words")
        rows = sentences.rows
        length = sentences.mask.shape[1]
        module = self.layers[0].cross_attention
        shared = self.share(candidates, None, length)
        slots = Slots(*(values[rows] for values in shared.slots))
        text = module.project_memory(sentences.words + shared.word_position[:length])
        sees_text = sentences.mask[:, None].expand(-1, slots.sees_point.shape[1], -1)
        memory = torch.cat([shared.points[0][rows], text], 1)
        sees = torch.cat([slots.sees_point, sees_text], 2)
        weights = module.weights(slots.query + slots.position, memory, sees)
        return put_back(weights, slots.places[..., 0], weights.shape[1])

    def key_positions(self, xyz: Tensor, num_words: int) -> tuple[Tensor, Tensor]:
        """Embed key points and word positions, which HAM treats as more points."""
        # All 200 positions go in, so that BatchNorm's statistics do not depend on the padding.
        steps = torch.arange(max(num_words, MAX_TOKENS), device=xyz.device)
        angles = 2 * math.pi * steps / MAX_TOKENS
        codes = torch.stack([angles.sin(), angles.cos(), (angles / 10000 ** (2 / 3)).sin()], 1)
        embedded = self.key_position(torch.cat([codes, xyz.flatten(0, 1)]))
        return embedded[len(codes) :].unflatten(0, xyz.shape[:2]), embedded[: len(codes)]


def cell_indices(positions: Tensor, key_points: Tensor, resolution: int) -> Tensor:
    """Number the cell of each (B, M, 3) position, in a grid over the key points' bounding box.

    A position on a boundary is in the lower cell, and one outside the grid in the nearest.
    """
    low, high = key_points.aminmax(dim=1, keepdim=True)
    steps = (positions - low - 1.1e-6) / (high - low).clamp(min=1e-6) * resolution
    x, y, z = (steps.ceil() - 1).clamp(0, resolution - 1).long().unbind(-1)
    return (x * resolution + y) * resolution + z
