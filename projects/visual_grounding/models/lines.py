"""Lists of words as tensors, so that they travel in a state dict."""

import torch
from torch import Tensor


def pack_lines(lines: list[str]) -> Tensor:
    return torch.frombuffer(bytearray("\n".join(lines).encode()), dtype=torch.uint8)


def unpack_lines(packed: Tensor) -> list[str]:
    return packed.cpu().numpy().tobytes().decode().split("\n")
