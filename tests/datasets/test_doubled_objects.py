"""An object that ScanNet labelled twice is one object, and a sentence may name either id."""

import json

import numpy as np
import pytest

from visual_grounding.datasets import GroundingDataset, SceneStore
from visual_grounding.datasets.aliases import without_aliases
from visual_grounding.datasets.sources import prepare_scenes
from visual_grounding.io.scans import write_ply
from visual_grounding.structures import Description, Phrase, Points

LABELS = ["chair", "table", "chair", "table"]


@pytest.fixture(params=[False, True], ids=["alone", "with a layout"])
def scenes(tmp_path, request):
    (folder := tmp_path / "twice").mkdir()
    xyz = np.random.default_rng(0).random((8, 3)) + np.repeat([[0, 0, 0], [2, 0, 0]], 4, 0)
    write_ply(Points(xyz), folder / "twice_vh_clean_2.ply")
    groups = [dict(objectId=n, label=name, segments=[n % 2]) for n, name in enumerate(LABELS)]
    boxes = [
        dict(id=n, label=name, center=[0.5 + n % 2 * 2, 0.5, 0.5], size=[1, 1, 1])
        for n, name in enumerate(LABELS)
    ]
    files = {
        "twice.txt": "axisAlignment = 1 0 0 0 0 1 0 0 0 0 1 0 0 0 0 1",
        "twice.aggregation.json": json.dumps(dict(segGroups=groups)),
        "twice_vh_clean_2.0.010000.segs.json": json.dumps(dict(segIndices=[0] * 4 + [1] * 4)),
        "labels.tsv": "raw_category\tnyu40id\nchair\t5\ntable\t7\n",
        "layout.json": json.dumps(dict(twice=boxes)),
    }
    for name, text in files.items():
        (folder / name).write_text(text)
    layout = folder / "layout.json" if request.param else None
    prepare_scenes("scannet", folder, tmp_path / "out", folder / "labels.tsv", layout, workers=1)
    return tmp_path / "out"


def test_either_id_names_the_one_object(scenes, tmp_path):
    scene = SceneStore(scenes).load("twice")
    assert scene.objects.ids.tolist() == [0, 1] and scene.objects.labels == ("chair", "table")
    assert scene.points.object_ids.tolist() == [0] * 4 + [1] * 4

    sentences = [dict(scene_id="twice", text="it", target_ids=[n]) for n in range(4)]
    (tmp_path / "a.json").write_text(json.dumps(sentences))
    reader = dict(type="SentenceReader", ann_file=tmp_path / "a.json")
    items = GroundingDataset(scenes, reader, test_mode=True)[0].descriptions
    assert [item.target_ids for item in items] == [(0,), (1,), (0,), (1,)]
    assert [item.annotated_id for item in items] == [None, None, 2, 3]

    item = Description("twice", "it", (2,), phrases=(Phrase((0, 2), (1, 3)),), distractor_ids=(0,))
    item = without_aliases(item, scene.objects)
    assert item.mentioned_ids == [1] and item.distractor_ids == ()
