"""Settings for a process that runs one command. They are not for a program that imports us."""

import gc
import sys
from importlib import import_module
from types import SimpleNamespace
from typing import Any

# MMEngine imports these for optimisers and for sharded training, and goes on without them.
_FOR_TRAINING = "transformers", "torch.distributed.optim", "torch.distributed.fsdp"
_SHARDED_WRAPPER = "mmengine.model.wrappers.fully_sharded_distributed"


def import_for_inference() -> None:
    """Import the inferencer in about half the time, but leave MMEngine unable to shard a model."""
    if "mmengine" in sys.modules:
        return
    modules: dict[str, Any] = sys.modules
    # Imports make millions of objects that never die, and each collection would visit them all.
    gc.disable()
    import_module("torch")
    hidden = [name for name in _FOR_TRAINING if name not in modules]
    modules.update(dict.fromkeys(hidden))
    modules[_SHARDED_WRAPPER] = SimpleNamespace(MMFullyShardedDataParallel=None)
    try:
        import_module("mmengine.runner")
    finally:
        for name in hidden:
            del modules[name]
    import_module("..apis", __package__)
    gc.freeze()
    gc.enable()
