"""Measures time, FLOPs and memory."""

import resource
import sys
import time
from collections.abc import Callable
from statistics import median
from typing import Any

import torch
from torch.utils.flop_counter import FlopCounterMode, sdpa_flop_count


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


def matmul_rate(device: str) -> float:
    """Return float32 GFLOP/s over 2048 x 2048 products."""
    first, second, product = torch.rand(3, 2048, 2048, device=device)

    def multiply() -> None:
        for _ in range(3):
            torch.mm(first, second, out=product)

    return 3 * 2 * 2048**3 / 1e9 / seconds(multiply, 5)


def gigaflop(work: Callable[[], object]) -> float:
    """Count the GFLOP of the matrix products in a call."""

    def fused(query: Any, key: Any, value: Any, *args: Any, **kwargs: Any) -> int:
        return sdpa_flop_count(query, key, value)

    # Torch counts fused attention on a GPU only.
    on_cpu = {torch.ops.aten._scaled_dot_product_flash_attention_for_cpu: fused}
    with FlopCounterMode(display=False, custom_mapping=on_cpu) as counter:
        work()
    return counter.get_total_flops() / 1e9


def peak_gigabytes(device: str) -> float:
    """Return the peak memory of the whole process, or on a GPU that of its tensors."""
    if torch.device(device).type == "cuda":
        return torch.cuda.max_memory_allocated(device) / 1e9
    unit = 1 if sys.platform == "darwin" else 1024
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * unit / 1e9
