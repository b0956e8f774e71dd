"""Multi-view features and predicted labels, in files built to their formats."""

import json
from dataclasses import replace

import h5py
import numpy as np
import pytest

from tests.helpers import room_sample, tiny_model
from visual_grounding.datasets import GroundingDataset, SceneStore
from visual_grounding.datasets.sources.complete import complete
from visual_grounding.errors import InputError


@pytest.fixture
def make(tmp_path):
    """Opens a data set of one room, prepared with at most `max_points` of its 1,024."""

    def dataset(max_points=None, **options):
        scene = room_sample().scene
        roomy = replace(scene.objects, boxes=scene.objects.boxes + np.repeat([0, 0.1], 3))
        SceneStore(tmp_path).save(complete(replace(scene, objects=roomy), max_points))
        (tmp_path / "scans.txt").write_text("room0\r\n\r\n")
        reader = dict(type="ScanListReader", ann_file=str(tmp_path / "scans.txt"))
        return GroundingDataset(str(tmp_path), reader, **options)

    return dataset


def write_features(path, rows, name="room0"):
    with h5py.File(path, "w") as file:
        file[name] = rows
    return str(path)


@pytest.mark.parametrize("max_points", [None, 300])
def test_each_point_gets_its_own_multiview_row(make, tmp_path, max_points):
    rows = np.tile(room_sample().scene.points.xyz, 43)[:, :128]
    sample = make(max_points, multiview=write_features(tmp_path / "f.hdf5", rows))[0]
    model = tiny_model(data_preprocessor__features=["height", "multiview", "color"])
    scenes = model.data_preprocessor([sample])["scenes"]
    assert scenes.features.shape[2] == 132 and scenes.appearance.shape[2] == 3
    assert scenes.features[..., 3:6].equal(scenes.xyz)
    with pytest.raises(InputError, match="needs multi-view features"):
        model.data_preprocessor([room_sample()])


@pytest.mark.parametrize("max_points", [None, 300])
@pytest.mark.parametrize(
    ("shape", "name", "message"),
    [
        ((900, 128), "room0", "prepared from"),
        ((2000, 128), "room0", "prepared from"),
        ((1024, 64), "room0", "has shape"),
        ((1024, 128), "other", "no features for room0"),
    ],
)
def test_features_of_other_points_are_refused(make, tmp_path, max_points, shape, name, message):
    with pytest.raises(InputError, match=f"f.hdf5: .*{message}"):
        make(max_points, multiview=write_features(tmp_path / "f.hdf5", np.zeros(shape), name))


def test_predicted_labels_join_by_id_and_must_be_complete(make, tmp_path):
    truth, path = room_sample().scene.objects, tmp_path / "labels.json"
    records = [dict(id=str(id_), label=f"thing {id_}") for id_ in truth.ids[::-1]]
    path.write_text(json.dumps({"room0": records}))
    objects = make(predicted_labels=str(path))[0].scene.objects
    assert objects.shown_labels == tuple(f"thing {id_}" for id_ in truth.ids)
    assert objects.labels == truth.labels
    path.write_text(json.dumps({"room0": records[1:]}))
    with pytest.raises(InputError, match=f"no label for object {truth.ids[-1]} of room0"):
        make(predicted_labels=str(path))
