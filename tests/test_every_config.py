"""Every shipped config, shrunk, through the commands and on files in the data sets' formats."""

import json
import re
import shutil
from pathlib import Path

import h5py
import numpy as np
import pytest
from mmengine.optim import OptimWrapper, build_optim_wrapper
from transformers import AutoModel

from tests.given import FULL, shrunk, write_views
from tests.scannet import LABEL_MAP, MAX_OBJECTS, NUM_POINTS, SCANS
from tests.shrink import shrunk_any
from visual_grounding.cli import main
from visual_grounding.datasets import ReferIt3DReader, ScanReferReader
from visual_grounding.datasets.sources import prepare_scenes
from visual_grounding.engine.configs import load_config
from visual_grounding.io.torch_files import load_checkpoint
from visual_grounding.registry import MODELS
from visual_grounding.text.phrases import find_phrases

ROOT = Path(__file__).parents[1] / "configs"
CONFIGS = sorted(ROOT.glob("[!_]*/**/*.py"))


@pytest.fixture(scope="module")
def data_root(scannet, tmp_path_factory):
    """The generated scans, prepared, with stand-ins for the files that only some configs read."""
    root = shutil.copytree(scannet, tmp_path_factory.mktemp("data") / "data")
    prepare_scenes("scannet", root / "scannet", root / "scenes", workers=1)
    views = root / "scannet_frames_25k_gtobjfeat_aggregate"
    for folder in (views, root / "phraserefer"):
        folder.mkdir()
    readers = dict(
        nr3d=ReferIt3DReader(
            root / "referit3d/nr3d.csv", root / "scannet/meta_data/scannetv2_val.txt"
        ),
        scanrefer=ScanReferReader(root / "scanrefer/ScanRefer_filtered_val.json", root / LABEL_MAP),
    )
    for name, reader in readers.items():
        phrases = [record for item in reader.read() for record in _phrase_records(item)]
        (root / f"phraserefer/{name}++.json").write_text(json.dumps(phrases))
    for scan in SCANS:
        write_views(views / f"{scan}.npy", MAX_OBJECTS, np.random.default_rng(0))
    with h5py.File(root / "scanrefer/enet_feats_maxpool.hdf5", "w") as file:
        for scan in SCANS:
            file[scan] = np.random.default_rng(0).random((NUM_POINTS, 128), np.float32)
    return root


def _phrase_records(item):
    sentence = dict(scene_id=item.scene_id, object_id=item.target_ids[0], description=item.text)
    for index, (start, end) in enumerate(find_phrases(item.text)):
        phrase = dict(position_start=start, labeled_phrase=item.text[start:end], ann_id=item.key)
        yield sentence | phrase | dict(labeled_id=0 if index else item.target_ids[0])


@pytest.fixture
def command(data_root, rooms, interiors, encoder, monkeypatch, tmp_path, capsys):
    monkeypatch.chdir(tmp_path)
    folders = dict(DATA=data_root, ROOMS=rooms, INTERIORS=interiors)
    folders["CANDIDATES"] = data_root / "candidates"
    folders |= dict.fromkeys(("SCENES", "LAYOUTS", "DETECTIONS"), data_root / "scenes")
    for name, value in folders.items():
        monkeypatch.setenv(f"VISUAL_GROUNDING_{name}", str(value))

    def run(name, path, *arguments, **options):
        options |= shrunk_any(path, encoder) | {
            "train_cfg.max_epochs": 1,
            "train_cfg.val_interval": 1,
        }
        options |= {f"{split}_dataloader.num_workers": 0 for split in ("train", "val", "test")}
        options = [f"{key}={value}" for key, value in options.items()]
        assert main([name, str(path), *arguments, "--cfg-options", *options]) == 0
        return capsys.readouterr().out

    return run


@pytest.fixture
def steps(monkeypatch):
    """For each training step, whether each optimised parameter had a finite gradient."""
    seen, step = [], OptimWrapper.step

    def spy(self, **options):
        trained = [p for group in self.optimizer.param_groups for p in group["params"]]
        seen.append(
            [
                p.grad is not None and bool(p.grad.isfinite().all())
                for p in trained
                if p.requires_grad
            ]
        )
        step(self, **options)

    monkeypatch.setattr(OptimWrapper, "step", spy)
    return seen


def _stage(output):
    """Return the config that leaves a file in its work directory."""
    (path,) = (path for path in CONFIGS if path.stem == Path(output).parent.name)
    return path


@pytest.mark.parametrize("path", CONFIGS, ids=lambda path: path.stem)
def test_a_config_trains_and_tests(path, command, steps):
    config, options = load_config(path), {}
    dataset = config.train_dataloader.dataset
    if "candidates" in dataset and not Path(dataset.candidates).exists():
        command("train", detector := ROOT / "voxel/voxel-detector_2xb2_scannet.py")
        folders = "--root-path", dataset.scenes, "--out-dir", dataset.candidates
        weights = f"work_dirs/{detector.stem}/epoch_1.pth"
        assert main(["prepare", "candidates", *folders, "--weights", weights]) == 0
    if labels := dataset.get("predicted_labels"):
        command("train", _stage(labels))
        command("test", _stage(labels), str(Path(labels).with_name("epoch_1.pth")))
    if config.load_from:
        first_stage = _stage(config.load_from)
        command("train", first_stage)
        epochs = load_config(first_stage).train_cfg.max_epochs
        assert Path(config.load_from).name == f"epoch_{epochs}.pth"
        options["load_from"] = Path(config.load_from).with_name("epoch_1.pth")
    for source in config.get("load_parts", ()):
        if "checkpoint" in source:
            command("train", earlier := _stage(source.checkpoint))
            assert source.checkpoint.endswith(f"_{load_config(earlier).train_cfg.max_epochs}.pth")
    steps.clear()
    trained = command("train", path, **options)
    assert not re.search("unexpected keys? in source|size mismatch", trained)
    assert ("missing keys" in trained) == ("detector" in (config.load_from or ""))
    check = any if config.get("find_unused_parameters") else all
    assert steps and all(map(check, steps))
    tested = command("test", path, f"work_dirs/{path.stem}/epoch_1.pth")
    assert "was trained with another" not in tested
    assert re.search(r"\| (overall|mean) +\| +[1-9]|labels/accuracy|absent_auroc|recall@", tested)
    gives_phrases = bool(config.model.get("poa_head") or config.model.get("phrase_mask"))
    sentences = str(config.test_dataloader.dataset.annotations)
    has_phrases = bool(re.search(r"phrase_file|'rebuild_phrases': True|SentenceReader", sentences))
    assert ("Acc_PAG" in tested) == (gives_phrases and has_phrases)


def test_training_starts_from_the_encoders_weights_and_resumes(command, encoder):
    path = ROOT / "phraserefer/phraserefer-pretrain_1xb4-100e_sr3d.py"
    command("train", path, **{"optim_wrapper.optimizer.lr": 0})
    weights = load_checkpoint(f"work_dirs/{path.stem}/epoch_1.pth")["state_dict"]
    key = "embeddings.word_embeddings.weight"
    assert weights[f"text_encoder.network.{key}"].equal(
        AutoModel.from_pretrained(encoder).state_dict()[key]
    )
    assert "resumed epoch: 1" in command("train", path, "--resume")


def test_the_papers_learning_rates(encoder):
    config = load_config(FULL, shrunk(FULL, encoder))
    model = MODELS.build(config.model)
    groups = build_optim_wrapper(model, config.optim_wrapper).optimizer.param_groups
    rates = {p: group["lr"] for group in groups for p in group["params"]}
    for name, parameter in model.named_parameters():
        assert rates[parameter] == pytest.approx(1e-6 if ".network." in name else 1e-5), name
