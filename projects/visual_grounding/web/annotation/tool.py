"""The annotation tool's page, and the calls that it makes."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import lru_cache
from hashlib import sha256
from itertools import islice
from pathlib import Path
from threading import Lock
from typing import Annotated, Any

import numpy as np
from pydantic import Field, FiniteFloat

from ...apis.inferencer import GroundingInferencer
from ...errors import InputError
from ...visualization.page import render_page
from ...visualization.page_data import scene_data
from ...visualization.picture import TARGET, Backdrop, phrase_colors
from ..server import LocalServer
from ..viewer import STATIC
from .consensus import NEEDS_REVIEW, status
from .document import MAX_NAME, Edit, Json
from .fitting import fit_box
from .guesses import guess_labels, propose_objects
from .scenes import MAX_POINTS
from .statistics import Table, statistics
from .workspace import Workspace

_NUM_COLORS, _NUM_OFFERED_LINES = 100, 200
_Point = tuple[FiniteFloat, FiniteFloat, FiniteFloat]
_Corner = tuple[FiniteFloat, FiniteFloat]


class AnnotationTool(LocalServer):
    """Serves a workspace.

    Args:
        grounder: Proposes boxes and guesses labels, unless it is None.
        annotator: The name that a page starts with.
        lines: Sentences to offer in turn. One that starts with `SCENE:` is for that scene alone.
    """

    def __init__(
        self,
        workspace: Workspace,
        grounder: GroundingInferencer | None,
        port: int,
        annotator: str,
        lines: Sequence[str] = (),
        min_score: float | None = None,
    ) -> None:
        self.workspace, self.grounder, self.min_score = workspace, grounder, min_score
        self._backdrop, self._proposing = lru_cache(3)(self._make_backdrop), Lock()
        files, names = workspace.files, workspace.scenes.names
        self._lines = [_scene_and_text(line, names) for line in lines]
        path = (files.folder / files.splits["train"]).resolve()
        self._project = sha256(bytes(path)).hexdigest()[:16]
        with_sentences = {entry.scene for entry in files.entries.values()}
        settings = dict(
            project=self._project,
            scenes=names,
            firstScene=names[0]
            if workspace.edits_boxes
            else min(names, key=lambda name: name not in with_sentences),
            annotator=annotator,
            maxName=MAX_NAME,
            editsBoxes=workspace.edits_boxes,
            hasModel=grounder is not None,
            classes=[] if grounder is None else list(grounder.model.classes),
            colors=[TARGET, *islice(phrase_colors(), _NUM_COLORS)],
        )
        static = [STATIC, Path(__file__).with_name("static")]
        page = render_page("Annotate", "annotation/main.js", settings, static)
        calls: list[Callable[..., Any]] = [
            self.open,
            self.sync,
            self.propose,
            self.guess,
            self.fit,
            self.statistics,
        ]
        super().__init__(page, {call.__name__: call for call in calls}, port)

    def open(self, scene: str) -> Json:
        """Return what the scene view draws, and whether the model should now propose boxes."""
        objects = self.workspace.document(scene)["objects"]
        with self.workspace.current() as files:
            is_new = not objects and files.draft(scene).proposals is None
        aliases = self.workspace.aliases(scene)
        return dict(view=scene_data(self._backdrop(scene)), isNew=is_new, aliases=aliases)

    def sync(
        self, project: str, scene: str, revision: str | None, edits: list[Edit]
    ) -> Json | None:
        """Save any edits. Return the scene's state, unless the page already has this revision."""
        if project != self._project:
            raise OSError("The server at this address now has another folder open.")
        with self.workspace.current() as files:
            if edits:
                self.workspace.change(scene, edits)
            if revision == self.workspace.revision:
                return None
            document, entries = self.workspace.document(scene), files.entries.values()
            used = {(owner, e.sentence["text"]) for e in entries for owner in (None, e.scene)}
            lines = (line for line in self._lines if line[0] in (None, scene) and line not in used)
            return dict(
                revision=self.workspace.revision,
                document=document,
                statuses={key: status(item) for key, item in document["sentences"].items()},
                toReview=Counter(e.scene for e in entries if status(e.sentence) in NEEDS_REVIEW),
                lines=[text for _, text in islice(lines, _NUM_OFFERED_LINES)],
            )

    def propose(self, scene: str) -> int:
        """Add the detected objects that have no box yet, and return their number."""
        # One at a time, so that a second tab does not add the same boxes.
        with self._proposing:
            objects = self.workspace.document(scene)["objects"]
            if self.grounder is None or (points := self.workspace.scenes.points(scene)) is None:
                raise InputError("Proposing boxes needs a model and a scan.")
            edits = [
                Edit(path=["objects", str(self.workspace.new_id(scene))], after=item)
                for item in propose_objects(self.grounder, points, objects, self.min_score)
            ]
            self.workspace.change(scene, edits, is_proposal=True)
        return len(edits)

    def guess(self, scene: str, text: str) -> Json:
        objects = self.workspace.document(scene)["objects"]
        if self.grounder is None:
            raise InputError("Guessing needs a model.")
        return guess_labels(self.grounder, self.workspace.scenes.points(scene), objects, text)

    def fit(
        self,
        scene: str,
        view: Annotated[list[FiniteFloat], Field(min_length=16, max_length=16)],
        rectangle: tuple[_Corner, _Corner],
        middle: _Point | None,
    ) -> Json:
        """Return a box for a rectangle, and an id for it. `view` is in column-major order."""
        self.workspace.document(scene)
        if not len((backdrop := self._backdrop(scene)).xyz):
            raise InputError("This scene has no points to fit a box to.")
        seen = None if middle is None else np.array(middle)
        box = fit_box(backdrop, np.reshape(view, (4, 4)).T, np.array(rectangle), seen)
        return dict(id=self.workspace.new_id(scene), box=box)

    def statistics(self) -> list[Table]:
        with self.workspace.current() as files:
            return statistics(files)

    def _make_backdrop(self, scene: str) -> Backdrop:
        objects = self.workspace.document(scene)["objects"].values()
        boxes = np.reshape(
            [item["box"]["center"] + item["box"]["size"] for item in objects], (-1, 6)
        )
        if (points := self.workspace.scenes.points(scene)) is None and not objects:
            raise InputError(f"Scene {scene} has no points and no objects.")
        return Backdrop.of(points, boxes, MAX_POINTS)


def _scene_and_text(line: str, names: Sequence[str]) -> tuple[str | None, str]:
    scene, _, text = line.partition(":")
    return (scene, text.strip()) if text.strip() and scene in names else (None, line)
