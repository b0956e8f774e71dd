"""Attention that knows how each pair of boxes lies. Neither paper has this."""

import torch
from torch import Tensor, nn

from ...structures.boxes import pair_offsets

NUM_RELATIONS = 12


def pair_geometry(boxes: Tensor) -> Tensor:
    """Describe each of the (S, M, 6) boxes as each other one sees it, in (S, M, 12, M)."""
    # With the pairs last, every step runs over contiguous rows.
    centers, halves = boxes[..., :3].mT.contiguous(), boxes[..., 3:].mT.contiguous() / 2
    offsets, gaps = (values.transpose(1, 2) for values in pair_offsets(centers, 2 * halves))
    offsets = -offsets  # from the box that looks to the one that it sees
    across = offsets[:, :, :2].square().sum(2, True).sqrt()
    apart = gaps.clamp(min=0).square().sum(2, True).sqrt()
    rise = offsets[:, :, 2:]
    columns = [
        offsets / 2,
        offsets[:, :, :2] / (across + 0.05),
        across / 2,
        (across + 0.1).log(),
        (apart + 0.1).log(),
        (4 * rise).tanh(),
        (4 * gaps[:, :, 2:]).tanh(),
        (4 * gaps[:, :, :2].amax(2, True)).tanh(),
        (halves[:, None] - halves.mT[..., None]).sum(2, True).tanh(),
    ]
    return torch.cat(columns, 2)


class Relations(nn.Module):
    """Each object asks for a geometry, and learns the geometry of those it attends to."""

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
