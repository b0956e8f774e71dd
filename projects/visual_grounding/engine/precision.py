"""Mixed-precision training, also on a CPU, which MMEngine's `AmpOptimWrapper` refuses."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import torch
from mmengine.config import Config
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


def use_mixed_precision(config: Config) -> None:
    """Give the config the optimiser wrapper that `--amp` means on this machine."""
    if not torch.cuda.is_available():
        config.optim_wrapper.type = "CPUAmpOptimWrapper"
        return
    precision: dict[str, Any] = dict(dtype="float16", loss_scale="dynamic")
    if torch.cuda.is_bf16_supported(including_emulation=False):
        # bfloat16 needs no loss scaling, whose check for overflow would stall every step.
        precision = dict(dtype="bfloat16", loss_scale=dict(enabled=False))
    config.optim_wrapper.update(type="AmpOptimWrapper", **precision)
