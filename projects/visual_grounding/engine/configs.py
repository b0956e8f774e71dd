"""Loads a config by file path or by model name."""

from pathlib import Path
from typing import Any

from mmengine.config import Config
from mmengine.fileio import load

from .. import config_path
from ..errors import InputError, reading


def load_config(config: str | Path | Config, options: dict[str, Any] | None = None) -> Config:
    """Read a config file, or a shipped config by its path in `configs/` or its model name."""
    if isinstance(config, Config):
        return config
    try:
        path = (
            str(config)
            if Path(config).is_file()
            else config_path(_config_of_model_name(str(config)))
        )
    except FileNotFoundError as error:
        raise InputError(f"{config}: no such file, and no shipped config of that name") from error
    with reading(path, SyntaxError):
        loaded = Config.fromfile(path)
        loaded.merge_from_dict(options or {})
    loaded.setdefault("work_dir", f"work_dirs/{Path(path).stem}")
    return loaded


def _config_of_model_name(name: str) -> str:
    """Return the config that has this name in the model index, or else the name itself."""
    if name.endswith(".py"):
        return name
    metafiles = Path(__file__).parents[1].glob(".mim/configs/*/metafile.yml")
    configs = {
        model["Name"]: model["Config"] for path in metafiles for model in load(path)["Models"]
    }
    return configs.get(name, name).removeprefix("configs/")
