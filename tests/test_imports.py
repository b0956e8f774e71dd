"""Imports point one way, and importing the plugin leaves other models alone."""

import ast
import subprocess
import sys
from graphlib import TopologicalSorter
from importlib.util import resolve_name
from pathlib import Path

PACKAGE = Path(__file__).parents[1] / "projects/visual_grounding"
# As in `docs/architecture.md`. A package imports only from later rows.
LAYERS = [
    {"__main__"},
    {"cli"},
    {"benchmark", "web"},
    {"apis"},
    {"plugin"},
    {"engine"},
    {"evaluation", "visualization"},
    {"models", "datasets"},
    {"synthetic", "io"},
    {"ops", "text"},
    {"structures"},
    {"registry"},
    {"compat"},
    {"errors", "markdown", "status", "units"},
]
DEPTH = {name: depth for depth, layer in enumerate(LAYERS) for name in layer}
MODULES = {
    ".".join(path.relative_to(PACKAGE).with_suffix("").parts).removesuffix(".__init__"): path
    for path in PACKAGE.rglob("*.py")
    if ".mim" not in path.parts and path != PACKAGE / "__init__.py"
}


def imported_modules(path):
    """Count the imports within functions, and those for type checking, too."""
    package = ".".join(path.relative_to(PACKAGE.parent).parts[:-1])
    for node in ast.walk(ast.parse(path.read_text("utf-8"))):
        if isinstance(node, ast.Import):
            names = [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom):
            module = resolve_name("." * node.level + (node.module or ""), package)
            names = [f"{module}.{alias.name}" for alias in node.names]
        else:
            continue
        for name in (name.partition(".")[2] for name in names if name.startswith(PACKAGE.name)):
            yield from [part for part in (name, name.rpartition(".")[0]) if part in MODULES][:1]


IMPORTS = {name: set(imported_modules(path)) for name, path in MODULES.items()}


def test_imports_point_one_way():
    assert "engine.runners" in IMPORTS["cli.train"]
    edges = [(a, b, a.split(".")[0], b.split(".")[0]) for a in IMPORTS for b in IMPORTS[a]]
    assert not [(a, b) for a, b, own, other in edges if own != other and DEPTH[other] <= DEPTH[own]]


def test_no_modules_import_each_other():
    assert len(list(TopologicalSorter(IMPORTS).static_order())) == len(MODULES)


def test_each_package_states_its_job():
    packages = [path for path in MODULES.values() if path.name == "__init__.py"]
    assert not [path for path in packages if not ast.get_docstring(ast.parse(path.read_text()))]


def test_the_plugin_changes_only_what_the_manual_lists():
    done = subprocess.run(
        [sys.executable, Path(__file__).with_name("plugin_effects.py")],
        capture_output=True,
        text=True,
    )
    changed, shadowed = map(ast.literal_eval, done.stdout.splitlines())
    assert set(changed) <= {("mmcv.utils.ext_loader", "load_ext")}
    assert shadowed == []
