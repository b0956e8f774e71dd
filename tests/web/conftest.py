import json

import numpy as np
import pytest

from visual_grounding.io.layouts import objects_to_records
from visual_grounding.io.scans import write_ply
from visual_grounding.synthetic import generate_room

ROOM, _ = generate_room("room", num_points=6000)
FURNITURE = ROOM.objects.take(np.flatnonzero([name is not None for name in ROOM.objects.classes]))


def read(path):
    return json.loads(path.read_text())


@pytest.fixture
def folder(tmp_path):
    """A folder with one scan, and no labels."""
    (tmp_path / "mine/scans").mkdir(parents=True)
    write_ply(ROOM.points, tmp_path / "mine/scans/room.ply")
    return tmp_path / "mine"


@pytest.fixture
def boxed(folder):
    """The same, with its boxes."""
    (folder / "objects.json").write_text(json.dumps(dict(room=objects_to_records(FURNITURE))))
    return folder
