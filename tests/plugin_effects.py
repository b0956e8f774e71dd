"""Prints what importing the plugin changes, and which of MMEngine's components it hides."""

import os
import random
import sys
from importlib import import_module

import mmdet3d.registry
import mmengine.registry
import numpy as np
import torch
from mmengine.registry import DefaultScope, Registry

REGISTRIES = [
    value
    for module in (mmengine.registry, mmdet3d.registry)
    for value in vars(module).values()
    if isinstance(value, Registry)
]


def state():
    functions = {
        (name, key): id(value)
        for name, module in list(sys.modules.items())
        if name.partition(".")[0] in ("mmengine", "mmcv", "mmdet3d")
        for key, value in vars(module).items()
        if callable(value)
    }
    components = {(r.scope, r.name, k): v for r in REGISTRIES for k, v in r.module_dict.items()}
    settings = dict(
        # scikit-learn and its like set these for Intel's OpenMP.
        environment={key: value for key, value in os.environ.items() if key[:4] != "KMP_"},
        scope=DefaultScope.get_current_instance(),
        threads=torch.get_num_threads(),
        precision=(torch.get_default_dtype(), torch.get_float32_matmul_precision()),
        random=(random.getstate(), list(np.random.get_state()[1]), torch.get_rng_state().tolist()),
    )
    return functions | components | settings


if __name__ == "__main__":
    for name in ("mmengine.runner", "mmcv.utils.ext_loader"):
        import_module(name)
    before = state()
    import_module("visual_grounding.plugin")
    after = state()
    print([key for key in before if before[key] != after[key]])
    added = [key for key in after if key not in before and key[0] == "mmdet3d" and len(key) == 3]
    print([key for key in added if ("mmengine", *key[1:]) in after])
