"""Mixed-precision training on a CPU, which MMEngine's `AmpOptimWrapper` refuses."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import torch
from mmengine.logging import print_log
from mmengine.optim import OptimWrapper
from torch import nn

from ..ops import has_fast_bfloat16
from ..registry import OPTIM_WRAPPERS


@OPTIM_WRAPPERS.register_module()
class CPUAmpOptimWrapper(OptimWrapper):
    """Runs the forward pass in bfloat16, which needs no loss scaling.

    A processor without bfloat16 instructions would be slower that way, so it stays in float32.
    """

    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        self.enabled = has_fast_bfloat16(torch.device("cpu"))
        if not self.enabled:
            print_log("This processor has no bfloat16, so training is in float32", "current")

    @contextmanager
    def optim_context(self, model: nn.Module) -> Iterator[None]:
        with super().optim_context(model), torch.autocast("cpu", torch.bfloat16, self.enabled):
            yield
