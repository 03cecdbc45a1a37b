import base64
import json
import tempfile
from argparse import Namespace

import pytest
from fastapi.testclient import TestClient

from gridkey.cli import main, serve
from gridkey.solve.outcome import Status
from gridkey.web import app, server, uploads
from gridkey.web.cards import result_to_card
from gridkey.web.corrections import correct
from gridkey.web.messages import Correct, Entry
from tests.report.samples import SOLVED, unsolved

SOLVE = {"job": "solve", "name": "../a.txt"}
LOOP = b"genre: slitherlink\n3 3"


def client(token=None, host="localhost"):
    return TestClient(app.create_app(token), base_url=f"http://{host}")


def post(message, file=b"", content_type=app.BODY_TYPE):
    body = json.dumps(message).encode() + b"\n" + file
    response = client().post("/jobs", content=body, headers={"content-type": content_type})
    return response.status_code, json.loads(response.text.splitlines()[-1])


def entry_of(result):
    return Entry.model_validate(result_to_card(result)["entry"])


def test_an_upload_is_solved_and_not_kept(tmp_path, monkeypatch):
    post(SOLVE, LOOP)  # the fork server makes its own folder first
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    (card,) = post(SOLVE, LOOP)[1]["cards"]
    assert (card["entry"]["status"], card["entry"]["source"]) == ("solved", "_a.txt")
    booklet = post({"job": "booklet", "name": "a.txt", "entries": [card["entry"]]}, LOOP)[1]
    assert base64.b64decode(booklet["pdf"]).startswith(b"%PDF")
    assert post({"job": "solve", "name": "a.pdf"})[1]["error"].startswith("a.pdf is empty")
    assert list(tmp_path.iterdir()) == []


def test_limits_and_strange_requests_get_a_reason(monkeypatch):
    assert post({"job": "nosuch"})[0] == 400
    assert post(SOLVE, LOOP, "text/plain")[0] == 415
    monkeypatch.setattr(uploads, "MOST_UPLOAD_BYTES", 100)
    assert post(SOLVE, LOOP * 9)[0] == 413
    unannounced = iter([json.dumps(SOLVE).encode() + b"\n", LOOP * 9])
    assert client().post("/jobs", content=unannounced, headers={"content-type": app.BODY_TYPE}).status_code == 413
    monkeypatch.setattr(app, "MOST_JOBS", 0)
    status, answer = post(SOLVE, LOOP)
    assert status == 429
    assert "try again" in answer["error"]


def test_without_the_token_nothing_is_served():
    guarded = client("secret")
    for path in ("/", "/about", "/page.js", "/jobs", "/secre/", "/secrets/about", "/é/"):
        assert guarded.get(path).status_code == guarded.post(path).status_code == 403
    assert [guarded.get(f"/secret{path}").status_code for path in ("", "/", "/about", "/page.js")] == [200] * 4


def test_loopback_answers_only_to_its_own_name_and_loads_nothing_from_elsewhere():
    assert client(host="rebound.invalid").get("/").status_code == 403
    assert "default-src 'self'" in client().get("/").headers["content-security-policy"]


def test_lan_prints_a_code_of_an_address_with_a_new_token(monkeypatch, capsys):
    tokens = []
    monkeypatch.setattr(server, "EVERYWHERE", server.LOOPBACK)
    monkeypatch.setattr(server, "lan_addresses", lambda: [server.LOOPBACK])
    monkeypatch.setattr(server, "serve", lambda _, token: tokens.append(token))
    for _ in range(2):
        serve.run(Namespace(lan=True, port=0))
    out = capsys.readouterr().out
    assert len(set(tokens)) == 2
    assert all(len(token) >= 20 and f"/{token}/" in out for token in tokens)
    assert len(out.splitlines()) > 50


def test_a_port_in_use_is_one_line(capsys):
    with server.listen(server.LOOPBACK, 0) as taken:
        assert main(["serve", "--port", str(taken.getsockname()[1])]) == 2
    assert "--port" in capsys.readouterr().err


def test_an_entry_comes_back_as_its_result():
    assert entry_of(SOLVED).to_result() == SOLVED


@pytest.mark.parametrize(("place", "status"), [("r1c1", Status.UNREADABLE), (None, Status.SOLVED)])
def test_a_partly_read_grid_is_solved_only_on_the_users_word(place, status):
    entry = entry_of(unsolved(Status.UNREADABLE, reason="two smudges"))
    assert correct(Correct(job="correct", entry=entry, place=place, word="1")).status is status
