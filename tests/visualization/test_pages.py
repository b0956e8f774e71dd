"""The saved page and the live page, in headless Chromium with no network."""

import io
import shutil
import socket
from urllib.parse import urlsplit

import numpy as np
import pytest
from PIL import Image
from playwright.sync_api import expect, sync_playwright
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from tests.helpers import room_sample
from tests.visualization.test_pictures import pixels_of
from visual_grounding import GroundingInferencer
from visual_grounding.visualization.picture import TARGET
from visual_grounding.web.viewer import Viewer

POINTS = room_sample().scene.points
SCAN = dict(points=np.c_[POINTS.xyz, POINTS.colors])
MARKUP = (
    "the chair </script></title><img src=x onerror=window.ran=1> {window.ran=1} <b>by</b> the door"
)
expect.set_options(timeout=60_000)


@pytest.fixture(scope="module")
def browser():
    if not (path := next(filter(None, map(shutil.which, ("chromium", "chromium-browser"))), None)):
        pytest.skip("needs chromium on PATH")
    flags = [
        "--enable-unsafe-swiftshader",
        "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    ]
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=flags)


@pytest.fixture
def page(browser):
    page, faults = browser.new_page(viewport=dict(width=1000, height=560)), []
    page.set_default_timeout(60_000)
    page.on("pageerror", lambda error: faults.append(error))
    page.on(
        "request", lambda r: urlsplit(r.url).hostname in (None, "127.0.0.1") or faults.append(r.url)
    )
    yield page
    assert page.evaluate("window.ran") is None and not faults
    page.close()


def scene(page):
    """A screenshot of the 3D view, without the side panel."""
    return io.BytesIO(page.screenshot(clip=dict(x=0, y=0, width=500, height=560)))


def orange(shot):
    # The live page's tone mapping shifts it a little.
    return pixels_of(shot, TARGET, 0.07)


def wait_for(page, seen):
    for _ in range(60):
        if seen(shot := scene(page)):
            return np.array(Image.open(shot))
        page.wait_for_timeout(250)
    pytest.fail("the 3D view did not change")


@pytest.fixture
def grounder(checkpoint):
    """Barely trained, so its boxes are made large enough to stand out from the points."""
    grounder = GroundingInferencer(weights=checkpoint, draws=1)
    grounder.model.proposer.mean_sizes.fill_(2.5)
    return grounder


def test_the_saved_page(page, grounder, tmp_path):
    path = tmp_path / "answer.html"
    result = grounder(dict(SCAN, text=[MARKUP, "the bed"]), out=path)["predictions"]
    page.goto(path.as_uri())
    expect(page.locator(".sentence")).to_have_text([MARKUP, "the bed"])
    expect(page.locator(".sentence").first.locator("b")).to_have_text(
        [p["text"] for p in result[0]["phrases"]]
    )
    assert page.title() == MARKUP and not page.locator("aside img").count()
    expect(page.locator(".poa").first).to_contain_text("[NoObj]")

    before = wait_for(page, lambda shot: orange(shot) > 50)
    page.mouse.move(200, 300)
    page.mouse.down()
    page.mouse.move(330, 280, steps=2)
    page.mouse.up()
    wait_for(page, lambda shot: (np.array(Image.open(shot)) != before).mean() > 0.01)

    page.locator("summary").last.click()
    expect(page.locator(".poa").first).to_be_hidden()
    page.wait_for_function(
        f"document.getElementById('scan').data.length <= {3 + len(result[1]['phrases'])}"
    )


def test_the_live_page(page, grounder, monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    viewer = Viewer(grounder, SCAN, port)
    monkeypatch.delattr(type(grounder.model), "encode")
    try:
        assert viewer.server.get_host() == "127.0.0.1"
        with pytest.raises(InvalidStatus, match="403"):
            connect(viewer.url.replace("http", "ws"), origin="http://elsewhere.invalid", proxy=None)
        page.goto(viewer.url)
        expect(page.locator(".message")).to_have_text("Type a sentence.")
        page.wait_for_timeout(1000)
        before = orange(scene(page))
        page.get_by_role("textbox").fill(MARKUP)
        expect(page.locator(".sentence")).to_have_text(MARKUP)
        expect(page.locator(".message")).to_contain_text("onerror")
        wait_for(page, lambda shot: orange(shot) > before + 50)
        page.get_by_role("textbox").fill("?")
        expect(page.locator(".message")).to_contain_text("has no words")
        wait_for(page, lambda shot: orange(shot) < before + 25)
    finally:
        viewer.stop()
