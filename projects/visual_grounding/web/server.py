"""Serves one page and its JSON calls on loopback, to that page alone."""

import json
import re
import socket
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from threading import Thread
from typing import Any

from pydantic import ValidationError, validate_call

from ..errors import InputError, from_extra

with from_extra("viewer"):
    from werkzeug.exceptions import BadRequest, Forbidden, HTTPException, NotFound
    from werkzeug.serving import WSGIRequestHandler, make_server
    from werkzeug.wrappers import Request, Response

_HOST, _MAX_REQUEST_BYTES = "127.0.0.1", 2**24
# Any port, as an SSH tunnel may change it.
_OWN_HOST = re.compile(r"(127\.0\.0\.1|localhost|\[::1\])(:\d+)?")
_HEADERS = {
    "Cache-Control": "no-store",
    "Content-Security-Policy": "frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


class _QuietHandler(WSGIRequestHandler):
    def log_request(self, code: int | str = "-", size: int | str = "-") -> None:
        """The pages make a request every second, which would flood the terminal."""


class LocalServer:
    """Runs in a thread until `stop` is called.

    Args:
        page: The HTML at `/`.
        calls: Each is at `POST /NAME`. It gets the request's JSON object as keyword arguments,
            which are checked against its annotations. An `InputError` becomes the page's message.
        port: The first port to try.
    """

    def __init__(self, page: str, calls: Mapping[str, Callable[..., Any]], port: int) -> None:
        self._page = page
        self._calls = {f"/{name}": validate_call(call) for name, call in calls.items()}
        with _listen(port) as listener:
            self.url = "http://{}:{}".format(*listener.getsockname())
            self._server = make_server(
                _HOST, 0, self._serve, True, request_handler=_QuietHandler, fd=listener.fileno()
            )
        Thread(target=self._server.serve_forever, args=[0.1], daemon=True).start()

    def stop(self) -> None:
        self._server.shutdown()
        self._server.server_close()

    def _serve(self, environ: dict[str, Any], start_response: Any) -> Iterable[bytes]:
        try:
            response = self._respond(Request(environ))
        except HTTPException as error:
            response = _json(dict(error=error.description), error.code or 400)
        except (InputError, ValidationError) as error:
            response = _json(dict(error=str(error)), 400)
        except OSError as error:  # such as a full disk, after which the page tries again
            response = _json(dict(error=str(error)), 503)
        response.headers.update(_HEADERS)
        return response(environ, start_response)

    def _respond(self, request: Request) -> Response:
        # Another site could point its own name at 127.0.0.1, or post to this address.
        host = request.headers.get("Host", "")
        if not _OWN_HOST.fullmatch(host) or request.origin not in (None, f"http://{host}"):
            raise Forbidden("This server answers only its own page, at 127.0.0.1 or localhost.")
        if request.method == "GET" and request.path == "/":
            return Response(self._page, mimetype="text/html")
        if request.method != "POST" or request.path not in self._calls:
            raise NotFound
        request.max_content_length = _MAX_REQUEST_BYTES
        if not isinstance(arguments := request.get_json(), dict):
            raise BadRequest("The request must be a JSON object.")
        return _json(self._calls[request.path](**arguments))


def _json(content: Any, status: int = 200) -> Response:
    return Response(json.dumps(content), status, mimetype="application/json")


def _listen(first: int) -> socket.socket:
    for port in range(max(first, 0), 2**16):
        with suppress(OSError):
            return socket.create_server((_HOST, port))
    raise InputError(f"no port from {first} to 65535 is free. Choose a lower one")
