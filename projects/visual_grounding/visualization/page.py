"""Builds the interactive pages. Each is one HTML document, which holds its scripts and styles."""

import secrets
from base64 import b64encode
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from .markup import render
from .page_data import answer_data, scene_data
from .picture import Answer, Backdrop, Mark

_STATIC = Path(__file__).with_name("static")


def write_page(
    backdrop: Backdrop, objects: Sequence[Mark], answers: Sequence[Answer], path: Path
) -> None:
    """Save a page of answers that needs no server. `objects` are those that were chosen among."""
    data = dict(scene=scene_data(backdrop, objects), answers=list(map(answer_data, answers)))
    path.write_text(render_page(answers[0].text, "visualization/saved.js", data), "utf-8")


def render_page(title: str, script: str, data: Any, more_static: Sequence[Path] = ()) -> str:
    """Return a page that calls `script`'s default export with `data`.

    A script is imported by its package and its path in `static`, as in "visualization/scene.js".
    An import map resolves those names to data URLs, so that they also work in a file on disk.
    """
    folders = [_STATIC, *more_static]
    modules = {
        f"{folder.parent.name}/{file.relative_to(folder).as_posix()}": _data_url(file)
        for folder in folders
        for file in sorted(folder.rglob("*.js"))
    }
    styles = [file.read_text("utf-8") for folder in folders for file in folder.glob("*.css")]
    values = dict(title=title, script=script, data=data, modules=modules, styles=styles)
    licenses = (_STATIC / "vendor/LICENSES.txt").read_text("utf-8")
    return render("page.html", nonce=secrets.token_hex(16), licenses=licenses, **values)


def _data_url(file: Path) -> str:
    # The comment names the file in the browser's stack traces.
    source = file.read_bytes() + f"\n//# sourceURL={file.name}".encode()
    return f"data:text/javascript;base64,{b64encode(source).decode()}"
