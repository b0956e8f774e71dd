"""What the annotation tool leaves in the user's files."""

import json
import shutil

import numpy as np
import pytest
import torch
from scipy.spatial.transform import Rotation

from tests.web.conftest import FURNITURE, ROOM, read
from visual_grounding import GroundingInferencer
from visual_grounding.cli import main
from visual_grounding.datasets import SceneStore
from visual_grounding.datasets.readers import SentenceReader
from visual_grounding.datasets.readers.phrase_file import attach_phrases
from visual_grounding.datasets.sources.own import prepare_own
from visual_grounding.errors import InputError
from visual_grounding.io.outputs import holding
from visual_grounding.structures import Phrase, box_iou
from visual_grounding.synthetic import generate_room
from visual_grounding.visualization.picture import Backdrop
from visual_grounding.web.annotation import journal
from visual_grounding.web.annotation.document import Edit
from visual_grounding.web.annotation.files import AnnotationFiles
from visual_grounding.web.annotation.fitting import fit_box
from visual_grounding.web.annotation.statistics import statistics
from visual_grounding.web.annotation.tool import AnnotationTool
from visual_grounding.web.annotation.workspace import Workspace

TEXT = "the tall chair by the door"
FIRST, SECOND, THIRD = FURNITURE.ids[:3].tolist()


def opened(folder, *arguments, **options):
    return Workspace(AnnotationFiles(folder, *arguments, **options))


def edit(workspace, path, after, scene="room"):
    before = workspace.document(scene)
    for key in (path := path.split("/")):
        before = before.get(key)
    return Edit(path=path, before=before, after=after)


def put(workspace, path, after, scene="room"):
    workspace.change(scene, [edit(workspace, path, after, scene)], False)


def labels(target, door=THIRD, state="done"):
    phrases = [dict(span=[0, 14], object_ids=[target]), dict(span=[18, 26], object_ids=[door])]
    return dict(target_ids=[target], phrases=phrases, state=state)


def sentence(**annotators):
    return dict(text=TEXT, annotators=annotators)


def test_boxes_are_saved_in_the_scans_own_frame_and_unit(tmp_path):
    turn, options = Rotation.from_euler("zx", [25, -90], True), dict(up_axis="y", unit="mm")
    (tmp_path / "scans").mkdir()
    np.save(tmp_path / "scans/room.npy", (turn.apply(ROOM.points.xyz) + 40) * 1000)
    workspace = opened(tmp_path, **options)
    boxes = [dict(center=[1, 0.5, 0.4], size=[3, 2, 0.8], yaw=yaw) for yaw in (0, 0.4)]
    for id_, box in enumerate(boxes):
        put(workspace, f"objects/{id_}", dict(label="desk", box=box, proposed=False))
    put(workspace, "sentences/a", sentence(a=labels(0, 1)))
    assert opened(tmp_path, **options).document("room") == workspace.document("room")
    np.testing.assert_allclose(
        read(tmp_path / "objects.json")["room"][0]["size"], [3000, 800, 2000]
    )
    prepare_own(tmp_path, tmp_path / "out", **options)
    stored = SceneStore(tmp_path / "out/scenes").load("room").objects.boxes
    np.testing.assert_allclose(stored[0], [1, 0.5, 0.4, 3, 2, 0.8], atol=1e-3)


def test_a_users_files_keep_their_ids_and_keys_and_get_a_backup(boxed):
    objects = read(boxed / "objects.json")
    objects["room"][0] |= dict(id="big one", note="mine")
    record = dict(scene_id="room", text=TEXT, target_ids=["big one"], key="k", subsets=["hard"])
    files = {"objects.json": objects, "train.json": [record, dict(scene_id="room", text="to do")]}
    for name, content in files.items():
        (boxed / name).write_text(json.dumps(content))
    workspace = opened(boxed)
    (key, first), _ = workspace.document("room")["sentences"].items()
    put(workspace, f"objects/{SECOND}/label", "stool")
    put(workspace, f"sentences/{key}/annotators/a", labels(first["imported"]["target_ids"][0]))

    saved = {item["id"]: item for item in read(boxed / "objects.json")["room"]}
    assert saved["big one"]["note"] == "mine" and "class" not in saved[SECOND]
    [saved] = read(boxed / "train.json")
    assert saved.items() >= record.items() and saved["phrases"][0]["object_ids"] == ["big one"]
    assert {path.name: read(path) for path in boxed.glob("earlier/*/*")} == files
    assert opened(boxed).document("room") == workspace.document("room")
    put(workspace, f"objects/{SECOND}/label", FURNITURE.labels[1])
    assert read(boxed / "objects.json")["room"][1]["class"] == FURNITURE.classes[1]


def test_what_a_file_says_of_its_target_goes_with_that_target(boxed):
    record = dict(scene_id="room", text=TEXT, target_ids=[FIRST], matching_ids=[FIRST, THIRD])
    (boxed / "train.json").write_text(json.dumps([record]))
    [key] = opened(boxed).document("room")["sentences"]
    for value, expected in ((labels(SECOND), None), (None, (FIRST, THIRD))):
        put(opened(boxed), f"sentences/{key}/annotators/a", value)
        assert SentenceReader(str(boxed / "train.json")).read()[0].matching_ids == expected


def test_a_table_of_boxes_becomes_objects_json(folder):
    rows = [
        f"room,{name},{','.join(map(str, box))}"
        for name, box in zip(FURNITURE.labels, FURNITURE.boxes, strict=True)
    ]
    (folder / "objects.csv").write_text("\n".join(["scene,label,x,y,z,dx,dy,dz", *rows]))
    put(opened(folder), "objects/0/label", "stool")
    saved = read(folder / "objects.json")["room"]
    np.testing.assert_allclose(
        [item["center"] for item in saved], FURNITURE.boxes[:, :3], atol=1e-5
    )
    assert (folder / "earlier/1/objects.csv").exists() and not (folder / "objects.csv").exists()


def test_only_settled_sentences_are_trained_on_and_the_statistics_count_them(boxed):
    workspace = opened(boxed)
    put(workspace, "sentences/agreed", sentence(a=labels(FIRST), b=labels(FIRST)))
    put(workspace, "sentences/disputed", sentence(a=labels(FIRST), b=labels(SECOND)))
    put(workspace, "sentences/unsure", sentence(a=labels(FIRST, state="unsure")))
    put(workspace, "sentences/draft", sentence(a=labels(FIRST, state="draft")))
    assert len(read(boxed / "train.json")) == 1
    put(workspace, "sentences/disputed/review", labels(SECOND))
    assert [item["target_ids"] for item in read(boxed / "train.json")] == [[FIRST], [SECOND]]
    counts, agreement = statistics(opened(boxed).files)
    assert [row[1] for row in counts[1:]] == ["2", "4", "2.00", "2.50"]
    assert [row[1] for row in agreement[1:]] == ["2", "50.0%", "75.0%", "50.0%", "1", "1"]

    put(workspace, "split", "val")
    assert len(read(boxed / "val.json")) == 2 and not (boxed / "train.json").exists()
    put(workspace, "split", "train")
    assert len(read(boxed / "train.json")) == 2 and not (boxed / "val.json").exists()


def test_a_stale_edit_is_refused_and_a_repeated_one_is_not(boxed):
    workspace = opened(boxed)
    first, second = (edit(workspace, f"objects/{FIRST}/label", name) for name in ("a", "b"))
    for _ in range(2):
        workspace.change("room", [first])
    with pytest.raises(InputError, match="changed elsewhere"):
        workspace.change("room", [edit(workspace, f"objects/{SECOND}", None), second])
    assert [item["label"] for item in read(boxed / "objects.json")["room"][:2]] == [
        "a",
        FURNITURE.labels[1],
    ]


@pytest.mark.parametrize(
    ("path", "value", "message"),
    [
        (f"objects/{THIRD}", None, "needs this object"),
        (f"objects/{FIRST}/proposed", True, "needs this object"),
        (f"objects/{FIRST}/label", "12", "must have a letter"),
        (f"objects/{FIRST}/label", "Wall", "cannot be a sentence's target"),
        (f"objects/{FIRST}/box/size", [1, 1, -1], "size"),
        ("sentences/b", dict(text="?", annotators={}), "has no words"),
        ("sentences/a/text", "short", "not within the text"),
        ("objects", None, "must keep its objects"),
    ],
)
def test_a_change_that_would_spoil_the_files_is_refused(boxed, path, value, message):
    put(workspace := opened(boxed), "sentences/a", sentence(a=labels(FIRST)))
    before = workspace.document("room")
    with pytest.raises(InputError, match=message):
        put(workspace, path, value)
    assert opened(boxed).document("room") == workspace.document("room") == before


@pytest.mark.parametrize("num_written", range(3))
def test_a_save_that_stops_between_files_is_finished_at_the_next_start(
    boxed, monkeypatch, num_written
):
    workspace, write, written = opened(boxed), journal.named_file, []
    edits = [
        edit(workspace, f"objects/{FIRST}/label", "stool"),
        edit(workspace, "sentences/a", sentence(a=labels(FIRST))),
    ]

    def stopping(path):
        if len(written) == num_written:
            raise KeyboardInterrupt
        written.append(path)
        return write(path)

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(journal, "named_file", stopping)
        workspace.change("room", edits)
    document = opened(boxed).document("room")
    assert document["objects"][str(FIRST)]["label"] == "stool" and list(document["sentences"]) == [
        "a"
    ]


def test_an_edit_by_another_program_is_kept_and_a_broken_file_is_left_alone(boxed):
    workspace, late = opened(boxed), Edit(path=["sentences", "a"], after=sentence(a=labels(FIRST)))
    (boxed / "train.json").write_text("[{")
    with pytest.raises(OSError, match=r"train\.json"):
        workspace.change("room", [late])
    (boxed / "train.json").write_text(
        json.dumps([dict(scene_id="room", text="it", target_ids=[FIRST])])
    )
    workspace.change("room", [late])
    assert [item["text"] for item in read(boxed / "train.json")] == ["it", TEXT]


def test_a_store_gets_phrases_that_both_readers_take(rooms, tmp_path, capsys):
    path = shutil.copyfile(rooms / "val.json", tmp_path / "val.json")
    workspace, before = opened(rooms, path), SentenceReader(str(path)).read()
    scene, phrase = before[0].scene_id, Phrase((0, 3), before[0].target_ids)
    key, first = next(iter(workspace.document(scene)["sentences"].items()))
    phrases = [dict(span=[0, 3], object_ids=list(phrase.object_ids))]
    put(
        workspace, f"sentences/{key}/annotators/a", first["imported"] | dict(phrases=phrases), scene
    )
    with pytest.raises(InputError, match="cannot be changed"):
        put(workspace, f"objects/{phrase.object_ids[0]}/label", "stool", scene)
    after = SentenceReader(str(path)).read()
    assert after[0].phrases == (phrase,) and after[1:] == before[1:]

    command = ["annotate", str(rooms), f"--sentences={path}"]
    assert not main([*command, "--stats", f"--export-phrases={tmp_path}/++.json"])
    assert "Phrases per sentence" in capsys.readouterr().out
    assert attach_phrases(before, f"{tmp_path}/++.json", True)[0].phrases == (phrase,)
    assert (
        main([*command, f"--export-phrases={path}"]) and "would be lost" in capsys.readouterr().err
    )


def test_the_command_names_what_is_wrong(folder, rooms, capsys):
    def error(*arguments):
        assert main(["annotate", *map(str, arguments)])
        return capsys.readouterr().err

    assert "no folder named scans" in error(folder.parent)
    assert "--sentences" in error(rooms)
    with holding(folder):
        assert "in use" in error(folder)
    (folder / "train.json").write_text('[{"scene_id": "room"}]')
    assert "train.json, record 1: 'text' is missing" in error(folder)


def test_a_real_models_guesses_stay_out_of_the_training_files(folder, checkpoint):
    workspace, grounder = opened(folder), GroundingInferencer(weights=checkpoint, draws=1)
    tool = AnnotationTool(workspace, grounder, 0, "a", min_score=0)
    tool.stop()
    assert tool.open("room")["isNew"] and tool.propose("room") > 0 and not tool.propose("room")
    objects, guess = opened(folder).document("room")["objects"], tool.guess("room", "the bed")
    assert all(item["proposed"] for item in objects.values())
    assert guess["labels"]["guessed"] and guess["labels"]["phrases"][0]["span"] == (0, 7)
    assert set(map(str, guess["labels"]["target_ids"] or ())) <= set(objects)
    assert not (folder / "objects.json").exists() and not tool.open("room")["isNew"]


def test_a_rectangle_gives_the_box_of_what_is_in_it():
    points = generate_room(ROOM.id, num_points=30_000)[0].points
    backdrop, ious = Backdrop.of(points, None, len(points)), []
    view = np.eye(4)
    view[:2, :3] = Rotation.from_euler("zx", [30, -40], True).as_matrix()[:2] / 5
    for id_, box in zip(FURNITURE.ids, FURNITURE.boxes, strict=True):
        flat = points.xyz[points.object_ids == id_] @ view[:2, :3].T
        found = fit_box(backdrop, view, np.array([flat.min(0) - 0.01, flat.max(0) + 0.01]), box[:3])
        ious.append(box_iou(torch.tensor(found["center"] + found["size"]), torch.tensor(box)))
    assert np.median(ious) > 0.5
    with pytest.raises(InputError, match="nothing above the floor"):
        fit_box(backdrop, view, np.array([[5, 5], [6, 6]]), None)
