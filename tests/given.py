"""Small models of given objects, and stand-ins for the files that cannot be had."""

import string
from dataclasses import replace

import numpy as np
import torch
from transformers import AutoConfig, AutoModel, BertTokenizer

from tests.helpers import room_sample
from visual_grounding.engine.configs import load_config
from visual_grounding.registry import MODELS

FULL = "phraserefer/phraserefer_1xb4-100e_sr3d.py"
LAYOUT = "layout/layout-poa_1xb16-10e_sr3d.py"
WORDS = ["the", "chair", "table", "door", "bed", "on", "to", "lamp", "nearest"]


def write_encoder(folder, model_type="bert", **settings):
    """Words outside `WORDS` fall into one piece per letter."""
    letters = string.ascii_lowercase
    pieces = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", *WORDS, *letters]
    pieces += [f"##{letter}" for letter in letters]
    BertTokenizer(vocab={piece: i for i, piece in enumerate(pieces)}).save_pretrained(folder)
    sizes = dict(hidden_size=24, num_hidden_layers=4, num_attention_heads=2, intermediate_size=32)
    config = AutoConfig.for_model(
        model_type, pad_token_id=0, **{"vocab_size": 99, **sizes, **settings}
    )
    torch.manual_seed(1)
    AutoModel.from_config(config).save_pretrained(folder)
    return str(folder)


def shrunk(name, encoder):
    """Options that make a config of given objects small."""
    options = {
        "embed_dims": 24,
        "text_encoder.name": encoder,
        "neck.num_layers": 2,
        "neck.ffn_dims": 16,
    }
    if "layout/" not in str(name):
        options |= {
            "data_preprocessor.num_points": 48,
            "backbone.num_points": [8, 4],
            "backbone.num_samples": [4, 4],
            "backbone.sa_channels": [[8], [8]],
            "backbone.global_channels": [16],
        }
    return {f"model.{key}": value for key, value in options.items()}


def given_model(name, encoder, **options):
    options = {f"model.{key.replace('__', '.')}": value for key, value in options.items()}
    model = MODELS.build(load_config(name, shrunk(name, encoder) | options).model)
    model.data_preprocessor.prepare(
        x for i in range(3) for x in room_sample(i).scene.objects.labels
    )
    model.text_encoder.prepare(())
    return model


def with_views(sample):
    objects = sample.scene.objects
    views = np.random.default_rng(0).random((len(objects), 2064), np.float32)
    return replace(sample, scene=replace(sample.scene, objects=replace(objects, views=views)))


def write_views(path, num_objects, rng):
    """A file in the format of SAT's 2D features, of random numbers. Object k has k % 4 views."""
    shape = num_objects + 1, 5
    counts = np.r_[0, np.arange(num_objects) % 4]
    content = dict(
        obj_feat=rng.random((*shape, 2048), np.float32),
        obj_coord=rng.random((*shape, 4)) * 900,
        camera_pose=rng.random((*shape, 16)),
        instance_id=(np.arange(5) < counts[:, None]) * np.arange(shape[0])[:, None],
    )
    np.save(path, content)
    return content
