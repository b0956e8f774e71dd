"""The saved page and the live page, in a browser."""

import numpy as np
import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.browser import MARKUP, drag, middle, picture
from tests.helpers import room_sample
from tests.visualization.test_pictures import pixels_of
from tests.visualization.test_prediction import answer, item
from visual_grounding import GroundingInferencer
from visual_grounding.io.scans import write_ply
from visual_grounding.structures import Points
from visual_grounding.visualization.page import write_page
from visual_grounding.visualization.picture import OUTLINE, TARGET, Backdrop, Mark
from visual_grounding.web.viewer import Viewer

POINTS = room_sample().scene.points
RED, BLUE = "#c80000", "#0000c8"


@pytest.fixture
def grounder(checkpoint):
    """Barely trained, so its boxes are made large enough to stand out from the points."""
    grounder = GroundingInferencer(weights=checkpoint, draws=1)
    grounder.model.proposer.mean_sizes.fill_(2.5)
    return grounder


@pytest.fixture
def walled_room(tmp_path):
    """A page of a grey floor between a red wall at -y and a blue one at +y, with three answers."""
    u, v = np.mgrid[-3:3:0.1, -2:2:0.1].reshape(2, -1)
    walls = [np.c_[u, np.full_like(u, y), 1.6 + v / 4] for y in (-2, 2)]
    colors = np.repeat(np.uint8([[120] * 3, [200, 0, 0], [0, 0, 200]]), len(u), 0)
    backdrop = Backdrop.of(Points(np.vstack([np.c_[u, v, 0 * u], *walls]), colors), None, 10_000)
    chairs = [item(x, 0.4) for x in (-2, 2)]
    answers = [answer(f"the chair number {n}", chairs[:1]) for n in range(12)]
    answers += [
        answer("a chair", chairs, [], "ambiguous", 2),
        answer("a piano", chairs, [], "absent", 0),
    ]
    desk = Mark(np.array(item(0, 1)["corners"]), "<i>desk</i>", OUTLINE)
    write_page(backdrop, [desk], answers, tmp_path / "room.html")
    return (tmp_path / "room.html").as_uri()


def changed(first, second):
    return (np.array(Image.open(first)) != np.array(Image.open(second))).any(2).mean()


def test_the_saved_page_shows_the_models_answers(open_page, grounder, tmp_path):
    path = tmp_path / "answer.html"
    inputs = dict(points=np.c_[POINTS.xyz, POINTS.colors], text=[MARKUP, "the bed"])
    with pytest.warns(UserWarning, match="does not know"):
        result = grounder(inputs, top_k=2, out=path)["predictions"]
    page = open_page(path.as_uri())
    expect(page.locator("h1")).to_have_text(MARKUP)
    expect(page.locator("h1 b")).to_have_text([p["text"] for p in result[0]["phrases"]])
    expect(page.locator(".warning")).to_contain_text("onerror")
    expect(page.locator(".poa")).to_contain_text("[NoObj]")
    second = result[0]["objects"][1]
    expect(page.locator(".tags")).to_contain_text(f"{second['label']} {second['score']:.2f}")
    assert page.title() == MARKUP and path.stat().st_size < 1e6
    page.get_by_role("button", name="the bed").first.click()
    expect(page.locator("h1")).to_have_text("the bed")
    expect(page.locator(".warning")).to_have_count(0)


def test_the_view_cuts_the_near_wall_and_resets(open_page, walled_room):
    page = open_page(walled_room)
    expect(page.locator(".tag")).to_have_text(["Answer: chair 0.40", "<i>desk</i>"])
    aimed = picture(page)
    assert pixels_of(aimed, TARGET) > 500

    def walls():
        shot = picture(page)
        return [pixels_of(shot, color, 0.25) > 3000 for color in (RED, BLUE)]

    page.get_by_role("button", name="Whole room").click()
    before = walls()
    # A drag of half the view's height is half a turn.
    drag(
        page, middle(page.locator("canvas")), page.locator("canvas").bounding_box()["height"] / 2, 0
    )
    assert sum(before) == 1 and walls() == before[::-1]
    page.get_by_role("button", name="Reset view").click()
    assert changed(aimed, picture(page)) < 0.001


def test_a_phone_keeps_the_sentence_in_sight_and_a_pinch_zooms(open_page, walled_room):
    page = open_page(walled_room, 390, 700, has_touch=True)
    page.get_by_role("button", name="a chair").tap()
    expect(page.locator("#caption")).to_contain_text("Ambiguous: 2 objects")
    expect(page.locator(".tag", has_text="Candidate")).to_have_count(2)
    page.get_by_role("button", name="a piano").tap()
    expect(page.locator("#caption")).to_contain_text("Not here")
    expect(page.locator("h1")).to_be_in_viewport(ratio=1)
    scene, panel = (page.locator(name).bounding_box() for name in ("canvas", "#panel"))
    assert scene["height"] > 300 and scene["y"] + scene["height"] <= panel["y"] + 1
    assert pixels_of(picture(page), TARGET) == 0

    (x, y), touch = middle(page.locator("canvas")), page.context.new_cdp_session(page)
    for kind, gaps in (("touchStart", (-10, 10)), ("touchMove", (-90, 90)), ("touchEnd", ())):
        fingers = [dict(x=x + gap, y=y, id=id_) for id_, gap in enumerate(gaps)]
        touch.send("Input.dispatchTouchEvent", dict(type=kind, touchPoints=fingers))
    # So close, the floor fills the view, and no background shows between its points.
    assert pixels_of(picture(page), "#e9ecf1", 0.005) < 0.01 * scene["width"] * scene["height"]


def test_each_tab_of_the_live_page_has_its_own_sentence(open_page, grounder, monkeypatch, tmp_path):
    write_ply(POINTS, tmp_path / "kitchen.ply")
    viewer = Viewer(grounder, dict(points=tmp_path / "kitchen.ply", min_score=0), 0)
    monkeypatch.delattr(type(grounder.model), "encode")
    try:
        first, second = open_page(viewer.url), open_page(viewer.url)
        expect(first.locator(".message")).to_have_text("Type a sentence.")
        expect(first.locator(".chips button").first).to_be_visible()
        assert first.title().startswith("kitchen.ply")
        first.get_by_role("textbox").fill(MARKUP)
        expect(first.locator(".warning")).to_contain_text("onerror")
        second.get_by_role("textbox").fill("the bed")
        expect(second.locator(".sentence")).to_have_text("the bed")
        first.reload()
        expect(first.locator(".sentence")).to_have_text(MARKUP)
        expect(first.locator(".tag").first).to_be_visible()
        first.get_by_role("textbox").fill("the chair on my left")
        expect(first.locator(".warning")).to_contain_text("depends on where the speaker is")
        first.get_by_role("textbox").fill("?")
        expect(first.locator(".message")).to_contain_text("has no words")
        expect(first.locator(".legend")).to_have_count(0)
    finally:
        viewer.stop()
