"""Writes the config that trains on a user's prepared scans."""

import math
from pathlib import Path
from pprint import pformat
from typing import Any

from ..datasets.sources.own import OwnData
from ..errors import InputError, reading
from ..io.outputs import own_file
from ..io.torch_files import load_checkpoint
from .checkpoint import check_components, read_header
from .configs import load_config

_SAMPLES_PER_EPOCH, _SENTENCES_PER_SAMPLE = 600, 8
_CONFIG = """\
# Yours to edit: preparing the scans again leaves this file alone.
_base_ = ["./generated.py"]
"""
# Each model's base config, by the type of its preprocessor.
_BASES = {"VoxelPreprocessor": "own_scans", "LayoutPreprocessor": "own_boxes"}


def starting_model(weights: str | None) -> dict[str, Any]:
    """Return the config of a checkpoint's model, or of the small HAM."""
    if weights is None:
        return load_config("_base_/models/ham_small.py").to_dict()["model"]
    model = read_header(load_checkpoint(weights, "meta"), weights)["model"]
    is_ham = model["proposer"]["type"] in ("GroupFreeProposer", "PooledProposer")
    if not (model["neck"] and (is_ham or reads_labels(model))):
        raise InputError(
            f"{weights}: --weights must be a HAM, a voxel model or a layout model that grounds "
            "sentences"
        )
    with reading(weights):
        check_components(model)
    # Keep the tokenizer files out of the config. The Runner reads them from `load_from`.
    model["text_encoder"].pop("files", None)
    return model


def reads_labels(model: dict[str, Any]) -> bool:
    """Whether the model can learn from labelled boxes, with no scan and no sentence."""
    return model["data_preprocessor"]["type"] in _BASES


def write_own_config(
    data: OwnData, model: dict[str, Any], weights: str | None, folder: Path
) -> Path:
    """Overwrite `generated.py`, and create a `config.py` that inherits it if there is none."""
    if reads_labels(model):
        base = _BASES[model["data_preprocessor"]["type"]] if data.has_scans else "own_boxes"
        settings = dict(model=model, **_loaders(data, _with_generated_sentences(data)))
    else:
        base, settings = "own_data", _ham_settings(data, model, weights)
    if weights is not None:
        settings["load_from"] = weights if "://" in weights else str(Path(weights).resolve())
    settings["work_dir"] = f"work_dirs/{folder.resolve().name}"
    lines = ["# Written anew by each `prepare scans`. Put your changes in config.py."]
    lines.append(f'_base_ = [__import__("visual_grounding").config_path("_base_/{base}.py")]')
    lines += (f"{name} = {_python_literal(value)}" for name, value in settings.items())
    if reads_labels(model) and not model["neck"].get("viewpoints"):
        lines.append("_base_.train_dataloader.dataset.pipeline[-1].requests = 0")
    with own_file(folder / "generated.py") as partial:
        partial.write_text("\n".join(lines) + "\n", "utf-8")
    if not (path := folder / "config.py").exists():
        with own_file(path) as partial:
            partial.write_text(_CONFIG)
    return path


def _ham_settings(data: OwnData, model: dict[str, Any], weights: str | None) -> dict[str, Any]:
    model = model | dict(classes=list(data.mean_sizes))
    model["proposer"] = model["proposer"] | dict(mean_sizes=list(data.mean_sizes.values()))
    if data.has_phrases and not model.get("poa_head"):
        heads = model["proposer"].get("num_heads", 8)
        model |= dict(
            alignment=dict(type="AlignmentLayer", num_heads=heads, dropout=0.0),
            poa_head=dict(type="POAHead"),
        )
    samples = math.ceil(data.num_training_sentences / _SENTENCES_PER_SAMPLE)
    train = dict(
        annotations=dict(ann_file=str(data.sentences["train"].resolve())),
        sentences_per_sample=_SENTENCES_PER_SAMPLE,
        repeats=math.ceil(_SAMPLES_PER_EPOCH / samples),
    )
    settings = dict(model=model, **_loaders(data, train))
    return (
        settings
        if weights is None
        else settings | dict(optim_wrapper=dict(optimizer=dict(lr=2e-3)))
    )


def _with_generated_sentences(data: OwnData) -> dict[str, Any]:
    """Read every training scene, as sentences can be generated for those that have none."""
    scan_list = str(data.training_scenes.resolve())
    readers = [dict(type="ScanListReader", ann_file=scan_list, with_spaces=True)]
    if "train" in data.sentences:
        readers.append(dict(type="SentenceReader", ann_file=str(data.sentences["train"].resolve())))
    return dict(annotations=readers)


def _loaders(data: OwnData, train: dict[str, Any]) -> dict[str, Any]:
    def loader(**options: Any) -> dict[str, Any]:
        return dict(dataset=dict(scenes=str(data.scenes.resolve()), **options))

    if "val" in data.sentences:
        val = loader(annotations=dict(ann_file=str(data.sentences["val"].resolve())))
        return dict(train_dataloader=loader(**train), val_dataloader=val, test_dataloader=val)
    unused = (
        f"{split}_{part}"
        for split in ("val", "test")
        for part in ("dataloader", "evaluator", "cfg")
    )
    return dict(train_dataloader=loader(**train), **dict.fromkeys(unused))


def _python_literal(value: Any) -> str:
    """Format a value as Python, escaping `{{`, which MMEngine expands even inside a string."""
    return pformat(value, width=100, sort_dicts=False, compact=True).replace("{{", "\\x7b\\x7b")
