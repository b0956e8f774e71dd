"""Find the object that a sentence describes in a 3D scan.

Importing this package loads nothing heavy. `visual_grounding.plugin` registers the components.
"""

from pathlib import Path
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from .apis import GroundingInferencer

__all__ = ["GroundingInferencer", "config_path"]
__version__ = "0.1.0"


def config_path(name: str) -> str:
    """Return the path of a shipped config, such as `ham/ham_8xb4-150e_scanrefer.py`."""
    path = (Path(__file__).parent / ".mim" / "configs" / name).resolve()
    if not path.is_file():
        raise FileNotFoundError(f"visual-grounding ships no config named {name}")
    return str(path)


def __getattr__(name: str) -> Any:
    if name == "GroundingInferencer":
        from .apis import GroundingInferencer

        return GroundingInferencer
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
