import numpy as np

from visual_grounding.cli.demo import CONFIG
from visual_grounding.datasets.rooms import generate_room
from visual_grounding.engine.configs import load_config
from visual_grounding.registry import MODELS
from visual_grounding.structures import Sample


def tiny_config(rooms, work_dir, **options):
    """The demo's config on a few rooms. Options are written with `__` for `.`."""
    paths = {}
    for loader, split in (("train", "train"), ("val", "val"), ("test", "val")):
        paths[f"{loader}_dataloader.dataset.scenes"] = str(rooms / "scenes")
        paths[f"{loader}_dataloader.dataset.annotations.ann_file"] = str(rooms / f"{split}.json")
    short = {"work_dir": str(work_dir), "train_cfg.max_epochs": 2, "log_level": "WARNING"}
    return load_config(CONFIG, paths | short | _dotted(options))


def tiny_model(**options):
    model = MODELS.build(load_config(CONFIG, _dotted(options, "model.")).model)
    model.text_encoder.prepare(d.text for i in range(4) for d in room_sample(i).descriptions)
    return model


def room_sample(index=0, sentences=slice(None)):
    scene, descriptions = generate_room(f"room{index}", num_points=1024)
    return Sample(scene, tuple(descriptions[sentences]), np.random.default_rng(index))


def _dotted(options, prefix=""):
    return {prefix + key.replace("__", "."): value for key, value in options.items()}
