"""Measures time, FLOPs and memory."""

import resource
import sys
import time
from collections.abc import Callable
from functools import partial
from statistics import median
from typing import Any

import torch
import torch.nn.functional as F
from torch.utils.flop_counter import FlopCounterMode, sdpa_flop_count

from ..ops import has_fast_bfloat16
from ..ops.linear import onednn_linear


def seconds(work: Callable[[], object], repeats: int, warm_up: bool = True) -> float:
    """Return the median time of a call."""
    times = []
    for _ in range(repeats + warm_up):
        start = time.perf_counter()
        work()
        if torch.cuda.is_initialized():
            torch.cuda.synchronize()
        times.append(time.perf_counter() - start)
    return median(times[warm_up:])


def matmul_rates(device: str) -> dict[str, float]:
    """Return the GFLOP/s of each way to multiply 2048 x 2048 matrices that the device has."""
    first, second = torch.rand(2, 2048, 2048, device=device)
    products = {"float32": partial(F.linear, first, second)}
    if first.is_cpu and torch.backends.mkldnn.is_available():
        products["float32 through oneDNN"] = partial(onednn_linear, first, second)
    if has_fast_bfloat16(first.device):
        products["bfloat16"] = partial(F.linear, first.bfloat16(), second.bfloat16())
    # The best of several, as a busy moment must not lower the limit.
    return {
        name: 2 * 2048**3 / 1e9 / min(seconds(product, 1, warm_up=not n) for n in range(8))
        for name, product in products.items()
    }


def gigaflop(work: Callable[[], object]) -> float:
    """Count the GFLOP of the matrix products in a call."""

    def fused(query: Any, key: Any, value: Any, *args: Any, **kwargs: Any) -> int:
        return sdpa_flop_count(query, key, value)

    def product(rows: Any, weight: Any, *args: Any, **kwargs: Any) -> int:
        return 2 * rows[0] * weight[0] * weight[1]

    # Torch has no count for these two CPU kernels.
    on_cpu: dict[Any, Any] = {torch.ops.aten._scaled_dot_product_flash_attention_for_cpu: fused}
    if torch.backends.mkldnn.is_available():
        on_cpu[torch.ops.mkldnn._linear_pointwise] = product
    with FlopCounterMode(display=False, custom_mapping=on_cpu) as counter:
        work()
    return counter.get_total_flops() / 1e9


def peak_gigabytes(device: str) -> float:
    """Return the peak memory of the whole process, or on a GPU that of its tensors."""
    if torch.device(device).type == "cuda":
        return torch.cuda.max_memory_allocated(device) / 1e9
    unit = 1 if sys.platform == "darwin" else 1024
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * unit / 1e9
