import json
from http.client import HTTPConnection
from urllib.parse import urlsplit

import pytest

from visual_grounding.web.server import LocalServer


@pytest.fixture
def server():
    def note(text: str) -> None:
        server.notes.append(text)

    server = LocalServer("the scan", dict(note=note), 0)
    server.notes = []
    yield server
    server.stop()


def ask(server, method="POST", path="/note", body='{"text": "a"}', **headers):
    connection = HTTPConnection(urlsplit(server.url).netloc)
    headers = {"Content-Type": "application/json"} | {
        k.replace("_", "-"): v for k, v in headers.items()
    }
    connection.request(method, path, body if method == "POST" else None, headers)
    with connection.getresponse() as response:
        return response.status, response.read().decode()


def test_it_answers_its_own_page_on_loopback_and_through_a_tunnel(server):
    assert urlsplit(server.url).hostname == "127.0.0.1"
    assert ask(server, "GET", "/") == (200, "the scan")
    assert ask(server, Origin=server.url)[0] == 200
    assert ask(server, Host="localhost:9000", Origin="http://localhost:9000")[0] == 200
    assert server.notes == ["a", "a"]


@pytest.mark.parametrize(
    ("request_", "status"),
    [
        (dict(Origin="http://elsewhere.invalid"), 403),
        (dict(Origin="http://127.0.0.1:1"), 403),
        (dict(Origin="null"), 403),
        (dict(method="GET", path="/", Host="localhost.elsewhere.invalid"), 403),
        (dict(Content_Type="text/plain"), 415),
        (dict(method="GET"), 404),
        (dict(body="[]"), 400),
        (dict(body='{"text": 3}'), 400),
        (dict(Content_Length=str(2**30)), 413),
    ],
)
def test_it_refuses_other_origins_and_bad_requests(server, request_, status):
    found, body = ask(server, **request_)
    assert found == status and json.loads(body)["error"] and not server.notes


def test_another_page_in_the_browser_can_neither_read_nor_write(server, open_page):
    other = LocalServer(f'<form method="post" action="{server.url}/note"><button>', {}, 0)
    try:
        page = open_page(other.url)
        with page.expect_response(f"{server.url}/note") as posted:
            page.get_by_role("button").click()
        assert posted.value.status == 403 and not server.notes
        page = open_page(other.url)
        read = "url => fetch(url).then(reply => reply.text(), error => error.name)"
        assert page.evaluate(read, server.url) == "TypeError"
    finally:
        other.stop()
