"""The Triton kernels without a GPU: in the interpreter, and compiled for an H100."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

triton = pytest.importorskip("triton")

from triton.backends.compiler import GPUTarget  # noqa: E402
from triton.compiler import ASTSource  # noqa: E402

from visual_grounding.ops import triton_kernels  # noqa: E402

POINTERS = dict(picks="*i64", hits="*i64", indices="*i64", inner="fp32", outer="fp32")


def test_the_kernels_equal_the_plain_twins_in_the_interpreter():
    # Triton reads the variable when it is imported.
    code = (
        "from tests.ops.triton_checks import check_operators;"
        "from visual_grounding.ops import triton_kernels;"
        "check_operators(triton_kernels, 'cpu')"
    )
    result = subprocess.run(
        [sys.executable, "-c", code],
        env=os.environ | {"TRITON_INTERPRET": "1"},
        cwd=Path(__file__).parents[2],
        capture_output=True,
        text=True,
    )
    assert result.returncode == 0, result.stderr[-3000:]


@pytest.mark.parametrize(
    ("name", "constants", "warps"),
    [
        ("sample_kernel", dict(ROWS=3, IS_MATRIX=False, BLOCK=8192), 32),
        ("sample_kernel", dict(ROWS=2048, IS_MATRIX=True, BLOCK=2048), 8),
        ("sample_kernel", dict(ROWS=3, IS_MATRIX=False, BLOCK=1, num_points=1, count=1), 1),
        ("ball_kernel", dict(ROWS=16, BLOCK=256), 4),
        ("ball_kernel", dict(ROWS=16, BLOCK=256, num_points=1, num_centers=1, count=1), 4),
        ("nearest_kernel", dict(ROWS=16, BLOCK=128), 4),
    ],
    ids=str,
)
def test_the_kernels_compile_for_sm_90_without_fused_adds(
    name, constants, warps, monkeypatch, tmp_path
):
    """Triton makes a constant of any argument that is 1."""
    monkeypatch.setenv("TRITON_CACHE_DIR", str(tmp_path))
    kernel = getattr(triton_kernels, name)

    def kind(argument):
        if argument in constants:
            return "constexpr"
        return POINTERS.get(argument, "i32" if argument.startswith(("num_", "count")) else "*fp32")

    source = ASTSource(
        kernel, {argument: kind(argument) for argument in kernel.arg_names}, constants
    )
    options = dict(triton_kernels.OPTIONS, num_warps=warps)
    compiled = triton.compile(source, GPUTarget("cuda", 90, 32), options)
    assert compiled.asm["cubin"] and "fma." not in compiled.asm["ptx"]
