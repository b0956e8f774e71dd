import pytest

from visual_grounding.cli import main
from visual_grounding.cli.demo import CONFIG


@pytest.fixture
def tool(rooms, tmp_path, monkeypatch, capsys):
    """Run `tools/train.py` or `tools/test.py` on the demo's config plus some lines of a user's."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("VISUAL_GROUNDING_ROOMS", str(rooms))

    def run(command, lines="", *arguments, fails=False):
        base = f"_base_ = [__import__('visual_grounding').config_path({CONFIG!r})]"
        (tmp_path / "own.py").write_text(f"{base}\ntrain_cfg = dict(max_epochs=1)\n{lines}\n")
        code, output = main([command, "own.py", *map(str, arguments)]), capsys.readouterr()
        assert code == fails, output.err
        return output.err if fails else output.out

    return run
