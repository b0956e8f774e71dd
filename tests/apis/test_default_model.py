"""The model in the package, used as the manual says."""

import json
import re
import shutil
from pathlib import Path

import numpy as np
import pytest
import torch
from safetensors.torch import load_file, save_file
from transformers import AutoModel, AutoTokenizer

from tests.helpers import named_model
from visual_grounding import GroundingInferencer
from visual_grounding.cli import main
from visual_grounding.engine import compact
from visual_grounding.engine.checkpoint import KEY, make_header, publish
from visual_grounding.engine.compact import DEFAULT_WEIGHTS, FOLDER_VARIABLE
from visual_grounding.engine.configs import load_config
from visual_grounding.errors import InputError
from visual_grounding.io.torch_files import load_checkpoint
from visual_grounding.structures import Queries, box_iou
from visual_grounding.synthetic import INTERIORS, generate_room

CONFIG = "default/default_2xb6_interiors.py"


def test_it_is_small_and_is_the_model_of_its_config():
    assert DEFAULT_WEIGHTS.stat().st_size < 15e6
    stored, expected = load_checkpoint(str(DEFAULT_WEIGHTS))[KEY], load_config(CONFIG).model
    assert stored["model"] == make_header(expected, False)["model"]


def test_it_finds_objects_in_generated_rooms_that_it_never_saw(default_grounder):
    right = []
    for index in range(4):
        scene, sentences = generate_room(f"unseen{index}", 99, None, INTERIORS)
        cloud = np.c_[scene.points.xyz, scene.points.colors]
        inputs = dict(points=cloud, text=[item.text for item in sentences], up_axis="z")
        for item, answer in zip(sentences, default_grounder(inputs)["predictions"], strict=True):
            truth = scene.objects.boxes[scene.objects.rows(item.target_ids)[0]]
            box = answer["objects"][0]["center"] + answer["objects"][0]["size"]
            right.append(box_iou(torch.tensor(box), torch.tensor(truth).float()) > 0.25)
    assert sum(right) >= 6, right


def test_the_command_needs_only_a_real_scan_and_a_sentence(default_grounder, data, capsys):
    assert not main(["ground", str(data / "scans/scene0000_00.bin"), "--text=the sofa", "--json"])
    (answer,) = json.loads(capsys.readouterr().out)["predictions"]
    assert answer["status"] != "absent" and answer["objects"][0]["label"] == "couch"


def test_its_word_vectors_are_those_of_transformers(default_grounder):
    encoder, texts = default_grounder.model.text_encoder, ["The Café's chair, by a window", "bed"]
    inputs = AutoTokenizer.from_pretrained(encoder.name)(texts, padding=True, return_tensors="pt")
    with torch.no_grad():
        expected = AutoModel.from_pretrained(encoder.name).embeddings(inputs["input_ids"])
        words = encoder(Queries(texts, torch.zeros(2), torch.zeros(2))).words
    real = inputs["attention_mask"].bool()
    torch.testing.assert_close(words[real], encoder.projection(expected)[real].detach())


def test_offline_it_names_the_download_and_takes_a_folder(default_grounder, monkeypatch, tmp_path):
    folder = shutil.copytree(
        compact._download(default_grounder.model.text_encoder.name), tmp_path / "copy"
    )
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_CACHE", str(tmp_path / "empty"))
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_OFFLINE", True)
    with pytest.raises(
        InputError, match=f"all-MiniLM-L6-v2 from huggingface.co.*{FOLDER_VARIABLE}"
    ):
        GroundingInferencer()
    monkeypatch.setenv(FOLDER_VARIABLE, str(folder))
    assert GroundingInferencer().model.classes == default_grounder.model.classes
    monkeypatch.setenv(FOLDER_VARIABLE, str(tmp_path))
    with pytest.raises(InputError, match=re.escape(str(tmp_path / "config.json"))):
        GroundingInferencer()


def test_a_compact_checkpoint_opens_only_with_its_own_encoder(encoder, tmp_path):
    folder = shutil.copytree(encoder, tmp_path / "encoder")
    config = load_config(CONFIG, {"model.text_encoder.name": str(folder)}).model
    model = named_model(CONFIG, text_encoder__name=str(folder))
    torch.save(
        {KEY: make_header(config, False), "state_dict": model.state_dict()}, tmp_path / "a.pth"
    )
    publish(tmp_path / "a.pth", small := Path(tmp_path / "b.pth"), compact=True)
    assert not any(".network." in name for name in load_checkpoint(str(small))["state_dict"])
    loaded = GroundingInferencer(weights=small).model.state_dict()
    torch.testing.assert_close(loaded, model.state_dict(), rtol=1e-3, atol=1e-6)

    tensors = load_file(folder / "model.safetensors")
    save_file({name: x + 1 for name, x in tensors.items()}, folder / "model.safetensors")
    with pytest.raises(InputError, match=r"model\.safetensors: it is not the .* was trained with"):
        GroundingInferencer(weights=small)


@pytest.mark.parametrize("is_default", [True, False])
def test_bfloat16_gives_nearly_the_same_boxes(
    default_grounder, checkpoint, is_default, monkeypatch
):
    scene, _ = generate_room("unseen", 99, 6000, INTERIORS)
    inputs = dict(points=np.c_[scene.points.xyz, scene.points.colors], text="the door", up_axis="z")
    options = {} if is_default else dict(weights=checkpoint, draws=2)
    monkeypatch.setattr("visual_grounding.apis.inferencer.has_fast_bfloat16", lambda _: True)
    exact, rough = (
        GroundingInferencer(dtype=dtype, **options)(inputs, 5, return_points=True)["predictions"][
            0
        ]["objects"]
        for dtype in ("float32", "bfloat16")
    )
    distances = [np.abs(np.subtract(exact[0]["center"], x["center"])).max() for x in rough]
    # The HAM is barely trained, so rounding reorders the many proposals that vote for its box.
    assert 0 < min(distances) < (0.1 if is_default else 0.5)
    monkeypatch.setattr("visual_grounding.apis.inferencer.has_fast_bfloat16", lambda _: False)
    with pytest.warns(UserWarning, match="has no bfloat16"):
        assert GroundingInferencer(dtype="bfloat16", **options).dtype == "float32"
