import json
from dataclasses import replace

import numpy as np
import pytest

from tests.helpers import room_sample
from visual_grounding.datasets import SceneStore
from visual_grounding.errors import InputError


def _assert_same(first, second):
    for part in ("points", "objects"):
        ours, theirs = getattr(first, part), getattr(second, part)
        np.testing.assert_equal(ours and vars(ours), theirs and vars(theirs))
    np.testing.assert_equal(first.alignment, second.alignment)


@pytest.mark.parametrize("lacking", [{}, {"points": None}, {"objects": None}], ids=str)
def test_round_trip(tmp_path, lacking):
    scene = room_sample().scene
    objects = replace(scene.objects, scores=np.linspace(0, 1, len(scene.objects)))
    scene = replace(
        scene, **{"objects": objects, "alignment": np.diag([-1.0, -1, 1, 1]), **lacking}
    )
    SceneStore(tmp_path).save(scene)
    _assert_same(SceneStore(tmp_path).load(scene.id), scene)


def test_format_1_opens(tmp_path):
    """The format as `docs/formats.md` gives it, written without our code."""
    (tmp_path / "a").mkdir()
    np.save(tmp_path / "a/xyz.npy", np.ones((2, 3), "<f4"))
    np.save(tmp_path / "a/object_ids.npy", np.array([4, -1], "<i4"))
    wall = {"id": 4, "label": "wall", "class": None, "center": [1, 2, 3], "size": [4, 0, 2]}
    header = dict(format_version=1, source="", alignment=np.eye(4).tolist(), objects=[wall])
    header |= dict(num_points=2, arrays=["xyz", "object_ids"], estimated_normals=False)
    (tmp_path / "a/scene.json").write_text(json.dumps(header))
    scene = SceneStore(tmp_path).load("a")
    assert isinstance(scene.points.xyz.base, np.memmap)
    assert scene.points.object_ids.tolist() == [4, -1]
    assert scene.objects.boxes.tolist() == [[1, 2, 3, 4, 0, 2]]

    (tmp_path / "a/scene.json").write_text(json.dumps(header | dict(format_version=2)))
    with pytest.raises(InputError, match="format 2 needs a newer"):
        SceneStore(tmp_path).load("a")


def test_a_failed_write_leaves_the_old_scene_and_no_new_one(tmp_path, monkeypatch):
    store, scene = SceneStore(tmp_path), room_sample().scene
    store.save(scene)

    def full_disk(path, array):
        path.write_bytes(b"\x93NUM")
        raise OSError("No space left on device")

    monkeypatch.setattr(np, "save", full_disk)
    for name in (scene.id, "new"):
        with pytest.raises(OSError):
            store.save(replace(room_sample(1).scene, id=name))
    _assert_same(store.load(scene.id), scene)
    assert "new" not in store


def test_a_folder_that_is_not_ours_is_never_replaced(tmp_path):
    (tmp_path / "room0").mkdir()
    (tmp_path / "room0/mesh.ply").write_text("precious")
    with pytest.raises(InputError, match="not a prepared scene"):
        SceneStore(tmp_path).save(room_sample().scene)
    assert (tmp_path / "room0/mesh.ply").exists()


def test_pickled_arrays_and_paths_as_ids_are_refused(tmp_path):
    store = SceneStore(tmp_path)
    store.save(room_sample().scene)
    np.save(tmp_path / "room0/xyz.npy", np.array([{}]), allow_pickle=True)
    for name in ("room0", "../room0"):
        with pytest.raises(InputError, match="room0"):
            store.load(name)
