import pickle
import zipfile

import huggingface_hub
import numpy as np
import pytest
import torch

from visual_grounding.errors import InputError
from visual_grounding.models import GRUTextEncoder
from visual_grounding.structures import Queries

VECTORS = {"the": [1, 2, 3], "unk": [0, 0, 1], "café": [4, 5, 6], ".": [-1, 0.5, 2]}
LINES = "".join(f"{word} {' '.join(map(str, vector))}\n" for word, vector in VECTORS.items())


def queries(*texts):
    return Queries(list(texts), torch.zeros(len(texts)).long(), torch.zeros(len(texts), 1).bool())


@pytest.fixture
def glove_files(tmp_path):
    (tmp_path / "glove.txt").write_text(LINES, "utf-8")
    (tmp_path / "glove.p").write_bytes(
        pickle.dumps({w: np.array(v, float) for w, v in VECTORS.items()})
    )
    with zipfile.ZipFile(tmp_path / "glove.6B.zip", "w") as archive:
        archive.writestr("glove.6B.2d.txt", "the 9 9\n")
        archive.writestr("glove.6B.3d.txt", LINES)
    return tmp_path


@pytest.mark.parametrize("name", ["glove.txt", "glove.p", "glove.6B.zip", "hub"])
def test_glove_is_frozen_and_travels_in_the_state_dict(name, glove_files, monkeypatch):
    downloads = {("stanfordnlp/glove", "glove.6B.zip"): glove_files / "glove.6B.zip"}
    monkeypatch.setattr(huggingface_hub, "hf_hub_download", lambda *key: downloads[key])
    source = "stanfordnlp/glove" if name == "hub" else str(glove_files / name)
    trained, loaded = GRUTextEncoder(8, source, 3), GRUTextEncoder(8, "no such file", 3)
    trained.prepare([])
    loaded.load_state_dict(trained.state_dict())
    loaded.prepare([])
    ids = torch.tensor(loaded.vectors.lookup(["café", "zebra", "."]))
    assert loaded.vectors(ids).tolist() == [VECTORS[word] for word in ("café", "unk", ".")]
    assert not loaded.vectors.table.requires_grad


@pytest.mark.parametrize(
    ("content", "message"), [("the 1 2 3\nunk 1 2\n", "line 2 has 2"), ("the 1 2 3\n", "'unk'")]
)
def test_a_bad_glove_file_is_named(tmp_path, content, message):
    (tmp_path / "bad.txt").write_text(content)
    with pytest.raises(InputError, match=f"bad.txt.*{message}"):
        GRUTextEncoder(8, str(tmp_path / "bad.txt"), 3).prepare([])


def test_fine_tuning_keeps_learned_words_and_adds_new_ones():
    first, second = GRUTextEncoder(8, vocab_size=5), GRUTextEncoder(8, vocab_size=5)
    first.prepare(["a chair chair"])
    second.load_state_dict(first.state_dict())
    second.prepare(["rare sofa sofa sofa bed bed a"])
    assert list(second.vectors.ids) == ["unk", "chair", "a", "sofa", "bed"]


def test_features_are_those_of_a_gru_run_on_the_sentence_alone():
    encoder, texts = GRUTextEncoder(8).eval(), ["A  red chair.", "the long one by the door, there"]
    encoder.prepare(texts)
    sentences = encoder(queries(*texts))
    ids = torch.tensor([encoder.vectors.ids[word] for word in ("a", "red", "chair", ".")])
    states = encoder.gru(encoder.vectors.table[ids])[0]
    torch.testing.assert_close(sentences.words[0, :4], encoder.word_projection(states))
    torch.testing.assert_close(sentences.summary[0], states[-1])
    assert sentences.mask.sum(1).tolist() == [4, 8]
    assert sentences.offsets[0, :4].tolist() == [[0, 1], [3, 6], [7, 12], [12, 13]]


def test_masking_hides_up_to_a_fifth_and_is_redrawn():
    encoder, lengths = GRUTextEncoder(8), torch.tensor([4, 5, 20] * 200)
    ids = torch.ones(600, 20).long()
    hidden = encoder.mask_words(ids, lengths) == encoder.vectors.ids["unk"]
    assert [set(hidden[i::3].sum(1).tolist()) for i in range(3)] == [{0}, {1}, {2, 3, 4}]
    assert not hidden[1::3, 5:].any()
    assert not hidden.equal(encoder.mask_words(ids, lengths) == 0)
