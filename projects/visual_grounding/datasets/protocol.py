"""Says how a test is run, for the line above its table."""

from collections.abc import Sequence
from typing import Any

from ..errors import InputError


def describe_test(readers: Sequence[Any], steps: Sequence[Any]) -> dict[str, list[str]]:
    """Return the metainfo that names everything between the files and the model.

    A reader or a step of the pipeline may have a `protocol_name`; other steps go by their class.
    The `candidate_limits` hold only where the answer is one of the true objects. A step that is
    `training_only` uses the right answer, and is refused.
    """
    protocols = [reader.protocol_name for reader in readers if hasattr(reader, "protocol_name")]
    limits = []
    for step in steps:
        name = type(step).__name__
        if cause := getattr(step, "training_only", None):
            raise InputError(f"{name} {cause}, so it is for training only, and not for a test")
        if limit := getattr(step, "candidate_limit", None):
            limits.append(f"up to {limit} candidates")
        elif protocol := getattr(step, "protocol_name", f"after {name}"):
            protocols.append(protocol)
    return {"protocols": list(dict.fromkeys(protocols)), "candidate_limits": limits}
