"""Files that an earlier release wrote still open, and give the answers that they gave then.

Each model took a few steps on generated rooms, and its `.npz` has its output for `rooms/`. The
voxel model's are from commit 3c54930, and the rest from d38bfd4. Never write them anew.
"""

from pathlib import Path

import numpy as np
import pytest
import torch

from tests.helpers import predict
from visual_grounding import GroundingInferencer
from visual_grounding.datasets import SceneStore, SentenceReader
from visual_grounding.structures import Sample

HERE = Path(__file__).parent


@pytest.mark.parametrize("path", sorted(HERE.glob("*.pth")), ids=lambda path: path.stem)
@torch.no_grad()
def test_a_checkpoint_answers_as_it_did(path):
    scene = SceneStore(HERE / "rooms/scenes").load("val3_00000")
    sentences = tuple(SentenceReader(HERE / "rooms/val.json").read()[:3])
    model = GroundingInferencer(weights=path).model
    (got,) = predict(model, [Sample(scene, sentences, np.random.default_rng(0))])
    for name, expected in np.load(path.with_suffix(".npz")).items():
        np.testing.assert_allclose(vars(got)[name], expected, 1e-4, 1e-5, err_msg=name)
