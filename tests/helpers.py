import numpy as np

from visual_grounding.cli.demo import CONFIG, demo_config
from visual_grounding.engine.configs import load_config
from visual_grounding.registry import MODELS
from visual_grounding.structures import Sample, from_data_sample, to_data_sample
from visual_grounding.synthetic import generate_room

POOL, BUTD = "ham/ham-pool-tiny_1xb4-6e_rooms.py", "ham/ham-butd-tiny_1xb4-3e_rooms.py"


class Calls:
    """Pickles as a call of a function."""

    def __init__(self, function, *arguments):
        self.call = function, arguments

    def __reduce__(self):
        return self.call


def tiny_config(rooms, work_dir, **options):
    """The demo's config on a few rooms. Options are written with `__` for `.`."""
    short = {"train_cfg.max_epochs": 2, "log_level": "WARNING"}
    return demo_config(rooms, work_dir, short | _dotted(options))


def tiny_model(**options):
    return named_model(CONFIG, **options)


def named_model(name, encoder=None, **options):
    if name == BUTD:
        options["text_encoder__name"] = encoder
    model = MODELS.build(load_config(name, _dotted(options, "model.")).model)
    model.text_encoder.prepare(d.text for i in range(4) for d in room_sample(i).descriptions)
    return model


def room_sample(index=0, sentences=slice(None)):
    scene, descriptions = generate_room(f"room{index}", num_points=1024)
    return Sample(scene, tuple(descriptions[sentences]), np.random.default_rng(index))


def predict(model, samples):
    """Return each sample's `Prediction`, by way of the `Det3DDataSample` that evaluators get."""
    return [from_data_sample(item).prediction for item in model.test_step(samples)]


def feed(metric, samples, outputs, classes=()):
    pairs = zip(samples, outputs, strict=True)
    metric.process(None, [to_data_sample(*pair, classes).to_dict() for pair in pairs])


def _dotted(options, prefix=""):
    return {prefix + key.replace("__", "."): value for key, value in options.items()}
