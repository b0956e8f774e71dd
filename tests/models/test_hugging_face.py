import json

import pytest
import torch
from transformers import AutoConfig, AutoModel, AutoTokenizer

from tests.given import WORDS, write_encoder
from visual_grounding.errors import InputError
from visual_grounding.models import HuggingFaceTextEncoder
from visual_grounding.structures import Queries

TEXTS = ["The  chair nearest the Café's door", "the bed"]


def encode(module, texts=TEXTS):
    return module(Queries(texts, torch.zeros(len(texts), dtype=int), None))


def prepared(width, name, **options):
    module = HuggingFaceTextEncoder(width, name, **options)
    module.prepare(())
    return module.eval()


@torch.no_grad()
@pytest.mark.parametrize("model_type", ["bert", "roberta", "distilbert", "mpnet", "electra"])
def test_the_first_layers_are_those_of_transformers(model_type, tmp_path):
    name = write_encoder(tmp_path, model_type)
    sentences = encode(prepared(24, name, num_layers=3))
    for row, text in enumerate(TEXTS):
        ids = AutoTokenizer.from_pretrained(name)(text, return_tensors="pt").input_ids
        expected = AutoModel.from_pretrained(name)(ids, output_hidden_states=True).hidden_states[3]
        torch.testing.assert_close(sentences.words[row, sentences.mask[row]], expected[0])
        torch.testing.assert_close(sentences.summary[row], expected[0, 0])


@torch.no_grad()
def test_sats_token_type(encoder):
    ids = AutoTokenizer.from_pretrained(encoder)(TEXTS[0], return_tensors="pt").input_ids
    expected = AutoModel.from_pretrained(encoder)(ids, token_type_ids=torch.ones_like(ids))[0]
    torch.testing.assert_close(
        encode(prepared(24, encoder, token_type=1), TEXTS[:1]).words, expected
    )


def test_spans_find_their_pieces_and_never_the_special_ones(encoder):
    sentences = encode(prepared(8, encoder, max_tokens=10))
    start = TEXTS[0].index("Café")
    spans = torch.tensor([[[0, 10], [start, start + 4], [30, 34]], [[0, 7], [0, 0], [0, 0]]])
    pieces = [
        [marks.nonzero()[:, 0].tolist() for marks in row] for row in sentences.tokens_in(spans)
    ]
    assert pieces == [[[1, 2], [5, 6, 7, 8], []], [[1, 2], [], []]]


def test_a_frozen_encoder_runs_once_for_each_text(encoder):
    module, batches = prepared(8, encoder, frozen=True), []
    expected = encode(module)
    module.network.register_forward_hook(lambda _, __, out: batches.append(len(out[0])))
    encode(module.train(), TEXTS[1:])
    for _ in range(2):
        torch.testing.assert_close(
            encode(module).words[expected.mask], expected.words[expected.mask]
        )
    assert batches == [1, 1]


@pytest.mark.parametrize("num_layers", [0, 2])
def test_a_frozen_encoders_features_do_not_depend_on_what_it_remembers(tmp_path, num_layers):
    """A resumed run starts with an empty cache, and must compute the very same numbers."""
    name = write_encoder(tmp_path, hidden_size=96, intermediate_size=384)
    texts = [" ".join(WORDS[start:] * (1 + start % 3)) for start in range(len(WORDS))]
    module = prepared(8, name, frozen=True, num_layers=num_layers).train()
    for text in texts[::2]:
        encode(module, [text, "the lamp " * 20])
    running = encode(module, texts).words
    module.prepare(())
    assert torch.equal(encode(module, texts).words, running)


def test_loaded_weights_are_not_replaced_by_the_pre_trained_ones(encoder):
    tuned = HuggingFaceTextEncoder(24, encoder).eval()
    resumed = HuggingFaceTextEncoder(24, "absent", **tuned.stored_settings()).eval()
    resumed.load_state_dict(tuned.state_dict())
    resumed.prepare(())
    assert torch.equal(encode(resumed).words, encode(tuned).words)


def test_a_stored_config_cannot_name_code(encoder):
    files = HuggingFaceTextEncoder(24, encoder).files
    code = dict(auto_map={"AutoModel": "someone/model--file.Model"})
    code |= dict.fromkeys(("attn_implementation", "_attn_implementation"), "someone/kernel")
    files = dict(files, config=json.dumps(json.loads(files["config"]) | code))
    config = HuggingFaceTextEncoder(24, files=files).network.config
    assert config._attn_implementation == "sdpa" and not hasattr(config, "auto_map")


def test_a_wrong_name_or_depth_is_named(encoder, tmp_path):
    with pytest.raises(InputError, match=f"text encoder {tmp_path}"):
        HuggingFaceTextEncoder(24, str(tmp_path))
    with pytest.raises(InputError, match="from 0 to 4"):
        HuggingFaceTextEncoder(24, encoder, num_layers=5)


@pytest.mark.parametrize("kind", ["t5", "gpt2", "clip"])
@torch.no_grad()
def test_encoders_without_a_summary_token_still_read_the_whole_sentence(tmp_path, kind):
    sizes = dict(hidden_size=24, num_hidden_layers=1, num_attention_heads=2, vocab_size=99)
    folder = write_encoder(tmp_path)
    config = AutoConfig.for_model(
        kind, **(dict(text_config=sizes, vision_config=sizes) if kind == "clip" else sizes)
    )
    source = AutoModel.from_config(config).eval()
    source.save_pretrained(folder)
    encoder = HuggingFaceTextEncoder(24, folder)
    encoder.prepare(())
    rows = torch.zeros(2).long()
    encoded = encoder.eval()(Queries(["the chair on the bed", "the lamp"], rows, rows))
    ids = torch.tensor([encoder.tokenizer.encode("the lamp").ids])
    tower = dict(t5=lambda: source.encoder, gpt2=lambda: source, clip=lambda: source.text_model)[
        kind
    ]()
    torch.testing.assert_close(
        encoded.summary[1], tower(input_ids=ids).last_hidden_state[0].mean(0)
    )
    assert not encoded.summary[0].allclose(encoded.summary[1])
