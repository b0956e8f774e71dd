"""Runs a detector over prepared scenes, and caches its proposals for training a neck."""

from pathlib import Path

import numpy as np
import torch
from mmengine.device import get_device
from tqdm import tqdm

from ..datasets.candidates import CachedCandidates
from ..datasets.store import SceneStore
from ..errors import InputError
from ..io.outputs import claim
from .loading import load_model
from .sentences import as_sample


@torch.inference_mode()
def cache_candidates(weights: str, scenes: Path, out_dir: Path) -> int:
    """Write a file for each scene that has points, and return their number."""
    model, store, count = (
        load_model(None, weights)[0].to(get_device()).eval(),
        SceneStore(scenes),
        0,
    )
    claim(out_dir, [f"{name}.npz" for name in store.ids()], used_before=False)
    for name in tqdm(store.ids(), "Detecting", unit="scan"):
        if (scene := store.load(name)).points is None:
            continue
        batch = model.data_preprocessor([as_sample(scene)], False)["scenes"]
        if model.early_fusion is not None or batch.given is not None:
            raise InputError(f"{weights} is not a model that detects objects from points alone")
        candidates = model.proposer(model.backbone(batch), batch)
        probabilities = candidates.require_class_logits().softmax(2)
        features = torch.cat([candidates.features, probabilities], 2)
        tensors = (
            candidates.boxes,
            candidates.confidence(),
            features,
            candidates.context.xyz,
            candidates.context.features,
        )
        boxes, *arrays = (tensor[0].cpu().numpy() for tensor in tensors)
        labels = np.array(model.classes)[probabilities[0].argmax(1).cpu()]
        CachedCandidates(boxes, labels, *arrays).save(out_dir / f"{name}.npz")
        count += 1
    if not count:
        raise InputError(f"{scenes} has no prepared scenes with points")
    return count
