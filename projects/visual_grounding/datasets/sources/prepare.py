"""Prepares every scan of a source, in parallel, skipping those that are up to date."""

import hashlib
from collections import Counter
from concurrent.futures import as_completed
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

from tqdm import tqdm

from ...errors import InputError, reading
from ...io.files import read_json
from ..scannet_classes import read_label_map
from ..store import SceneStore
from .complete import complete, join_layout
from .npy import find_npy
from .processed import find_processed
from .raw import find_raw
from .scan import Scan
from .workers import worker_pool

FINDERS = {"scannet": find_raw, "scannet-npy": find_npy, "scannet-mmdet3d": find_processed}
LABEL_MAP = "scannetv2-labels.combined.tsv"


@dataclass
class _Job:
    scan: Scan
    store: SceneStore
    label_map_file: Path | None
    layout_file: Path | None
    layout: list[dict[str, Any]] | None
    max_points: int | None

    @cached_property
    def fingerprint(self) -> str:
        """A hash of the job's inputs, to tell whether the stored scene is up to date."""
        files = [file for file in (*self.scan.files, self.label_map_file) if file and file.exists()]
        stamps = [(file.name, file.stat().st_size, file.stat().st_mtime_ns) for file in files]
        return hashlib.sha256(repr((stamps, self.layout, self.max_points)).encode()).hexdigest()

    @cached_property
    def label_map(self) -> dict[str, int]:
        if self.label_map_file is None:
            raise InputError(f"raw labels need ScanNet's {LABEL_MAP}: name it with --label-map")
        return read_label_map(self.label_map_file)

    def run(self) -> None:
        scene = self.scan.read(lambda: self.label_map)
        # A test scan has neither labels nor an alignment, and so is not in the layout's frame.
        is_aligned = scene.points and (scene.points.object_ids is not None or self.scan.is_aligned)
        if self.layout is not None and is_aligned:
            label_map = self.label_map
            with reading(self.layout_file):
                scene = join_layout(scene, self.layout, label_map)
        self.store.save(complete(scene, self.max_points), self.fingerprint)


def prepare_scenes(
    source: str,
    root: Path,
    out_dir: Path,
    label_map: Path | None = None,
    objects: Path | None = None,
    max_points: int | None = None,
    workers: int | None = None,
) -> str:
    """Return a summary. A failed scan does not stop the others, and is reported at the end."""
    scans = sorted(FINDERS[source](root), key=lambda scan: scan.id)
    if not scans:
        raise InputError(f"{root}: no {source} scans here. The sources are {', '.join(FINDERS)}")
    if duplicates := [
        name for name, count in Counter(scan.id for scan in scans).items() if count > 1
    ]:
        raise InputError(f"{root}: {duplicates[0]} is here more than once")
    layouts = {} if objects is None else read_json(objects, dict)
    store, label_map = SceneStore(out_dir), label_map or find_label_map(root)
    jobs = [_Job(s, store, label_map, objects, layouts.get(s.id), max_points) for s in scans]
    outdated = [job for job in jobs if store.source(job.scan.id) != job.fingerprint]

    with store.preparing():
        failures = _run(outdated, workers)
    summary = f"Prepared {len(outdated) - len(failures)} scenes in {out_dir}"
    summary += f"; {len(jobs) - len(outdated)} were up to date"
    if objects is not None and (unlisted := sum(job.layout is None for job in jobs)):
        summary += f"; {unlisted} are not in {objects.name}"
    if failures:
        raise InputError("\n".join([f"{summary}; {len(failures)} failed:", *sorted(failures)]))
    return summary


def find_label_map(root: Path) -> Path | None:
    """Look where ScanNet's download script, ScanRefer and MMDetection3D keep it."""
    folders = [root, *list(root.resolve().parents)[:2]]
    places = (folder / sub / LABEL_MAP for folder in folders for sub in ("", "meta_data"))
    return next((place for place in places if place.is_file()), None)


def _run(jobs: list[_Job], workers: int | None) -> list[str]:
    failures = []
    with worker_pool(workers) as pool:
        futures = {pool.submit(job.run): job.scan.id for job in jobs}
        for future in tqdm(as_completed(futures), "Preparing", len(jobs), unit="scan"):
            try:
                future.result()
            except InputError as error:
                failures.append(f"  {futures[future]}: {error}")
    return failures
