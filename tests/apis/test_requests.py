"""Commands, sets, viewpoints and things that are not there."""

import io
import json
import re
from pathlib import Path

import numpy as np
import pytest
import torch
from scipy.spatial.transform import Rotation

from visual_grounding import GroundingInferencer
from visual_grounding.apis.sentences import read_sentences
from visual_grounding.apis.spelling import corrected, known_words
from visual_grounding.apis.viewpoint import check_viewpoint
from visual_grounding.cli import main
from visual_grounding.errors import InputError
from visual_grounding.evaluation.matches import find_matches, ranked_rows
from visual_grounding.ops.duplicates import is_same_object
from visual_grounding.structures import Prediction

THINGS = {
    "bed": [1.1, 3.0, 0.35, 2.1, 1.5, 0.7],
    "nightstand": [0.3, 1.9, 0.3, 0.5, 0.5, 0.6],
    "lamp 1": [0.3, 1.9, 0.85, 0.3, 0.3, 0.5],
    "desk": [4.2, 0.4, 0.38, 1.5, 0.7, 0.76],
    "laptop": [4.0, 0.4, 0.86, 0.35, 0.3, 0.2],
    "lamp 2": [4.8, 0.2, 1.0, 0.25, 0.25, 0.5],
    "chair 1": [4.2, 1.0, 0.45, 0.55, 0.55, 0.9],
    "chair 2": [4.5, 4.0, 0.45, 0.55, 0.55, 0.9],
    "chair 3": [1.8, 0.4, 0.45, 0.55, 0.55, 0.9],
    "window": [4.4, 4.5, 1.5, 1.3, 0.15, 1.2],
    "door": [0.6, 0.0, 1.0, 0.9, 0.1, 2.0],
    "trash can": [3.2, 0.2, 0.2, 0.3, 0.3, 0.4],
    "plant": [2.8, 4.2, 0.5, 0.5, 0.5, 1.0],
    "tv": [5.0, 2.5, 1.4, 0.1, 1.1, 0.65],
}
OBJECTS = [dict(id=name, label=name, center=box[:3], size=box[3:]) for name, box in THINGS.items()]
SPEAKER = dict(position=[3, 2.2, 1.6], facing=[1, 0, 0])
CHAIRS = {"chair 1", "chair 2", "chair 3"}
PAGE = (Path(__file__).parents[2] / "docs/requests.md").read_text()


def ask(grounder, text, **inputs):
    (answer,) = grounder(dict(objects=OBJECTS, text=text) | inputs)["predictions"]
    return answer["status"], {item["id"] for item in answer["matches"]}


@pytest.mark.parametrize(
    ("text", "status", "ids"),
    [
        ("could you water the plant for me?", "found", {"plant"}),
        ("Put the laptop on the bed.", "found", {"laptop"}),
        ("where is the rubbish bin", "found", {"trash can"}),
        ("the chiar by the windw", "found", {"chair 2"}),
        ("I would like to take a nap", "found", {"bed"}),
        ("dust all the chairs", "found", CHAIRS),
        ("switch off both lamps", "found", {"lamp 1", "lamp 2"}),
        ("go to the chair", "ambiguous", CHAIRS),
        ("the piano", "absent", set()),
        ("the laptop on the bed", "absent", set()),
    ],
)
def test_a_request(default_grounder, text, status, ids):
    assert ask(default_grounder, text) == (status, ids)


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("the chair on my left", "chair 2"),
        ("the lamp behind me", "lamp 1"),
        ("the lamp closest to me", "lamp 2"),
    ],
)
def test_a_viewpoint_is_in_the_inputs_frame_and_unit(default_grounder, text, name):
    speaker = SPEAKER | dict(position=[3.4, 1.8, 1.6])
    assert ask(default_grounder, text, viewpoint=speaker) == ("found", {name})
    y_up = Rotation.from_euler("x", -90, degrees=True)
    objects = [
        x
        | dict(
            center=list(y_up.apply(x["center"]) * 100 + 7),
            size=list(abs(y_up.apply(x["size"])) * 100),
        )
        for x in OBJECTS
    ]
    speaker = dict(
        position=y_up.apply(speaker["position"]) * 100 + 7, facing=y_up.apply([3, 0, -1])
    )
    moved = dict(objects=objects, viewpoint=speaker, up_axis="y", unit="cm")
    assert ask(default_grounder, text, **moved) == ("found", {name})


@pytest.mark.parametrize(
    ("viewpoint", "message"),
    [
        (None, '"on my left" in "the chair on my left" depends on where the speaker is'),
        ([0, 0, 0], "it must be dict"),
        (SPEAKER | dict(position=[0, np.nan, 0]), "three finite numbers"),
        (SPEAKER | dict(position="here"), "viewpoint"),
        (SPEAKER | dict(facing=[0, 0, 0]), "must not be zero"),
        (SPEAKER | dict(facing=[0, 0, -1]), "straight up or down"),
    ],
)
def test_a_missing_or_bad_viewpoint_is_named(default_grounder, viewpoint, message):
    with pytest.raises(InputError, match=message):
        ask(default_grounder, "the chair on my left", viewpoint=viewpoint)


def test_which_sentences_need_a_viewpoint(checkpoint):
    free = [
        "show me the left chair",
        "bring it to me",
        "put it in my left hand",
        "my chair, right?",
        "my left sock",
        "put the cup next to me",
        "near where I sleep",
    ]
    check_viewpoint(None, read_sentences(free), is_read=True)
    for text in [
        "Behind me",
        "on my left hand side",
        "nearest to where I am",
        "the one I'm facing",
    ]:
        with pytest.raises(InputError, match="--viewpoint"):
            check_viewpoint(None, read_sentences(text), is_read=True)
    with pytest.warns(UserWarning, match="cannot take into account"):
        check_viewpoint(None, read_sentences("the chair by me"), is_read=False)
    with pytest.raises(InputError, match="has not learned to use a viewpoint"):
        GroundingInferencer(weights=checkpoint)(dict(points="no.ply", text="a", viewpoint=SPEAKER))


def test_slips_are_corrected_and_spans_stay_in_the_typed_text(default_grounder):
    rare_words = default_grounder.model.text_encoder.rare_words
    (item,) = read_sentences("The Refridgerator by the tabel, the house and a planter")
    with pytest.warns(UserWarning, match=r'Read "\w+" as'):
        typed, read = corrected(item, known_words(()), rare_words)
    assert read.text == "The refrigerator by the table, the house and a planter"
    spans = [item.text[slice(*phrase.span)] for phrase in typed.phrases]
    assert spans == ["The Refridgerator", "the tabel", "the house", "a planter"]


@pytest.mark.parametrize(
    ("scores", "chances", "count", "expected"),
    [
        ([0.1, 0.1, 0.1, 0.1], [0.9] * 4, 1, ("absent", [])),
        ([0.4, 0.3, 0.2, 0.1], [0.4, 0.3, 0.2, 0.1], 1, ("found", [0])),
        ([0.4, 0.3, 0.2, 0.1], [0.9, 0.9, 0.9, 0.1], 1, ("ambiguous", [0, 2])),
        ([0.4, 0.3, 0.2, 0.1], [0.9] * 4, 0, ("found", [0, 2, 3])),
        ([0.4, 0.3, 0.1, 0.2], [0.9, 0.9, 0.3, 0.3], 2, ("found", [0, 3])),
        ([0.4, 0.3, 0.25, 0.05], None, None, ("ambiguous", [0, 2])),
    ],
)
def test_matches_count_duplicate_boxes_once(scores, chances, count, expected):
    boxes = torch.tensor([[x, 0, 0, 1, 1, 1] for x in (0, 0.1, 2, 4)])
    fits = (
        {}
        if count is None
        else dict(fit_chances=torch.tensor([chances]), counts=torch.tensor([count]))
    )
    assert (
        find_matches(Prediction(boxes, None, torch.tensor([scores]), **fits), 0, True) == expected
    )


def test_the_command_says_the_status_in_words(default_grounder, tmp_path, capsys):
    (path := tmp_path / "room.json").write_text(json.dumps(OBJECTS))
    texts = ["the chair on my left", "all the chairs", "go to the chair", "the piano"]
    viewpoint = ["--viewpoint", "3", "2.2", "1.6", "1", "-0.1", "0"]
    assert not main(["ground", f"--objects={path}", *viewpoint, *(f"--text={x}" for x in texts)])
    lines = [part.split("\n")[1] for part in capsys.readouterr().out.split("\n\n")]
    assert lines == [
        "Found it.",
        "Found 3 objects.",
        "Ambiguous: 3 objects fit.",
        "Not here: nothing fits.",
    ]


def test_the_manuals_robot(default_grounder):
    class Robot:
        said, visited = [], []
        say, go_to = said.append, visited.append
        position, facing = SPEAKER.values()
        requests = staticmethod(lambda: ["the piano", "go to the chair", "go to the bed"])

    code = re.findall(r"```python\n(.*?)\n```", PAGE, re.S)[0]
    exec(code.replace('points="room.glb"', "objects=OBJECTS"), dict(robot=Robot, OBJECTS=OBJECTS))
    assert len(code.splitlines()) <= 10 and len(Robot.said) == 2
    np.testing.assert_allclose(Robot.visited, [THINGS["bed"][:3]])


def test_the_manuals_service_opens_no_path_of_a_clients(default_grounder, tmp_path):
    code, names = re.findall(r"```python\n(.*?)\n```", PAGE, re.S)[1], dict(__name__="service")
    exec(code, names)
    assert len(code.splitlines()) <= 20

    def post(**body):
        content, statuses = json.dumps(body).encode(), []
        environ = {"CONTENT_LENGTH": str(len(content)), "wsgi.input": io.BytesIO(content)}
        reply = names["app"](environ, lambda status, _: statuses.append(status))
        return statuses[0], json.loads(b"".join(reply))

    (path := tmp_path / "room.json").write_text(json.dumps(OBJECTS))
    names["ROOMS"]["bedroom"] = dict(objects=path)
    assert post(room="bedroom", text="the bed")[1]["predictions"][0]["matches"][0]["id"] == "bed"
    assert post(room=str(path), text="the bed")[0].startswith("400")
    assert post(room="bedroom", text="the bed", objects="/no/such/file")[0].startswith("200")
    assert "viewpoint" in post(room="bedroom", text="the bed behind me")[1]["error"]


def test_ranking_skips_duplicates_as_plain_suppression_does():
    boxes, classes, scores = torch.rand(100, 6) * 2, torch.randint(3, (100,)), torch.rand(100)
    boxes[:, :3] *= 2
    kept = []
    for row in scores.argsort(descending=True).tolist():
        if not is_same_object(boxes[kept], boxes[row], classes[kept] == classes[row]).any():
            kept.append(row)
    assert 40 < len(kept) < 90
    assert list(ranked_rows(boxes, classes, scores, True)) == kept
