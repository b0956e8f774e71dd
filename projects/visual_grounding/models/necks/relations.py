"""Attention between objects that uses their boxes' relative geometry. Neither paper has it."""

import torch
from torch import Tensor, nn

from ...structures.boxes import pair_offsets

NUM_RELATIONS = 12


def pair_geometry(boxes: Tensor) -> Tensor:
    """Map (S, M, 6) boxes to (S, M, 12, M) features of each key's box relative to each query's."""
    # With the pairs last, every step runs over contiguous rows.
    centers, halves = boxes[..., :3].mT.contiguous(), boxes[..., 3:].mT.contiguous() / 2
    offsets, gaps = (values.transpose(1, 2) for values in pair_offsets(centers, 2 * halves))
    offsets = -offsets  # from the query's box to the key's
    distance = offsets[:, :, :2].square().sum(2, True).sqrt()
    surface_gap = gaps.clamp(min=0).square().sum(2, True).sqrt()
    dz = offsets[:, :, 2:]
    columns = [
        offsets / 2,
        offsets[:, :, :2] / (distance + 0.05),
        distance / 2,
        (distance + 0.1).log(),
        (surface_gap + 0.1).log(),
        (4 * dz).tanh(),
        (4 * gaps[:, :, 2:]).tanh(),
        (4 * gaps[:, :, :2].amax(2, True)).tanh(),
        (halves[:, None] - halves.mT[..., None]).sum(2, True).tanh(),
    ]
    return torch.cat(columns, 2)


class Relations(nn.Module):
    """Adds a geometric bias to the attention logits, and pooled pair features to the output."""

    def __init__(self, embed_dims: int, num_heads: int) -> None:
        super().__init__()
        self.ask = nn.Linear(embed_dims, num_heads * NUM_RELATIONS)
        self.read = nn.Linear(num_heads * NUM_RELATIONS, embed_dims, bias=False)

    def logits(self, objects: Tensor, pairs: Tensor) -> Tensor:
        """Map (S, M, C) features to (S, H, M, M) terms of the attention logits."""
        return (self.ask(objects).unflatten(-1, (-1, NUM_RELATIONS)) @ pairs).transpose(1, 2)

    def message(self, weights: Tensor, pairs: Tensor) -> Tensor:
        """Map (S, H, M, M) attention to an (S, M, C) update."""
        return self.read((weights.transpose(1, 2) @ pairs.mT).flatten(2))
