"""Runs the measurements, one for each row of the benchmark's table."""

import os
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from importlib.util import find_spec
from math import ceil
from multiprocessing import get_context
from types import ModuleType
from typing import Any

import torch

from .. import compat, ops
from ..ops.dispatch import gpu_operators
from . import brute_force
from .clock import gigaflop, peak_gigabytes, seconds
from .voxel import default_model_times, sparse_conv_times
from .workload import Settings, Workload

_PER_SCENE, _PLAIN_PER_PASS = 67, 8


@dataclass
class Row:
    """One row of the table. Times are in seconds.

    `seconds` is measured with a quarter of the proposals passing the objectness gate, and
    `all_pass` with all of them. `plain` is the plain baseline's time.
    """

    seconds: float
    all_pass: float | None = None
    gigaflop: float | None = None
    peak_gigabytes: float | None = None
    plain: float | None = None
    plain_peak_gigabytes: float | None = None


def ham_rows(settings: Settings, with_plain: bool) -> dict[str, Row]:
    # Measure training first and in fresh processes, so that the peak memory is its own.
    training = _in_subprocess(_training, settings)
    plain = _in_subprocess(_plain_training, settings) if with_plain else None
    workload = Workload(settings)
    workload.settle_norms()
    rows = _inference(workload)
    if training is not None:
        training.plain, training.plain_peak_gigabytes = plain or (None, None)
        rows["Forward and backward, 2 scenes x 8 sentences"] = training
    rows |= _operators(workload)
    if with_plain:
        for row, time in zip(rows.values(), _plain_inference(workload), strict=False):
            row.plain = time
    return rows


def voxel_rows(settings: Settings) -> dict[str, Row]:
    rows = {name: Row(time, gigaflop=work) for name, (time, work) in default_model_times(settings)}
    for name, (time, work, peer) in sparse_conv_times(settings):
        rows[name] = Row(time, gigaflop=work, plain=peer)
    return rows


def plain_operators(device: str) -> ModuleType:
    """Return mmcv's compiled operators if they can run, or else the closest substitute."""
    if torch.device(device).type == "cuda" and compat.HAS_COMPILED_MMCV:
        import mmcv.ops

        return mmcv.ops
    return gpu_operators(torch.empty(0, device=device)) or brute_force


def _inference(workload: Workload) -> dict[str, Row]:
    repeats, rows = workload.settings.repeats, {}
    works: dict[str, tuple[Callable[[], None], int, int]] = {
        "New scan and one sentence": (workload.new_scan, 1, repeats),
        "The same, from the file": (workload.new_file, 1, repeats),
        "Each further sentence": (workload.further_sentence, 1, 5 * repeats),
        f"Evaluation per sentence, {_PER_SCENE} to a scene": (
            partial(workload.evaluate, _PER_SCENE), _PER_SCENE, ceil(repeats / 2),
        ),
    }  # fmt: skip
    for name, (work, count, times) in works.items():
        workload.set_gate(0.25, work)
        rows[name] = Row(seconds(work, times) / count, gigaflop=gigaflop(work) / count)
    workload.set_gate(1, workload.new_scan)
    for name, (work, count, times) in works.items():
        rows[name].all_pass = seconds(work, times) / count
    return rows


def _plain_inference(workload: Workload) -> list[float]:
    """Time the baseline. As in the authors' code, it re-encodes the scene every 8 sentences."""
    repeats = ceil(workload.settings.repeats / 2)
    with _plain_model(workload):
        workload.settle_norms()
        works = workload.new_scan, workload.new_file, workload.further_sentence
        times = [seconds(work, repeats) for work in works]
        return [
            *times,
            seconds(partial(workload.evaluate, _PLAIN_PER_PASS), repeats) / _PLAIN_PER_PASS,
        ]


def _training(settings: Settings) -> Row:
    workload, repeats = Workload(settings), ceil(settings.repeats / 2)
    workload.model.train()
    workload.set_gate(0.25, workload.loss)
    row = Row(seconds(workload.train, repeats), peak_gigabytes=peak_gigabytes(settings.device))
    # Backward costs twice the forward FLOPs. Counting it directly would include recomputation.
    row.gigaflop = 3 * gigaflop(workload.loss)
    workload.set_gate(1, workload.loss)
    row.all_pass = seconds(workload.train, ceil(repeats / 3), warm_up=settings.device != "cpu")
    return row


def _plain_training(settings: Settings) -> tuple[float, float]:
    workload, on_gpu = Workload(settings), settings.device != "cpu"
    with _plain_model(workload):
        # On a CPU one step takes half a minute, so only the operators are warmed up.
        workload.evaluate(1)
        workload.model.train()
        time = seconds(workload.train, settings.repeats if on_gpu else 1, warm_up=on_gpu)
    return time, peak_gigabytes(settings.device)


def _operators(workload: Workload) -> dict[str, Row]:
    device, repeats = workload.settings.device, 3 * workload.settings.repeats
    xyz = torch.from_numpy(workload.array[None, :, :3]).contiguous().to(device)
    centers = ops.group(xyz, ops.furthest_point_sample(xyz, 2048))
    plain = plain_operators(device)

    def row(ours: Callable[[], object], theirs: Callable[[], object]) -> Row:
        return Row(seconds(ours, repeats), plain=seconds(theirs, repeats))

    sample = partial(ops.furthest_point_sample, xyz, 2048)
    rows = {
        f"Sampling 2,048 of {xyz.shape[1]:,} points": row(
            sample, partial(plain.furthest_point_sample, xyz, 2048)
        ),
        "Ball query around them": row(
            partial(ops.ball_query, xyz, centers, 0.2, 64),
            partial(plain.ball_query, 0.0, 0.2, 64, xyz, centers),
        ),
    }
    if device == "cpu" and find_spec("fpsample"):
        from fpsample import bucket_fps_kdline_sampling

        variants = (
            partial(bucket_fps_kdline_sampling, xyz[0].numpy(), 2048, depth)
            for depth in range(5, 11)
        )
        best = min(seconds(variant, repeats) for variant in variants)
        rows["Sampling, against fpsample at its best depth"] = Row(
            seconds(sample, repeats), plain=best
        )
    return rows


@contextmanager
def _plain_model(workload: Workload) -> Iterator[None]:
    # Imported late, so that the stock models add nothing to our model's peak memory.
    from .plain import make_plain
    from .stock import stock_operators

    operators = plain_operators(workload.settings.device)
    make_plain(workload.model, operators)
    with stock_operators(operators):
        yield


def _in_subprocess(function: Callable[[Settings], Any], settings: Settings) -> Any:
    """Call the function in a new process. Return None if it dies, as when out of memory."""
    # Its logs go to standard error, as standard output must hold only the result.
    with ProcessPoolExecutor(1, get_context("spawn"), os.dup2, (2, 1)) as pool:
        try:
            return pool.submit(function, settings).result()
        except BrokenProcessPool, torch.OutOfMemoryError:
            return None
