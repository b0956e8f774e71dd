"""The live page: type a sentence, and its boxes appear."""

import os
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from threading import Lock
from typing import Any

from ..apis.inferencer import GroundingInferencer
from ..apis.pictures import answer_of, backdrop_of, given_marks, overview_of
from ..errors import InputError
from ..visualization.page import render_page
from ..visualization.page_data import answer_data, scene_data
from .server import LocalServer

STATIC, _POINTS = Path(__file__).with_name("static"), 300_000


class Viewer(LocalServer):
    """Encodes the scene once. It keeps no sentence, so each tab has its own."""

    def __init__(
        self, grounder: GroundingInferencer, inputs: Mapping[str, Any], port: int, top_k: int = 1
    ) -> None:
        self.grounder, self.encoded, self.top_k = grounder, grounder.encode(inputs), top_k
        self._lock, self._viewpoint = Lock(), inputs.get("viewpoint")
        if not (objects := given_marks(self.encoded)):
            # Some models find objects only for a sentence.
            with suppress(InputError):
                objects = overview_of(self.encoded, grounder.detect(inputs)).marks
        sources = (inputs.get(key) for key in ("points", "objects"))
        name = next((Path(s).name for s in sources if isinstance(s, str | os.PathLike)), "Scan")
        data = dict(name=name, scene=scene_data(backdrop_of(self.encoded, _POINTS), objects))
        page = render_page(f"{name} - visual-grounding", "web/live.js", data, [STATIC])
        super().__init__(page, dict(answer=self._answer), port)

    def _answer(self, text: str) -> dict[str, Any]:
        # The POA map runs the model outside the inferencer's own lock.
        with self._lock:
            (reply,) = self.grounder.reply(self.encoded, text, self.top_k, self._viewpoint)
            return answer_data(answer_of(self.grounder.model, self.encoded, reply, with_poa=True))
