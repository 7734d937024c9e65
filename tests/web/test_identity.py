"""The cookie, devices, recovery links, names and erasing."""

import httpx
import pytest

from tests.support.seats import Duel, Guest, Socket, watch

IPHONE = (
    "Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko) "
    "Version/17.5 Mobile/15E148 Safari/604.1"
)


class Browser(httpx.Client):
    """It keeps cookies, and says where its page came from."""

    def __init__(self, server, **options):
        origin = f"http://127.0.0.1:{server.port}"
        headers = {"Origin": origin, "User-Agent": IPHONE}
        super().__init__(base_url=server.url, headers=headers, trust_env=False, timeout=60, **options)
        self.server = server

    def sign_in(self, **body):
        return self.post("/api/session", json=body).raise_for_status().json()

    def socket(self, code, origin=None):
        cookie = "; ".join(f"{name}={value}" for name, value in self.cookies.items())
        headers = {"Cookie": cookie, "Origin": origin or self.headers["Origin"]}
        return Socket(self.server, code, additional_headers=headers)


def names(session):
    return [session["player"] and session["player"]["name"], *(each["name"] for each in session["former"])]


def seat_told(socket, **hello):
    socket.send("hello", **hello)
    message = socket.receive()
    return message["code"] if message["type"] == "error" else message["you"]


def test_the_cookie_is_hidden_from_scripts_renewed_and_never_given_to_a_program(server):
    ada, browser = Guest(server, "Ada"), Browser(server)
    assert not server.http.cookies
    assert "set-cookie" not in browser.get("/api/session").headers
    first = browser.post("/api/session", json={"token": ada.token})
    for answer in (first, browser.get("/api/session")):
        flags = answer.headers["set-cookie"].split("; ")[1:]
        assert sorted(flags) == ["HttpOnly", "Max-Age=34560000", "Path=/", "SameSite=lax"]
        assert ada.token not in answer.text
    assert browser.get("/api/me", headers={"Authorization": "Basic cHJveHk="}).json()["name"] == "Ada"


def test_a_browser_becomes_a_new_player_in_one_request_but_not_on_a_private_server(server, start_server):
    browser = Browser(server)
    assert browser.post("/api/session", json={"name": " Ada "}).json()["player"]["name"] == "Ada"
    assert browser.get("/api/me").json()["name"] == "Ada"
    refused = Browser(start_server(passphrase="blue heron")).post("/api/session", json={"name": "Ada"})
    assert refused.status_code == 403
    assert "set-cookie" not in refused.headers


def test_a_token_always_decides_and_only_the_cookie_needs_the_right_origin(server):
    ada, ben, browser = Guest(server, "Ada"), Guest(server, "Ben"), Browser(server)
    browser.sign_in(token=ada.token)
    code = ada.create("strategery")
    for header in ("Bearer wrong", "Bearer"):
        assert browser.get("/api/me", headers={"Authorization": header}).status_code == 401
    hellos = ({}, {"token": None}, {"token": ben.token}, {"token": "wrong"})
    assert [seat_told(browser.socket(code), **hello) for hello in hellos] == [0, None, None, "unauthorized"]

    for origin in ("http://127.0.0.1:1", "https://example.org", "null", "http://["):
        foreign = {"Origin": origin}
        assert browser.post("/api/me/erase", headers=foreign).status_code == 403
        assert (
            Browser(server).post("/api/session", json={"token": ben.token}, headers=foreign).status_code
            == 403
        )
        assert browser.get("/api/me", headers=foreign | ben.headers).json()["name"] == "Ben"
        assert seat_told(browser.socket(code, origin)) == "forbidden"
        assert seat_told(browser.socket(code, origin), token=ada.token) == 0


def test_two_servers_on_one_host_keep_their_cookies_apart(server, start_server):
    other = start_server(
        root_path="/games", trusted_proxies="127.0.0.1", public_url="https://example.org/games/"
    )
    here = Browser(server)
    there = Browser(other, cookies=here.cookies.jar)
    here.sign_in(token=Guest(server, "Ada").token)
    there.sign_in(token=Guest(other, "Ben").token)
    assert [each.get("/api/me").json()["name"] for each in (here, there)] == ["Ada", "Ben"]
    assert len({cookie.name for cookie in here.cookies.jar}) == 2
    proxied = there.get(
        "/api/session", headers={"Origin": "https://example.org", "X-Forwarded-Proto": "https"}
    )
    assert {"Secure", "Path=/games/"} <= set(proxied.headers["set-cookie"].split("; "))


def test_a_recovery_link_works_until_it_is_replaced(server):
    ada = Guest(server, "Ada")
    code, link = ada.create("strategery"), ada.post("/api/me/recovery")
    assert link["url"] == f"{server.url}/#transfer={link['secret']}"
    ada.post("/api/me/transfers")
    for _ in range(2):
        token = server.http.post("/api/transfers/redeem", json={"secret": link["secret"]}).json()["token"]
        assert [room["code"] for room in Guest(server, token=token).get("/api/me/rooms")] == [code]
    assert link["secret"].encode() not in b"".join(file.read_bytes() for file in server.folder.glob("*.db*"))
    ada.post("/api/me/recovery")
    assert server.http.post("/api/transfers/redeem", json={"secret": link["secret"]}).status_code == 404


def test_a_browser_switches_between_players_and_is_one_device_of_each(server):
    ada, ben, browser = Guest(server, "Ada"), Guest(server, "Ben"), Browser(server)
    secret = ben.post("/api/me/recovery")["secret"]
    assert not browser.sign_in(token=ada.token)["has_recovery"]
    assert [names(browser.sign_in(secret=secret)) for _ in range(2)] == [["Ben", "Ada"]] * 2
    assert browser.get("/api/session").json()["has_recovery"]
    assert len(ben.get("/api/me/devices")) == 2
    assert names(browser.sign_in(player=ada.get("/api/me")["id"])) == ["Ada", "Ben"]
    assert (
        browser.post("/api/session", json={"player": Guest(server).get("/api/me")["id"]}).status_code == 404
    )
    assert browser.post("/api/session", json={}).status_code == 422


def test_a_device_that_is_signed_out_is_out_on_every_server(start_server, database):
    near, far = start_server(database=database), start_server(database=database)
    ada, phone = Guest(near, "Ada"), Browser(near)
    code = ada.create("strategery")
    phone.sign_in(token=Guest(near, "Ben").token)
    phone.sign_in(secret=ada.post("/api/me/transfers")["secret"])
    sockets = [each.socket(code) for each in (phone, Browser(far, cookies=phone.cookies))]
    assert [seat_told(socket) for socket in sockets] == [0, 0]
    staying = ada.sit(code)

    [lost] = [device for device in ada.get("/api/me/devices") if not device["current"]]
    assert lost["label"] == "Mobile Safari, iOS"
    assert Guest(near).request("DELETE", f"/api/me/devices/{lost['id']}").status_code == 404
    assert ada.request("DELETE", f"/api/me/devices/{lost['id']}").status_code == 204
    assert [socket.closed() for socket in sockets] == [4401, 4401]
    assert phone.get("/api/me").status_code == 401
    assert [names(phone.get("/api/session").json()) for _ in range(2)] == [[None, "Ben"]] * 2
    staying.send("chat", text="Still here")
    assert staying.expect("chat")["text"] == "Still here"


@pytest.mark.parametrize(
    "name",
    [
        "\u200b",
        "\u200d\ufe0f",
        "\u3164",
        "\u2800 \u2060",
        "\U000e0041",
        "Ada\u202e",
        "\u2069Ada",
        "A\u2029da",
    ],
)
def test_a_name_that_draws_nothing_or_changes_the_text_around_it_is_refused(server, name):
    assert server.http.post("/api/players", json={"name": name}).status_code == 422


@pytest.mark.parametrize("name", ["👩\u200d👩\u200d👧", "علی\u200cرضا", "❤\ufe0f", "\U0001fae9", "李"])
def test_joiners_and_new_emoji_stay_in_a_name(server, name):
    assert Guest(server, name).get("/api/me")["name"] == name


def test_a_name_from_right_to_left_is_isolated_in_a_links_preview(server):
    code = Guest(server, "נועה").create("strategery")
    assert "\u2068נועה\u2069 invites you" in server.http.get(f"/r/{code}").text


def test_erased_chat_leaves_open_screens_and_the_files(server):
    duel = Duel(server, "strategery", names=("Quixotic Name", "Ben"))
    watcher = watch(server, duel.code)
    for number in range(100):
        for seat, text in zip(duel.seats, ("regrettable", "harmless"), strict=True):
            seat.send("chat", text=f"{text} é {number} " * (1 + number % 7), id=str(number))
            seat.expect("ack")
    duel.guests[0].post("/api/me/erase")
    assert [socket.expect("erased")["seat"] for socket in (*duel.seats, watcher)] == [0, 0, 0]
    stored = b"".join(file.read_bytes() for file in server.folder.glob("facedown.db*"))
    assert [word in stored for word in (b"regrettable", b"Quixotic", b"harmless")] == [False, False, True]
