"""Fixtures that open pages in headless Chromium, with no network."""

import io
import shutil
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect, sync_playwright

MARKUP = (
    "the chair </script></title><img src=x onerror=window.ran=1> {window.ran=1} <b>by</b> the door"
)
_FLAGS = ["--enable-unsafe-swiftshader", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]
expect.set_options(timeout=30_000)


@pytest.fixture(scope="module")
def browser():
    if not (path := next(filter(None, map(shutil.which, ("chromium", "chromium-browser"))), None)):
        pytest.skip("needs chromium on PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=_FLAGS)


@pytest.fixture
def open_page(browser):
    """Opens an address in a new client. No page may fail, run users' markup or reach out."""
    pages, faults = [], []

    def check(request):
        if urlsplit(request.url).hostname not in (None, "127.0.0.1"):
            faults.append(request.url)

    def open_page(url, width=900, height=560, **options):
        viewport = dict(width=width, height=height)
        pages.append(
            page := browser.new_page(viewport=viewport, reduced_motion="reduce", **options)
        )
        page.on("pageerror", lambda error: faults.append(error.stack))
        page.on("request", check)
        page.goto(url)
        return page

    yield open_page
    for page in pages:
        assert page.evaluate("window.ran") is None and not page.locator("img").count()
        page.close()
    assert not faults


def picture(page):
    """A PNG of the 3D view without its labels, once it has been drawn."""
    page.evaluate("new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))")
    clip = page.locator("canvas").bounding_box()
    return io.BytesIO(page.screenshot(clip=clip, style=".tags, .tools { display: none }"))


def middle(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def drag(page, start, dx, dy):
    page.mouse.move(*start)
    page.mouse.down()
    page.mouse.move(start[0] + dx, start[1] + dy)
    page.mouse.up()
