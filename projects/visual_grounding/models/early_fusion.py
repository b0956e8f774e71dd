"""BUTD-DETR's cross-encoder (Jain et al., 2022), which lets the text shape the key points."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

import torch
from torch import Tensor, nn

from ..errors import InputError
from ..registry import MODELS
from ..structures import KeyPoints, SceneBatch, Sentences, take_rows
from .interfaces import BaseEarlyFusion
from .layers import Attention, Dropout, FeedForward, position_embedding


@dataclass(frozen=True, eq=False)
class Streams:
    """BUTD-DETR's point and box streams for each scene, before any sentence is read."""

    points: KeyPoints  # after the first self-attention
    position: Tensor  # (B, N, C)
    boxes: Tensor  # (B, M, layers, 2C) the box tokens' keys and values
    mask: Tensor  # (B, M) bool


class AddNorm(nn.Module):
    """Adds a sublayer's output to its input, and normalises."""

    def __init__(self, embed_dims: int, dropout: float) -> None:
        super().__init__()
        self.dropout, self.norm = Dropout(dropout), nn.LayerNorm(embed_dims)

    def forward(self, input: Tensor, update: Tensor) -> Tensor:
        return self.norm(input + self.dropout(update))


class AttentionStep(nn.Module):
    """Attention, followed by a residual connection and a norm."""

    def __init__(self, embed_dims: int, num_heads: int, dropout: float) -> None:
        super().__init__()
        self.attention = Attention(embed_dims, num_heads, dropout)
        self.add = AddNorm(embed_dims, dropout)

    def forward(self, input: Tensor, query: Tensor, memory: Tensor, mask: Tensor | None) -> Tensor:
        """Attend to a projected memory, where its (S, N) mask is true."""
        visible = None if mask is None else mask[:, None]
        return self.add(input, self.attention.attend(query, memory, visible))

    def project(self, memory: Tensor, key_position: Tensor | None = None) -> Tensor:
        return self.attention.project_memory(memory, key_position)


class CrossEncoderLayer(nn.Module):
    """Self-attention on points and on words, cross-attention both ways, then points to boxes."""

    def __init__(self, embed_dims: int, num_heads: int, ffn_dims: int, dropout: float) -> None:
        super().__init__()
        sizes = embed_dims, num_heads, dropout
        self.points_to_points, self.words_to_words = AttentionStep(*sizes), AttentionStep(*sizes)
        self.words_to_points, self.points_to_words = AttentionStep(*sizes), AttentionStep(*sizes)
        self.points_to_boxes = AttentionStep(*sizes)
        self.word_ffn, self.point_ffn = (FeedForward(embed_dims, ffn_dims, dropout) for _ in "wp")
        self.add_word_ffn, self.add_point_ffn = (AddNorm(embed_dims, dropout) for _ in "wp")

    def attend_among_points(self, points: Tensor, position: Tensor) -> Tensor:
        step = self.points_to_points
        return step(points, points + position, step.project(points, position), None)

    def forward(
        self, points: Tensor, words: Tensor, word_mask: Tensor, scene: Streams, boxes: Tensor
    ) -> tuple[Tensor, Tensor]:
        """Run the rest of the layer, on points that have been through `attend_among_points`."""
        words = self.words_to_words(words, words, self.words_to_words.project(words), word_mask)
        text = self.points_to_words.project(words)
        words = self.words_to_points(words, words, self.words_to_points.project(points), None)
        points = self.points_to_words(points, points + scene.position, text, word_mask)
        points = self.points_to_boxes(points, points, boxes, scene.mask)
        return (
            self.add_point_ffn(points, self.point_ffn(points)),
            self.add_word_ffn(words, self.word_ffn(words)),
        )


@MODELS.register_module()
class BUTDEncoder(BaseEarlyFusion[Streams]):
    """Fuses the key points with the words and with the given objects' boxes and labels.

    The first token of its text output is the sentence feature.
    """

    layers: Sequence[CrossEncoderLayer]

    def __init__(
        self,
        embed_dims: int,
        embed_labels: Callable[[list[str]], Tensor],
        num_layers: int = 3,
        num_heads: int = 8,
        ffn_dims: int = 256,
        dropout: float = 0.1,
    ) -> None:
        super().__init__()
        box_dims = embed_dims * 4 // 9  # 128 of 288
        self.embed_labels, self.word_dropout = embed_labels, Dropout(dropout)
        self.point_position = position_embedding(3, embed_dims)
        self.box_position = position_embedding(6, box_dims)
        self.box_label = nn.Linear(embed_dims, embed_dims - box_dims)
        self.layers = nn.ModuleList(  # type: ignore[assignment]
            CrossEncoderLayer(embed_dims, num_heads, ffn_dims, dropout) for _ in range(num_layers)
        )

    def share(self, points: KeyPoints, scenes: SceneBatch) -> Streams:
        given = scenes.given
        if given is None or given.labels is None:
            raise InputError("BUTDEncoder needs IdentificationPreprocessor with labels=True")
        labels = self.box_label(self.embed_labels(given.labels))
        tokens = given.pad(torch.cat([self.box_position(given.pack(given.boxes)), labels], 1))
        boxes = torch.stack([layer.points_to_boxes.project(tokens) for layer in self.layers], 2)
        position = self.point_position(points.xyz)
        mixed = self.layers[0].attend_among_points(points.features, position)
        return Streams(replace(points, features=mixed), position, boxes, given.mask)

    def forward(
        self, shared: Streams, sentences: Sentences, context: Tensor | None
    ) -> tuple[KeyPoints, Sentences]:
        """Return a row of key points for each sentence, which sees the boxes of its context."""
        scene = take_rows(shared, sentences.rows)
        if context is not None:
            scene = replace(scene, mask=context)
        points, words = scene.points.features, self.word_dropout(sentences.words)
        for index, layer in enumerate(self.layers):
            if index:
                points = layer.attend_among_points(points, scene.position)
            points, words = layer(points, words, sentences.mask, scene, scene.boxes[:, :, index])
        fused = replace(sentences, words=words, summary=words[:, 0])
        return replace(scene.points, features=points), fused
