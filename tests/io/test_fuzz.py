"""Whatever a file holds, its parser gives a valid result, or an `InputError` that names it."""

import io
import json
import os
import pickle
import random
import re
import struct
import tracemalloc
import zipfile

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.io.test_object_files import OBJECTS, TABLES, labelcloud
from tests.io.test_saved_variants import FILES, dump
from visual_grounding.apis.objects import load_objects
from visual_grounding.datasets.sources.raw import find_raw
from visual_grounding.errors import InputError, reading
from visual_grounding.evaluation.submission import read_submission
from visual_grounding.io.objects import fit_layout
from visual_grounding.io.pickles import load_pickled_npy
from visual_grounding.io.scans import FrameOptions, read_alignment, read_ply, read_scan
from visual_grounding.models.text_encoders.glove import load_glove
from visual_grounding.structures import Description, Points
from visual_grounding.text import tokenize
from visual_grounding.text.phrases import find_phrases

CASES = int(os.environ.get("VISUAL_GROUNDING_FUZZ_CASES", "150"))  # for each file
MAX_BYTES = 2**25

WORDS = [
    *b"-1 0 1.5 255 256 999999999 4294967296 1e39 1e999 nan inf -inf null None x face list".split(),
    *b"float double uchar int uint , ; \" ' [ ] { } # / \\ - . = \0 \xff \xc3\xa9 \xc2\xb2".split(),
    *(b"", b" ", b"\t", b"\n", b"\r", b"9" * 30, b"9" * 400, b"[" * 2000, b"r\xff\xff\xff\x03"),
]
VALUES = [
    *(None, True, -1, 0, 1.5, 2**31, 2**64, 10**400, 1e308, float("nan"), float("inf")),
    *("", " ", "x", "7", "²", "İß", "\ud800", "\u0301", [], {}, [[]], [None], ["a", 1], {"a": 1}),
    *([1, 2], [1, 2, 3], [[1, 2]] * 3, [10**400] * 3, [{}]),
]


def zipped(name, text):
    with zipfile.ZipFile(file := io.BytesIO(), "w") as archive:
        archive.writestr(zipfile.ZipInfo(name), text, zipfile.ZIP_DEFLATED)
    return file.getvalue()


def saved(content):
    np.save(file := io.BytesIO(), content)
    return file.getvalue()


PLY = (
    "ply\nformat {} 1.0\nelement vertex 4\n"
    + "".join(f"property float {name}\n" for name in "xyz")
    + "".join(f"property uchar {name}\n" for name in ("red", "green", "blue"))
    + "element face 2\nproperty list uchar int vertex_indices\nend_header\n"
)
ROWS = [(0, 0, 0, 9, 8, 7), (1, 0, 0, 1, 2, 3), (1, 1, 0, 4, 5, 6), (0, 1, 1, 255, 0, 0)]
LINES = [" ".join(map(str, row)) + "\n" for row in ROWS]
GLOVE = "the 0.1 0.2 0.3\ncafé -1 2e-3 3\n"
VECTORS = {"the": np.ones(3), "café": np.arange(3.0)}
RAW = {
    "raw_vh_clean_2.ply": PLY.format("ascii") + "".join(LINES) + "3 0 1 2\n4 0 1 2 3\n",
    "raw.txt": "axisAlignment = 1 0 0 2 0 1 0 3 0 0 1 0 0 0 0 1\nsceneType = Office\n",
    "raw_vh_clean_2.0.010000.segs.json": dump(dict(segIndices=[5, 5, 8, 9])),
    "raw.aggregation.json": dump(
        dict(segGroups=[dict(objectId=n, label="bed", segments=[5 + 3 * n]) for n in (0, 1)])
    ),
}


ROOMPLAN = dict(
    objects=[dict(category=dict(bed={}), dimensions=[2, 0.5, 1], transform=[*np.eye(4).flat])]
)


def placed(path):
    """As the inferencer does, which names the file if placing its boxes fails."""
    own = load_objects(path, True, None, None)
    with reading(path):
        own, frame = fit_layout(own, FrameOptions(), None)
    assert np.isfinite(own.in_frame(frame).boxes).all()
    return [own.describe(row, frame) for row in range(len(own.ids))]


def raw(path):
    for name in RAW.keys() - {path.name}:
        if not path.with_name(name).exists():
            path.with_name(name).write_text(RAW[name])
    [scan] = find_raw(path.parent)
    return scan.read(lambda: {"bed": 4}).points


def glove(path):
    words, table = load_glove(str(path), 3)
    assert table.shape == (len(words), 3) and np.isfinite(table).all() and "".join(words)


SEEDS = FILES | {
    "text.ply": (RAW["raw_vh_clean_2.ply"], read_scan),
    "binary.ply": (
        PLY.format("binary_little_endian").encode()
        + b"".join(struct.pack("<3f3B", *row) for row in ROWS)
        + struct.pack("<B3iB3i", 3, 0, 1, 2, 3, 0, 2, 3),
        read_ply,
    ),
    "mesh.obj": ("".join("v " + line for line in LINES) + "f 1 2 3\nf -1/1 1//2 2 3\n", read_scan),
    "blocks.pts": ("4\n" + "".join(LINES), read_scan),
    "packed.txt": ("x y z rgb nx ny nz\n1 2 3 255 0 0 1\n4 5 6 65280 0 -1 0\n", read_scan),
    "splats.csv": ("x;y;z;f_dc_0;f_dc_1;f_dc_2\n1,5;2;3;0,1;-1;1\n4;5;6;0;0;0\n", read_scan),
    "columns.npy": (saved(np.array(ROWS, "f4")), read_scan),
    "alignment.txt": (RAW["raw.txt"], read_alignment),
    **{name: (text, raw) for name, text in RAW.items() if "ply" not in name},
    "boxes.csv": (TABLES["units"], placed),
    "labelcloud.json": (dump(labelcloud(OBJECTS[:2], 90)), placed),
    "roomplan.json": (dump(ROOMPLAN), placed),
    "turned.json": (dump([r | dict(rotation=None) for r in placed(OBJECTS[:2])]), placed),
    "text.pcd": ("FIELDS x y z\nPOINTS 2\nDATA ascii\n1 2 3\n4 5 6\n", read_scan),
    "pred.zip": (zipped("pred.json", FILES["pred.json"][0]), read_submission),
    "glove.txt": (GLOVE, glove),
    "glove.zip": (zipped("glove.3d.txt", GLOVE), glove),
    "glove.p": (pickle.dumps(VECTORS, 2), glove),
    "glove.pkl": (pickle.dumps(VECTORS, 5), glove),
    "views.npy": (saved(VECTORS), load_pickled_npy),
}


def mutated_bytes(content, rng):
    for _ in range(rng.choice([1, 1, 2, 4])):
        start = rng.randrange(len(content) + 1)
        word = rng.choice([*re.finditer(rb"[\w.]+|\Z", content)])
        line = rng.choice([*re.finditer(rb".*\n?", content)])
        (start, end), new = rng.choice(
            [
                *[(word.span(), rng.choice(WORDS))] * 4,
                *[((start, start + 1), rng.randbytes(1))] * 2,
                ((start, start), rng.choice(WORDS)),
                ((start, len(content)), b""),
                (line.span(), line[0] * rng.choice([0, 2])),
            ]
        )
        content = content[:start] + new + content[end:]
    return content


def mutated_value(value, rng):
    if not value or not isinstance(value, list | dict) or rng.random() < 0.15:
        return rng.choice(VALUES)
    value = value.copy()
    key = rng.choice(list(value) if isinstance(value, dict) else range(len(value)))
    if rng.random() < 0.1:
        del value[key]
    else:
        value[key] = mutated_value(value[key], rng)
    return value


def check(result):
    if isinstance(result, list | tuple):
        for item in result:
            check(item)
    elif isinstance(result, Description):
        assert result.scene_id and result.text.strip()
        assert all(0 <= id_ < 2**31 for id_ in result.target_ids)
        assert all(0 <= p.span[0] < p.span[1] <= len(result.text) for p in result.phrases or ())
    elif isinstance(result, Points):
        assert len(result) and result.xyz.shape == (len(result), 3)
        assert result.colors is None or result.colors.shape == result.xyz.shape
        assert result.normals is None or result.normals.shape == result.xyz.shape


@pytest.fixture
def traced():
    tracemalloc.start()
    yield
    tracemalloc.stop()


@pytest.mark.filterwarnings("ignore")
@pytest.mark.parametrize("name", SEEDS)
def test_a_mutated_file_is_read_or_named(tmp_path, monkeypatch, request, log, name):
    monkeypatch.setattr("visual_grounding.io.scans.meshes._SURFACE_POINTS", 20)
    (content, read), rng, path = SEEDS[name], random.Random(name), tmp_path / "raw" / name
    content = content.encode() if isinstance(content, str) else content
    path.parent.mkdir()
    path.write_bytes(content)
    check(read(path))
    request.getfixturevalue("traced")  # only now, as the first read may import a library
    for case in range(CASES):
        if name.endswith(".json") and case % 3:
            damaged = json.dumps(mutated_value(json.loads(content), rng)).encode()
        else:
            damaged = mutated_bytes(content, rng)
        path.unlink()  # an earlier result may still map it
        path.write_bytes(damaged)
        try:
            check(read(path))
        except InputError as error:
            assert str(path) in str(error), damaged
            assert not isinstance(error.__cause__, MemoryError), damaged
        except Exception as error:
            pytest.fail(f"{error!r} from {damaged!r}")
        assert tracemalloc.get_traced_memory()[1] < MAX_BYTES, damaged


PIECES = [
    "the ",
    "chair",
    "-",
    " ",
    "n't",
    "'s",
    "\u2019",
    "İ",
    "\u0301",
    "light ",
    "_",
    "2",
    "ed ",
]


@settings(max_examples=CASES)
@given(st.lists(st.sampled_from(PIECES) | st.characters()).map("".join))
def test_tokens_cover_any_text_and_phrases_follow_them(text):
    tokens = tokenize(text)
    assert "".join(text[t.start : t.end] for t in tokens) == "".join(text.split())
    starts, ends = {t.start for t in tokens}, {t.end for t in tokens}
    assert all(a in starts and b in ends and a < b for a, b in find_phrases(text))
