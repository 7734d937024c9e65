import re
from http.client import HTTPConnection

import pytest

from facedown.web.static import FOLDER
from tests.support.seats import Duel, Guest, Socket


def refusal(answer):
    assert set(answer.json()) == {"code", "message", "reason", "values"}
    return answer.status_code, answer.json()["code"]


def test_games_are_listed_with_the_schema_of_their_options(server):
    games = {game["key"]: game for game in server.http.get("/api/games").json()}
    assert set(games["yukatan-jack"]["options"]["properties"]) == {
        "boulder",
        "reveals",
        "tiebreak",
        "head_start",
    }
    assert games["strategery"]["options"]["properties"]["hand_size"]["default"] == 10


def test_a_new_room_has_a_link_and_its_options_defaults(server):
    host = Guest(server)
    answer = host.request("POST", "/api/rooms", {"game": "yukatan-jack", "options": {"boulder": True}})
    code = answer.json()["code"]
    assert (answer.status_code, answer.json()["url"]) == (201, f"{server.url}/r/{code}")
    room = host.get(f"/api/rooms/{code}")
    assert room["options"] == {
        "boulder": True,
        "reveals": "each_move",
        "tiebreak": False,
        "head_start": [0, 0],
    }
    assert (room["you"], server.http.get(f"/api/rooms/{code}").json()["you"]) == (0, None)


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ({"game": "chess"}, "game"),
        ({"game": "strategery", "options": {"boulder": True}}, "options.boulder"),
        ({"game": "strategery", "options": {"hand_size": 27}}, "options.hand_size"),
        ({"game": "strategery", "options": {"hand_size": 10**40}}, "options.hand_size"),
        ({"game": "yukatan-jack", "options": {"boulder": "yes"}}, "options.boulder"),
        ({"game": "strategery", "bot": "perfect"}, "bot"),
        ({"game": "strategery", "clock": {"seconds": 10**400}}, "clock.seconds"),
        ([], "body"),
        (None, "body"),
    ],
)
def test_bad_terms_are_refused_by_name(server, body, cause):
    answer = Guest(server).request("POST", "/api/rooms", body)
    assert refusal(answer) == (422, "invalid")
    assert answer.json()["message"].startswith(cause)


@pytest.mark.parametrize("header", [None, "Bearer", "Bearer unknown", "Basic abc", b"Bearer \xff"])
def test_a_missing_or_unknown_token_is_unauthorized(server, header):
    headers = {"Authorization": header} if header else {}
    assert refusal(server.http.post("/api/rooms", json={}, headers=headers)) == (401, "unauthorized")
    assert refusal(server.http.get("/api/me/rooms", headers=headers)) == (401, "unauthorized")


@pytest.mark.parametrize(
    "body",
    [
        b"{",
        b'{"name": NaN}',
        b'{"name": "\\ud800"}',
        b'{"name": "a\\u0000"}',
        b'{"name": "\xff"}',
        b'{"name": "  "}',
        b'{"name": "%s"}' % (b"x" * 33),
        b'{"name": %s}' % (b"9" * 5000),
        b'{"name": "a", "more": %s}' % (b"[" * 17 + b"]" * 17),
        b"[" * 50_000,
    ],
    ids=lambda body: repr(body[:24]),
)
def test_a_bad_body_is_invalid(server, body):
    assert refusal(server.http.post("/api/players", content=body)) == (422, "invalid")


def test_a_body_may_have_a_byte_order_mark_and_any_label(server):
    answer = server.http.post(
        "/api/players", content='\ufeff{"name": "Zoë"}', headers={"content-type": "text/plain"}
    )
    assert answer.json()["name"] == "Zoë"


def test_what_is_not_there_or_not_allowed_is_an_error_too(server):
    for path in ("/api/nothing", "/api/rooms/%00", "/api/matches/%00", "/assets/gone.js", "/metrics"):
        assert refusal(server.http.get(path)) == (404, "not_found")
    assert refusal(server.http.delete("/api/games")) == (405, "invalid")
    assert refusal(server.http.post("/api/players", content=b" " * 70_000)) == (413, "invalid")


def test_practice_is_simulated_by_the_server(server):
    def attempt(aim):
        body = {"options": {"boulder": True}, "action": {"kind": "throw", "aim": aim}}
        return server.http.post("/api/games/yukatan-jack/practice", json=body)

    answer = attempt(None).json()
    assert answer["prompt"]["missile"] == answer["events"][0]["missile"] == "boulder"
    assert answer["events"][0]["frames"] != attempt(None).json()["events"][0]["frames"]
    assert refusal(attempt({"angle": 1000, "power": 0.5})) == (409, "illegal")
    assert refusal(attempt("true")) == (422, "invalid")
    assert refusal(server.http.post("/api/games/strategery/practice", json={})) == (404, "not_found")


def test_a_link_previews_with_a_title_and_a_picture_and_names_stay_text(server):
    code = Guest(server, '"><script>alert(1)</script>').create("strategery")
    page = server.http.get(f"/r/{code}").text
    assert (
        'og:title" content="&quot;&gt;&lt;script&gt;alert(1)&lt;/script&gt; invites you to Strategery"'
        in page
    )
    assert "<script>" not in page
    picture = server.http.get(re.search(r'og:image" content="(.*?)"', page)[1])
    assert picture.headers["content-type"] == "image/png"
    assert server.http.get(f"/r/{'0' * 12}").status_code == 404


def test_the_page_is_never_cached_its_assets_are_hashed_and_scripts_are_ours_alone(server):
    page = server.http.get("/")
    assert page.headers["cache-control"] == "no-store"
    for answer in (page, server.http.get("/api/nothing")):
        assert "default-src 'self'" in answer.headers["content-security-policy"]
        assert "unsafe" not in answer.headers["content-security-policy"]
        assert answer.headers["referrer-policy"] == "no-referrer"
        assert answer.headers["x-content-type-options"] == "nosniff"
    scripts = re.findall(r"<script[^>]*>", page.text)
    assert all('src="./' in script for script in scripts)
    [script] = [script for script in scripts if 'type="module"' in script]
    asset = server.http.get(re.search(r'src="\./(assets/.*-[\w-]{8}\.js)"', script)[1])
    assert "immutable" in asset.headers["cache-control"]


@pytest.mark.parametrize(
    ("accepted", "encoding"),
    [
        ("gzip, deflate, br, zstd", "br"),
        ("gzip, deflate", "gzip"),
        ("br;q=0, GZIP;q=0.5", "gzip"),
        ("", None),
    ],
)
def test_a_script_comes_in_the_best_encoding_that_is_accepted(server, accepted, encoding):
    script = server.http.get("/notifier.js", headers={"accept-encoding": accepted})
    assert script.headers.get("content-encoding") == encoding
    assert script.content == (FOLDER / "notifier.js").read_bytes()


@pytest.mark.parametrize(
    ("path", "pages"),
    [("/", ["table"]), ("/learn/strategery", ["LessonPage", "table"]), ("/r/NOSUCHROOM", [])],
)
def test_the_page_is_compressed_and_preloads_only_its_own_route(server, path, pages):
    page = server.http.get(path, headers={"cookie": "facedown-language=de"})
    assert page.headers["content-encoding"] == "gzip"
    assert re.findall(r"assets/de/([A-Za-z]+Page|table)-", page.text) == pages
    assert "<!--preload" not in page.text


def test_metrics_are_served_when_asked_for(start_server):
    server = start_server(metrics="on")
    duel = Duel(server, "strategery")
    duel.play(3)
    duel.seats[0].refused("rematch")
    lines = server.http.get("/metrics").text.splitlines()
    assert "facedown_steps_total 4.0" in lines  # the deal is one
    assert "facedown_sockets 2.0" in lines
    assert 'facedown_errors_total{code="illegal"} 1.0' in lines


def test_an_offer_to_upgrade_and_another_apps_large_cookie_do_no_harm(start_server):
    server = start_server(cold=True)  # websockets reads its limit as it is imported
    java = {"Connection": "Upgrade, HTTP2-Settings", "Upgrade": "h2c", "HTTP2-Settings": "AAEAAEAA"}
    assert server.http.post("/api/players", json={"name": "Ada"}, headers=java).status_code == 201
    code = Guest(server).create("strategery")
    assert (
        Socket(server, code, additional_headers={"Cookie": f"other={'x' * 9000}"}).hello().room["code"]
        == code
    )


def test_an_idle_connection_outlasts_the_two_minutes_that_a_proxy_keeps_it(server):
    connection = HTTPConnection("127.0.0.1", server.port, timeout=60)
    for pause in (121, 0):
        connection.request("GET", "/api/games")
        assert connection.getresponse().read()
        server.suspend(pause)
    connection.close()


def test_head_answers_as_get_does_without_the_body(server):
    for path in ("/api/games", "/healthz", "/", "/api/me"):
        head, get = server.http.head(path), server.http.get(path)
        assert (head.status_code, head.content) == (get.status_code, b"")
        assert head.headers["content-type"] == get.headers["content-type"]
