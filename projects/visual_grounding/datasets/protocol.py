"""Describes the evaluation protocol, for the line above the result table."""

from collections.abc import Sequence

from ..errors import InputError
from .readers import BaseReader
from .transforms import SampleTransform


def describe_test(
    readers: Sequence[BaseReader], steps: Sequence[SampleTransform]
) -> dict[str, list[str]]:
    """Return metainfo that lists the readers' filters and the pipeline's steps.

    The `candidate_limits` apply only when the model chooses among the ground-truth objects.
    """
    protocols, limits = [reader.describe_protocol() for reader in readers], []
    for step in steps:
        if cause := step.training_only:
            raise InputError(f"{step.name} {cause}, so it is for training only, and not for a test")
        if step.candidate_limit:
            limits.append(f"up to {step.candidate_limit} candidates")
        else:
            protocols.append(step.protocol_name)
    return {"protocols": list(filter(None, dict.fromkeys(protocols))), "candidate_limits": limits}
