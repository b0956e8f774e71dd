"""Measures the parameters, latency and FLOPs of any model config."""

from typing import NamedTuple

from torch import nn

from ..models import GroupFreeProposer
from .clock import gigaflop, seconds
from .workload import Settings, Workload


class ModelCost(NamedTuple):
    parameters: int  # without GloVe's vectors
    first_answer: float  # seconds
    further_sentence: float
    first_gigaflop: float  # in matrix products and attention; a multiply-add counts as two
    further_gigaflop: float


def count_parameters(model: nn.Module) -> int:
    named = model.named_parameters()
    return sum(p.numel() for name, p in named if p.requires_grad or ".vectors." not in name)


def measure_model(config: str, settings: Settings) -> ModelCost:
    workload = Workload(settings, config)
    workload.settle_norms()
    if isinstance(workload.model.proposer, GroupFreeProposer):
        workload.set_gate(0.25, workload.new_scan)
    return ModelCost(
        count_parameters(workload.model),
        seconds(workload.new_scan, settings.repeats),
        seconds(workload.further_sentence, 2 * settings.repeats),
        gigaflop(workload.new_scan),
        gigaflop(workload.further_sentence),
    )
