"""Says how a test is run, for the line above its table."""

from collections.abc import Sequence

from ..errors import InputError
from .readers import BaseReader
from .transforms import SampleTransform


def describe_test(
    readers: Sequence[BaseReader], steps: Sequence[SampleTransform]
) -> dict[str, list[str]]:
    """Return the metainfo that names everything between the files and the model.

    The `candidate_limits` hold only where the answer is one of the true objects.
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
