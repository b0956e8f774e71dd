"""The annotation tool, in a browser."""

import re
import shutil
import subprocess
import sys
from types import SimpleNamespace
from urllib.parse import urlsplit

import numpy as np
import pytest
import torch
from playwright.sync_api import expect

from tests.browser import MARKUP, drag, middle
from tests.web.conftest import FURNITURE, read
from tests.web.test_workspace import opened
from visual_grounding import GroundingInferencer
from visual_grounding.cli import main
from visual_grounding.datasets.readers import SentenceReader
from visual_grounding.structures import box_iou
from visual_grounding.web.annotation.tool import AnnotationTool

LABELS = ["bed", "sofa", "shelf", "ghost"]


class ScriptedModel:
    """Proposes three of the room's objects and a box in mid-air, and always answers the first."""

    takes, model = ("points",), SimpleNamespace(classes=("bed",))

    def __init__(self, boxes):
        self.objects = [
            dict(label=label, center=list(box[:3]), size=list(box[3:]), yaw=0.0, score=0.9)
            for label, box in zip(LABELS, [*boxes[:3], [0, 0, 2, 0.3, 0.3, 0.3]], strict=True)
        ]

    def detect(self, inputs):
        return self.objects

    def __call__(self, inputs):
        return dict(predictions=[dict(status="found", matches=self.objects[:1], phrases=[])])


@pytest.fixture
def serve():
    tools = []

    def serve(workspace, grounder=None, port=0, **options):
        tools.append(AnnotationTool(workspace, grounder, port, "first", **options))
        return tools[-1].url

    yield serve
    for tool in tools:
        tool.stop()


def button(page, name):
    return page.get_by_role("button", name=name).first


def tag(page, name):
    return page.locator(".tag:visible", has_text=name).first


def saved(page):
    expect(page.get_by_role("status")).to_have_text("Saved")


def write(page, text):
    page.get_by_label("New sentence").fill(text)
    page.keyboard.press("Enter")
    expect(button(page, "Confirm")).to_be_enabled()


def select(page, words):
    """Drag the mouse over these words of the open sentence."""
    find = """(element, words) => {
        const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
        const range = new Range();
        while (!walker.nextNode().data.includes(words));
        range.setStart(walker.currentNode, walker.currentNode.data.indexOf(words));
        range.setEnd(walker.currentNode, range.startOffset + words.length);
        return range.getBoundingClientRect().toJSON();
    }"""
    box = page.locator(".selectable").evaluate(find, words)
    drag(page, (box["x"] + 1, box["y"] + box["height"] / 2), box["width"] - 2, 0)


def relabel(page, row, label):
    page.locator(".objects button").nth(row).click()
    page.get_by_label("Label", exact=True).fill(label)
    page.keyboard.press("Enter")


def test_a_scan_goes_from_no_labels_to_a_fine_tuned_model(
    open_page, serve, folder, checkpoint, tmp_path
):
    workspace = opened(folder)
    truth = FURNITURE.moved(workspace.scenes.frame("room").matrix).boxes
    truth = truth[np.argsort(-truth[:, 3:5].prod(1))]
    page = open_page(
        serve(
            workspace, ScriptedModel(truth), lines=["a line to skip", "room: the couch by the bed"]
        )
    )

    def objects():
        saved(page)
        return workspace.document("room")["objects"]

    expect(page.locator("h1")).to_have_text("The model proposes 4 boxes")
    assert not (folder / "objects.json").exists()
    page.keyboard.press("Enter")  # to the first proposal
    page.keyboard.press("Enter")
    page.keyboard.type("couch\n")
    for handle, part in (("Move the top", "size"), ("Move", "center"), ("Turn", "yaw")):
        before = objects()["2"]
        drag(page, middle(page.get_by_title(handle, exact=True)), 30, -30)
        assert objects()["2"]["box"][part] != before["box"][part] and not objects()["2"]["proposed"]
        page.keyboard.press("Control+z")
        assert objects()["2"] == before
    page.keyboard.press("Delete")
    page.keyboard.press("Delete")
    assert [item["label"] for item in objects().values()] == ["bed", "couch"]

    # From above, the view is a plan, whose scale the two labels' places give.
    button(page, "Top").click()
    page.evaluate("new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))")
    bed, couch = (complex(*middle(tag(page, name))).conjugate() for name in ("bed", "couch"))
    xy, half = truth[:, 0] + 1j * truth[:, 1], complex(*truth[2, 3:5]) / 2 + 0.2 + 0.2j
    start, end = (
        (bed + (xy[2] + side * half - xy[0]) * (couch - bed) / (xy[1] - xy[0])).conjugate()
        for side in (-1, 1)
    )
    button(page, "Add a box").click()
    drag(page, (start.real, start.imag), (end - start).real, (end - start).imag)
    expect(page.get_by_label("Label", exact=True)).to_be_focused()
    page.keyboard.type("rack\n")
    added = objects()["4"]["box"]
    assert box_iou(torch.tensor(added["center"] + added["size"]), torch.tensor(truth[2])) > 0.4

    button(page, "Sentences").click()
    button(page, "Skip").click()
    page.keyboard.press("Enter")  # takes the file's sentence
    expect(page.locator(".row").first).to_have_text(re.compile(r"Target → bed\s+model"))
    button(page, "Top").click()
    button(page, "Labels").click()
    page.mouse.click(couch.real, -couch.imag)
    expect(page.locator(".row").nth(1)).to_have_text(re.compile(r"the couch → couch\W+$"))
    page.locator(".selectable b").last.click()
    page.mouse.click(bed.real, -bed.imag)
    page.keyboard.press("Enter")
    button(page, "Labels").click()
    write(page, "🙂 sleep between both")
    select(page, "both")
    tag(page, "couch").click()
    tag(page, "rack").click(modifiers=["Shift"])
    page.keyboard.press("Enter")
    saved(page)

    first, second = SentenceReader(str(folder / "train.json")).read()
    assert first.target_ids == (1,) and second.target_ids == (0,)
    phrases = [(s.text[slice(*p.span)], p.object_ids) for s in (first, second) for p in s.phrases]
    assert phrases[:2] == [("the couch", (1,)), ("the bed", (0,))] and phrases[-1] == (
        "both",
        (1, 4),
    )
    out, short = tmp_path / "out", ["train_cfg.max_epochs=1", "train_dataloader.dataset.repeats=2"]
    assert not main(
        ["prepare", "scans", f"--root-path={folder}", f"--out-dir={out}", f"--weights={checkpoint}"]
    )
    assert not main(["train", f"{out}/config.py", f"--work-dir={out}/run", "--cfg-options", *short])
    assert {"bed", "couch", "rack"} <= set(
        GroundingInferencer(weights=out / "run/epoch_1.pth").model.classes
    )


def test_two_annotators_at_once_and_their_review(open_page, serve, boxed):
    url = serve(opened(boxed))
    first, second = open_page(url), open_page(url)
    # Both start from the same state, as the second hears nothing until it has made its changes.
    expect(second.locator(".objects li")).to_have_count(len(FURNITURE))
    second.route("**/sync", lambda route: route.abort())
    relabel(first, 0, "<img src=x onerror=window.ran=1>")
    saved(first)
    relabel(second, 0, "too late")
    relabel(second, 1, "stool")
    second.unroute("**/sync")
    expect(second.get_by_role("alert")).to_contain_text("changed elsewhere")
    for page in (first, second):
        expect(page.locator(".objects li").first).to_contain_text("<img src=x")
        expect(page.locator(".objects li").nth(1)).to_contain_text("stool")

    second.get_by_label("Annotator").fill("<b>constructor</b>")
    second.keyboard.press("Enter")
    button(first, "Sentences").click()
    for text, key in ((MARKUP, "Enter"), ("the other one", "?")):
        write(first, text)
        tag(first, "stool").click()
        first.keyboard.press(key)
    expect(button(second, "Sentences")).to_contain_text("2")
    button(second, "Sentences").click()
    expect(second.locator("h1")).to_have_text(MARKUP)
    expect(second.locator(".row")).to_contain_text("no object yet")
    button(second, "Nothing here fits").click()
    second.keyboard.press("Enter")
    saved(second)
    assert not (boxed / "train.json").exists()

    expect(button(first, "Review")).to_contain_text("2")
    button(first, "Review").click()
    expect(first.locator(".statistics").last).to_contain_text(re.compile(r"Same target\s*0.0%"))
    button(first, "<b>constructor</b>").click()
    first.keyboard.press("Enter")
    first.keyboard.press("Enter")
    saved(first)
    assert [item["target_ids"] for item in read(boxed / "train.json")] == [[], [FURNITURE.ids[1]]]


def test_a_phone_adds_a_phrase_to_a_prepared_scenes_sentence(open_page, serve, rooms, tmp_path):
    path = shutil.copyfile(rooms / "val.json", tmp_path / "val.json")
    before, workspace = read(path)[0], opened(rooms, path)
    page = open_page(serve(workspace), 390, 700, has_touch=True)
    expect(page.locator("h1")).to_have_text(before["text"])
    page.locator("h1").select_text()
    button(page, "Make it a phrase").tap()
    other = page.locator(".tag.faint:visible").first
    name = other.text_content()
    other.tap()
    button(page, "Confirm").tap()
    expect(page.locator("h1")).to_have_text(read(path)[1]["text"])
    saved(page)
    after = read(path)[0]
    assert after["target_ids"] == before["target_ids"]
    [id_] = next(p["object_ids"] for p in after["phrases"] if p["span"] == [0, len(before["text"])])
    assert name.startswith(workspace.document(before["scene_id"])["objects"][str(id_)]["label"])


def test_a_kill_and_a_reload_in_mid_edit_lose_nothing(open_page, serve, boxed):
    command = [
        "annotate",
        boxed,
        "--no-model",
        "--annotator=first",
        "--port=18080",
    ]
    with subprocess.Popen(
        [sys.executable, "-m", "visual_grounding", *command], stdout=subprocess.PIPE, text=True
    ) as server:
        try:
            url = re.search(r"http://\S+", server.stdout.readline())[0]
            page = open_page(url)
            relabel(page, 0, "before")
            saved(page)
            relabel(page, 1, "during")
        finally:
            server.kill()
    assert read(boxed / "objects.json")["room"][0]["label"] == "before"
    relabel(page, 2, "after")
    expect(page.get_by_role("alert")).to_contain_text("The server is not running")
    button(page, "Sentences").click()
    page.keyboard.type("half a sen")

    page.on("dialog", lambda dialog: dialog.accept())
    page.goto("about:blank")
    assert serve(opened(boxed), port=urlsplit(url).port) == url
    page.goto(url)
    saved(page)
    expect(page.get_by_label("New sentence")).to_have_value("half a sen")
    labels = [item["label"] for item in read(boxed / "objects.json")["room"]]
    assert labels[:3] == ["before", "during", "after"]
    button(page, "Undo").click()
    saved(page)
    assert read(boxed / "objects.json")["room"][2]["label"] == FURNITURE.labels[2]
