"""The live page: type a sentence, and its boxes appear."""

import re
import socket
from collections.abc import Mapping
from contextlib import suppress
from functools import partial
from threading import Lock
from typing import Any

import numpy as np

from ..apis.inferencer import GroundingInferencer
from ..apis.pictures import answer_of, backdrop_of
from ..apis.sentences import unknown_words
from ..compat import replaced
from ..errors import InputError, from_extra
from ..visualization.camera import Camera
from ..visualization.cloud import rgb
from ..visualization.markup import render
from ..visualization.picture import EDGES, MUTED, OUTLINE, Answer

_HOST, _POINTS = "127.0.0.1", 400_000
_ORIGINS = [re.compile(r"http://(127\.0\.0\.1|localhost):\d+")]


def _free_port(first: int) -> int:
    """Find the first free port from `first` on. viser's own search hangs if there is none."""
    for port in range(max(first, 0), 2**16):
        with suppress(OSError), socket.create_server((_HOST, port)):
            return port
    raise InputError(f"no port from {first} to 65535 is free. Choose a lower one")


class Viewer:
    """Encodes the scene once, and serves it on loopback until `stop` is called."""

    def __init__(
        self, grounder: GroundingInferencer, inputs: Mapping[str, Any], port: int, top_k: int = 1
    ) -> None:
        with from_extra("viewer"):
            import viser
            import websockets.asyncio.server as sockets
        self.grounder, self.encoded, self.top_k = grounder, grounder.encode(inputs), top_k
        self.lock, self.boxes = Lock(), list[Any]()
        # Otherwise any site that is open in the browser could connect, and read the scan.
        with replaced(sockets, "serve", partial(sockets.serve, origins=_ORIGINS)):
            self.server = viser.ViserServer(_HOST, _free_port(port), verbose=False)
        self._add_backdrop()

        gui = self.server.gui
        # The share button would send the scan through a public relay.
        gui.configure_theme(
            control_layout="fixed", control_width="large", show_share_button=False, show_logo=False
        )
        self.text = gui.add_text("Sentence", "")
        self.panel = gui.add_html(render("panel.html", message="Type a sentence.", answer=None))
        self.text.on_update(lambda _: self._update())
        self.shown = ""

    @property
    def url(self) -> str:
        return f"http://{_HOST}:{self.server.get_port()}"

    def stop(self) -> None:
        self.server.stop()

    def _add_backdrop(self) -> None:
        backdrop, scene = backdrop_of(self.encoded, _POINTS), self.server.scene
        extent = backdrop.extent()
        width = np.ptp(extent, axis=0).max()
        scene.set_up_direction("+z")
        if count := len(backdrop.xyz):
            size = min(1.8 * width / np.sqrt(count), 0.1)
            scene.add_point_cloud(
                "/scan", backdrop.xyz, backdrop.shaded(), point_size=size, point_shape="circle"
            )
        if len(backdrop.outlines):
            self._add_boxes("/layout", backdrop.outlines, OUTLINE, 1)
        self.server.initial_camera.fov = np.radians(40)
        self.server.initial_camera.look_at = extent.mean(0)
        self.server.initial_camera.position = (
            extent.mean(0) + 2 * width * Camera.facing(backdrop, ()).axes[2]
        )

    def _add_boxes(self, name: str, corners: np.ndarray, color: str, width: float) -> Any:
        lines = corners[:, EDGES].reshape(-1, 2, 3)
        return self.server.scene.add_line_segments(
            name, lines, rgb(color), thickness=width, thickness_units="screen"
        )

    def _update(self) -> None:
        # Each key press calls this in its own thread. A call that waited reads the latest text.
        with self.lock:
            if (text := self.text.value) == self.shown:
                return
            self.shown, (answer, message) = text, self._answer(text)
            for box in self.boxes:
                box.remove()
            self.boxes = [
                self._add_boxes(
                    f"/answer/{index}",
                    mark.corners[None],
                    mark.color,
                    2 if mark.color == MUTED else 5,
                )
                for index, mark in enumerate(answer.marks if answer else ())
            ]
            self.panel.content = render("panel.html", message=message, answer=answer)

    def _answer(self, text: str) -> tuple[Answer | None, str | None]:
        """Return the answer to draw and the message to show. Either may be None."""
        if not text.strip():
            return None, "Type a sentence."
        try:
            (reply,) = self.grounder.reply(self.encoded, text, self.top_k)
        except InputError as error:
            return None, str(error)
        answer = answer_of(self.grounder.model, self.encoded, reply, with_poa=True)
        return answer, unknown_words([text], self.grounder.model)
