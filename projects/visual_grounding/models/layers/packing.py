"""Lets row-wise layers skip padding."""

from torch import Tensor

from ...ops import can_branch_on_values


class Packing:
    """Converts between padded (S, L, C) values and (N, C) rows: those where a mask is true.

    Counting them would force a GPU synchronisation, so on a GPU every row is kept.
    """

    def __init__(self, mask: Tensor) -> None:
        self.mask = mask
        self.rows = mask.flatten().nonzero()[:, 0] if can_branch_on_values(mask) else None

    def pack(self, padded: Tensor) -> Tensor:
        flat = padded.flatten(0, 1)
        return flat if self.rows is None else flat.index_select(0, self.rows)

    def unpack(self, packed: Tensor) -> Tensor:
        """Map (N, C) to (S, L, C), with zeros for padding."""
        if self.rows is None:
            return packed.unflatten(0, self.mask.shape) * self.mask[..., None]
        padded = packed.new_zeros(self.mask.numel(), packed.shape[1])
        return padded.index_copy_(0, self.rows, packed).unflatten(0, self.mask.shape)


def to_front(mask: Tensor) -> Tensor:
    """Return (S, W) indices that list each row's true columns first, in order. W is at least 1."""
    width = max(int(mask.sum(1).max()), 1) if can_branch_on_values(mask) else mask.shape[1]
    return mask.byte().argsort(dim=1, descending=True, stable=True)[:, :width]


def put_back(values: Tensor, columns: Tensor, width: int) -> Tensor:
    """Undo `to_front`: scatter (S, W, C) values to their columns of a zero (S, width, C)."""
    placed = values.new_zeros(len(values), width, values.shape[2])
    return placed.scatter_(1, columns[..., None].expand_as(values), values)
