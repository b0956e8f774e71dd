"""Imports point one way, and importing the plugin leaves other models alone."""

import ast
import subprocess
import sys
from importlib.util import resolve_name
from pathlib import Path

PACKAGE = Path(__file__).parents[1] / "projects/visual_grounding"
# As in `docs/architecture.md`. A package imports only from later rows.
LAYERS = [
    {"__main__"},
    {"cli"},
    {"benchmark"},
    {"apis"},
    {"plugin"},
    {"engine"},
    {"evaluation", "visualization"},
    {"models", "datasets"},
    {"ops", "structures"},
    {"registry"},
    {"compat"},
    {"pickles"},
    {"errors", "markdown", "units"},
]
DEPTH = {name: depth for depth, layer in enumerate(LAYERS) for name in layer}


def imported_parts(path):
    package = ".".join(path.relative_to(PACKAGE.parent).parts[:-1])
    for node in ast.walk(ast.parse(path.read_text("utf-8"))):
        if isinstance(node, ast.Import):
            names = [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom):
            module = resolve_name("." * node.level + (node.module or ""), package)
            names = [f"{module}.{alias.name}" for alias in node.names]
        else:
            continue
        yield from (name.split(".")[1] for name in names if name.startswith("visual_grounding."))


def test_imports_point_one_way():
    edges = {
        (path.relative_to(PACKAGE).parts[0].removesuffix(".py"), part, path)
        for path in PACKAGE.rglob("*.py")
        if ".mim" not in path.parts and path != PACKAGE / "__init__.py"
        for part in imported_parts(path)
    }
    assert ("cli", "engine") in {edge[:2] for edge in edges}
    wrong = [
        f"{path} imports {part}"
        for own, part, path in edges
        if part not in (own, "__version__", "config_path") and DEPTH[part] <= DEPTH[own]
    ]
    assert not wrong


def test_the_plugin_changes_only_what_the_manual_lists():
    done = subprocess.run(
        [sys.executable, Path(__file__).with_name("plugin_effects.py")],
        capture_output=True,
        text=True,
    )
    changed, shadowed = map(ast.literal_eval, done.stdout.splitlines())
    assert set(changed) <= {("mmcv.utils.ext_loader", "load_ext")}
    assert shadowed == []
