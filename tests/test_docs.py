"""The manual's links lead somewhere, and its commands parse."""

import re
import shlex
from pathlib import Path

import pytest

from visual_grounding import cli

ROOT = Path(__file__).parents[1]
PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*.md"), *ROOT.glob("configs/*/README.md")])
PROGRAMS = {
    "python tools/train.py": "train",
    "python tools/test.py": "test",
    "python tools/create_data.py": "prepare",
    "python tools/misc/browse_dataset.py": "browse",
    "visual-grounding": "",
}


def anchors(page):
    titles = re.findall(r"^#+ (.*)", page.read_text("utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-") for title in titles}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_links_and_commands(page, monkeypatch):
    text = page.read_text("utf-8")
    for name, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", text):
        target = page.parent / name if name else page
        assert target.exists() and (not anchor or anchor in anchors(target)), (name, anchor)
    for config in re.findall(r"configs/[\w/+-]+\.py", text):
        assert (ROOT / config).exists(), config
    for module in cli._COMMANDS.values():
        monkeypatch.setattr(module, "run", lambda _: None)
    lines = "\n".join(re.findall(r"```sh\n(.*?)```", text, re.DOTALL)).replace("\\\n", " ")
    for program, rest in re.findall(rf"({'|'.join(PROGRAMS)}) (.*)", lines):
        words = shlex.split(f"{PROGRAMS[program]} {rest}".replace("$options", "a=1"), comments=True)
        assert cli.main(words) == 0
