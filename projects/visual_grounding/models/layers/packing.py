"""Lets row-wise layers skip padding."""

from torch import Tensor


class Packing:
    """Converts between padded (S, L, C) values and the (N, C) rows where a mask is true."""

    def __init__(self, mask: Tensor) -> None:
        self.mask, self.rows = mask, mask.flatten().nonzero()[:, 0]

    def pack(self, padded: Tensor) -> Tensor:
        return padded.flatten(0, 1).index_select(0, self.rows)

    def unpack(self, packed: Tensor) -> Tensor:
        """Padding is zero."""
        padded = packed.new_zeros(self.mask.numel(), packed.shape[1])
        return padded.index_copy_(0, self.rows, packed).unflatten(0, self.mask.shape)
