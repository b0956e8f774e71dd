"""Reads configs, and makes Runners from them."""

from pathlib import Path
from typing import Any

from mmengine.config import Config
from mmengine.registry import RUNNERS
from mmengine.runner import Runner, find_latest_checkpoint

from .. import config_path
from ..compat import load_checkpoint
from ..errors import InputError, reading
from ..models.text_encoders.pretrained import files_from
from .checkpoint import KEY


def load_config(config: str | Path | Config, options: dict[str, Any] | None = None) -> Config:
    """Read a config file, or a shipped config by its name, such as `ham/....py`."""
    if isinstance(config, Config):
        return config
    try:
        path = str(config) if Path(config).is_file() else config_path(str(config))
    except FileNotFoundError as error:
        raise InputError(f"{config}: no such file, and no shipped config of that name") from error
    with reading(path, SyntaxError):
        loaded = Config.fromfile(path)
        loaded.merge_from_dict(options or {})
    loaded.setdefault("work_dir", f"work_dirs/{Path(path).stem}")
    return loaded


def build_runner(config: Config) -> Runner:
    with files_from(_stored_text_encoder(config)):
        return RUNNERS.build(config) if "runner_type" in config else Runner.from_cfg(config)


def _stored_text_encoder(config: Config) -> dict[str, Any]:
    """Look into the checkpoint that the Runner will load, so that it needs no network."""
    if (config.model.get("text_encoder") or {}).get("type") != "HuggingFaceTextEncoder":
        return {}
    path = config.get("load_from")
    if not path and config.get("resume") and Path(config.work_dir, "last_checkpoint").is_file():
        path = find_latest_checkpoint(config.work_dir)
    header = load_checkpoint(str(path), "meta").get(KEY, {}) if path else {}
    return header.get("model", {}).get("text_encoder") or {}
