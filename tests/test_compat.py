"""Each workaround works, and is still needed. If a `still_needed` test fails, delete its fix."""

import os
import pickle
import subprocess
import sys

import pytest
import torch
from mmengine.logging import HistoryBuffer
from mmengine.runner.checkpoint import CheckpointLoader, load_from_local
from mmengine.utils.dl_utils import mmcv_full_available

from tests.helpers import Calls
from visual_grounding import compat
from visual_grounding.errors import InputError
from visual_grounding.io.pickles import load_data_pickle

lite_only = pytest.mark.skipif(compat.HAS_COMPILED_MMCV, reason="full mmcv is installed")


@lite_only
def test_the_operator_stand_ins_are_still_needed():
    result = subprocess.run(
        [sys.executable, "-c", "import mmcv.ops"], capture_output=True, text=True
    )
    assert "No module named 'mmcv._ext'" in result.stderr


def test_find_loader_is_still_needed():
    code = "from mmengine.utils.dl_utils import mmcv_full_available; mmcv_full_available()"
    result = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert "no attribute 'find_loader'" in result.stderr
    assert mmcv_full_available() == compat.HAS_COMPILED_MMCV


@lite_only
def test_calling_a_missing_operator_says_why():
    from mmcv.ops import three_nn

    with pytest.raises(RuntimeError, match="three_nn_forward needs full mmcv"):
        three_nn(torch.rand(1, 4, 3), torch.rand(1, 4, 3))


def test_the_checkpoint_loader_is_still_needed(checkpoint):
    with pytest.raises(pickle.UnpicklingError):
        load_from_local(str(checkpoint), "cpu")
    logs = CheckpointLoader.load_checkpoint(str(checkpoint))["message_hub"]["log_scalars"]
    assert logs["train/loss"].mean() > 0


def test_loading_runs_no_code(tmp_path):
    marker = tmp_path / "ran"
    for payload in (Calls(os.mkdir, str(marker)), Calls(getattr, HistoryBuffer, "__init__")):
        torch.save({"state_dict": payload}, tmp_path / "bad.pth")
        with pytest.raises(InputError, match=r"bad.pth: not a checkpoint that holds only"):
            CheckpointLoader.load_checkpoint(str(tmp_path / "bad.pth"))
        (tmp_path / "glove.p").write_bytes(pickle.dumps(payload))
        with pytest.raises(InputError, match=r"glove.p: refusing to load"):
            load_data_pickle(tmp_path / "glove.p")
    assert not marker.exists()


def test_urls_that_end_alike_load_their_own_weights(tmp_path, monkeypatch):
    monkeypatch.setenv("TORCH_HOME", str(tmp_path))
    monkeypatch.setattr(
        torch.hub, "download_url_to_file", lambda url, path: torch.save({"url": url}, path)
    )
    for url in ("http://localhost/a/model.pth", "http://localhost/b/model.pth"):
        assert CheckpointLoader.load_checkpoint(url) == {"url": url}


@pytest.mark.parametrize("content", [b"", b"junk", b"hello world", b"PK\x03\x04 cut short"])
def test_other_files_are_named(tmp_path, content):
    (tmp_path / "x.pth").write_bytes(content)
    with pytest.raises(InputError, match=r"x.pth: not a checkpoint"):
        CheckpointLoader.load_checkpoint(str(tmp_path / "x.pth"))


def test_a_damaged_tensor_is_found_by_its_checksum(tmp_path):
    """The second check fails once torch looks at the checksums by itself."""
    path, weights = tmp_path / "x.pth", torch.arange(1000.0)
    torch.save({"weights": weights}, path)
    content = bytearray(path.read_bytes())
    content[content.index(weights.numpy().tobytes()) + 2001] ^= 1
    path.write_bytes(content)
    with pytest.raises(InputError, match=r"x.pth: it is damaged: .*data/0 fails its checksum"):
        CheckpointLoader.load_checkpoint(str(path))
    assert not torch.load(path)["weights"].equal(weights)


def test_torchs_old_format_is_named(tmp_path):
    torch.save({"a": torch.ones(2)}, tmp_path / "old.pth", _use_new_zipfile_serialization=False)
    with pytest.raises(InputError, match=r"old\.pth: .* before version 1\.6"):
        CheckpointLoader.load_checkpoint(str(tmp_path / "old.pth"))


def test_a_file_without_checksums_loads(tmp_path):
    torch.serialization.set_crc32_options(False)
    try:
        torch.save({"a": torch.ones(2)}, tmp_path / "quick.pth")
    finally:
        torch.serialization.set_crc32_options(True)
    assert CheckpointLoader.load_checkpoint(str(tmp_path / "quick.pth"))["a"].tolist() == [1, 1]


def test_a_damaged_download_is_not_kept(tmp_path, monkeypatch):
    monkeypatch.setenv("TORCH_HOME", str(tmp_path))
    contents = iter(["cut short", {"whole": True}])
    monkeypatch.setattr(
        torch.hub, "download_url_to_file", lambda url, path: torch.save(next(contents), path)
    )
    with pytest.raises(InputError, match="not a checkpoint"):
        CheckpointLoader.load_checkpoint("http://localhost/model.pth")
    assert CheckpointLoader.load_checkpoint("http://localhost/model.pth") == {"whole": True}
