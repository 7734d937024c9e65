"""What the page fetches, and when. bench/phone.py times it."""

import pytest
from playwright.sync_api import expect

from facedown.games import GAMES
from tests.e2e.support.steps import SeatedMatch, card, dialog, ending, pick_row, resign
from tests.support.browser import PHONE, PLAIN_HOST, board, button, reach
from tests.support.seats import Guest

BUDGET = 230_000
# From the invitation to the table, by gzip. Each 10 KB more costs a slow phone 50 ms.
TABLE_BUDGET = {"yukatan-jack": 172_000, "strategery": 156_000}


def weigh(requests):
    """The bytes of their responses, over the wire."""
    sizes = [request.sizes() for request in requests]
    return sum(size["responseBodySize"] + size["responseHeadersSize"] for size in sizes)


def first_visit(browsers, server, path, guest, arrive):
    """The bytes that it took, over the wire. It may ask no other host for anything."""
    page = browsers.open(guest=guest, cold=True)
    requests = []
    page.on("request", lambda request: requests.append(request))
    page.goto(f"{server.url}/{path}")
    arrive(page)
    page.evaluate("document.fonts.ready")
    assert [request.url for request in requests if not request.url.startswith(f"{server.url}/")] == []
    return weigh(requests)


@pytest.mark.parametrize("game", GAMES)
def test_a_first_visit_to_any_page_is_within_the_budget(browsers, server, game):
    # Each alphabet costs more fonts.
    seated = SeatedMatch(server, game, names=("Łucja Адель", "Żaneta Борис"))
    empty = seated.ada.create(game)

    def read_rules(page):
        button(page.locator(f'[data-game="{game}"], .pre-match'), "How to play").click()
        expect(dialog(page).get_by_role("heading", level=3).first).to_be_visible()

    def wait_for_a_friend(page):
        expect(page.get_by_role("img", name="QR code")).to_be_visible()
        read_rules(page)

    visits = {
        "home": ("", None, lambda page: (expect(card(page, game)).to_be_visible(), read_rules(page))),
        "invitation": (f"r/{empty}", None, read_rules),
        "waiting": (f"r/{empty}", seated.ada, wait_for_a_friend),
        "match": (f"r/{seated.code}", seated.ada, lambda page: expect(board(page)).to_be_visible()),
    }
    weights = {name: first_visit(browsers, server, *visit) for name, visit in visits.items()}
    seated.socket.send("resign")
    replay = f"m/{seated.socket.reach(1)['match']}"
    weights["replay"] = first_visit(
        browsers, server, replay, None, lambda page: page.wait_for_selector("main")
    )
    print(weights)  # for `pytest -rP`
    assert max(weights.values()) <= BUDGET, weights


@pytest.mark.parametrize("game", GAMES)
def test_a_friend_has_the_table_before_play_and_within_the_budget(browsers, server, game):
    page = browsers.open(device=PHONE, cold=True)
    requests = []
    page.on("request", lambda request: requests.append(request))
    # Over plain HTTP, a browser takes gzip and no Brotli.
    page.goto(f"http://{PLAIN_HOST}:{server.port}/r/{Guest(server, 'Ada').create(game)}")
    expect(button(page, "Play")).to_be_visible()
    page.wait_for_load_state("networkidle")
    ahead = len(requests)
    button(page, "Play").tap()
    expect(board(page)).to_be_visible()
    page.evaluate("document.fonts.ready")
    assert [each.url for each in requests[ahead:] if each.resource_type in ("script", "stylesheet")] == []
    print(weigh(requests))  # for `pytest -rP`
    assert weigh(requests) <= TABLE_BUDGET[game]


def test_play_shows_the_table_before_the_socket_answers_and_a_move_made_then_arrives(browsers, server):
    host = Guest(server, "Ada")
    code = host.create("strategery")
    seat, held = host.sit(code), []
    page = browsers.open()
    page.route_web_socket("**/ws/rooms/*", held.append)
    page.goto(f"{server.url}/r/{code}")
    button(page, "Play").click()
    pick_row(page).click()
    assert seat.reach(0)["version"] == 0
    assert not [message for message in seat.drain() if message["type"] == "state"]

    page.route_web_socket("**/ws/rooms/*", lambda socket: socket.connect_to_server())
    held[-1].close()
    reach(page, 1)
    assert seat.reach(1)["waiting"] == [True, False]


def test_with_the_link_down_the_rules_say_so_and_a_player_can_still_resign(browsers, seated):
    page = browsers.sit(seated.ada, seated.code, cold=True)
    page.context.set_offline(True)
    button(page, "Rules").click()
    expect(dialog(page)).to_contain_text("could not be fetched")
    button(dialog(page), "Try again").click()
    expect(dialog(page)).not_to_contain_text("could not be fetched")
    button(dialog(page), "Close").click()
    resign(page)
    page.context.set_offline(False)
    expect(ending(page)).to_be_visible()


def test_a_newcomers_invitation_waits_for_no_answer_and_a_seated_player_is_never_invited(browsers, server):
    host = Guest(server, '"><b>Ada')
    link = f"{server.url}/r/{host.create('strategery')}"
    pages = newcomer, seated = browsers.open(), browsers.open(guest=host)
    for page in pages:
        page.route("**/api/rooms/*", lambda route: None)
        page.goto(link)
    expect(newcomer.get_by_role("heading", level=1)).to_have_text('"><b>Ada invites you to Strategery')
    expect(seated.get_by_text("Setting the table…")).to_be_attached()
    assert not button(seated, "Play").count()
