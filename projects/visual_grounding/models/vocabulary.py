"""Lists of words or labels, which grow with the training data and are saved in a state dict."""

from collections import Counter
from collections.abc import Iterable

import torch
from mmengine.logging import print_log
from torch import Tensor


def pack_lines(lines: list[str]) -> Tensor:
    """Encode strings as one uint8 tensor, so that they can be a buffer."""
    return torch.frombuffer(bytearray("\n".join(lines).encode()), dtype=torch.uint8)


def unpack_lines(packed: Tensor) -> list[str]:
    return packed.cpu().numpy().tobytes().decode().split("\n")


def extended(known: Iterable[str], seen: Iterable[str], limit: int, setting: str) -> list[str]:
    """Keep the known names in their places, and add the commonest of those seen."""
    names = list(dict.fromkeys([*known, *(name for name, _ in Counter(seen).most_common())]))
    if len(names) > limit:
        print_log(
            f"The {len(names) - limit} rarest names exceed {setting}, and are left out", "current"
        )
    return names[:limit]
