import re

from playwright.sync_api import expect

from tests.e2e.support.steps import GAME, card, dialog, invite
from tests.support.browser import board, button
from tests.support.seats import Guest


def test_a_friend_sees_who_invites_them_to_what_and_presses_play(browsers, server):
    host = browsers.open(server.url)
    host.get_by_label("Your name").fill("Ada")
    link = invite(host)
    expect(host.get_by_role("img", name="QR code")).to_be_visible()
    expect(host.get_by_text("This link works only on this computer.")).to_be_visible()

    friend = browsers.open(link)
    expect(friend.get_by_role("heading", name="Ada invites you to Strategery")).to_be_visible()
    friend.get_by_label("Your name").fill("Ben")
    button(friend, "Play").click()

    expect(board(friend)).to_contain_text("Ada")
    expect(board(host)).to_contain_text("Ben")


def test_opening_an_invitation_takes_no_seat_and_makes_no_player(browsers, start_server):
    server = start_server()
    code = Guest(server).create(GAME)
    page = browsers.open(f"{server.url}/r/{code}")
    expect(button(page, "Play")).to_be_visible()

    assert server.http.get(f"/api/rooms/{code}").json()["seats"][1] is None
    assert server.query("select count(*) from players") == [(1,)]


def test_someone_who_chooses_to_watch_is_never_seated(browsers, server):
    ada = Guest(server, "Ada")
    code = ada.create(GAME)
    host = browsers.open(f"{server.url}/r/{code}", guest=ada)
    watcher = browsers.open(f"{server.url}/r/{code}", guest=Guest(server, "Wes"))
    button(watcher, "Watch").click()
    expect(host.get_by_text("1 watching.")).to_be_visible()

    watcher.reload()
    expect(watcher.get_by_role("heading", name="Ada is waiting for an opponent")).to_be_visible()
    assert Guest(server, "Ben").join(code) == 1
    expect(board(watcher)).to_have_attribute("data-prompt", "")
    expect(button(host, "1 watching.")).to_be_visible()


def test_a_watcher_without_a_token_may_still_take_the_free_seat(browsers, server):
    page = browsers.open(f"{server.url}/r/{Guest(server).create(GAME)}")
    button(page, "Watch").click()
    button(page, "Take the seat").click()
    expect(board(page)).to_have_attribute("data-prompt", "setup")


def test_one_who_presses_play_too_late_may_watch(browsers, server):
    code = Guest(server).create(GAME)
    page = browsers.open(f"{server.url}/r/{code}")
    expect(button(page, "Play")).to_be_visible()
    Guest(server).join(code)
    button(page, "Play").click()
    expect(page.get_by_role("heading", name="Someone else sat down first")).to_be_visible()
    button(page, "Watch").click()
    expect(board(page)).to_have_attribute("data-prompt", "")


def test_a_code_is_taken_however_it_is_typed(browsers, server):
    code = Guest(server, "Ada").create(GAME)
    page = browsers.open(server.url)
    loose = f" {code[:4].lower()} - {code[4:8]}–{code[8:].lower()} ".replace("0", "o").replace("1", "l")
    for typed in (loose, f"Play with me: {server.url}/r/{code}?from=chat"):
        page.get_by_label("Table code or link").fill(typed)
        page.keyboard.press("Enter")
        expect(page).to_have_url(f"{server.url}/r/{code}")
        expect(button(page, "Play")).to_be_visible()
        page.go_back()

    for typed, advice in (("abc", "A code has 12"), ("ZZZZ-ZZZZ-ZZZZ", "No table has that code")):
        page.get_by_label("Table code or link").fill(typed)
        button(page, "Join").click()
        expect(page.get_by_role("alert")).to_contain_text(advice)


def test_an_unknown_table_or_page_says_so_and_leads_home(browsers, server):
    page = browsers.open()
    for path, heading in (("r/ZZZZZZZZZZZZ", "No such table"), ("some/where/else", "Nothing here")):
        page.goto(f"{server.url}/{path}")
        expect(page.get_by_role("heading", name=heading)).to_be_visible()
        page.get_by_role("link", name="Back to the games").click()
        expect(card(page)).to_be_visible()
        expect(page).to_have_url(f"{server.url}/")


def test_the_chosen_pace_and_clock_reach_the_room_and_the_invitation(browsers, server):
    page = browsers.open(server.url)
    button(card(page), "Invite a friend").click()
    dialog(page).get_by_label("Slow", exact=True).check()
    dialog(page).get_by_label("Clock", exact=True).select_option(label="Another clock…")
    page.get_by_label("Time each", exact=True).fill("2")
    page.get_by_label("Added a move", exact=True).fill("30")
    page.get_by_label("Unit of the time added").select_option(label="minutes")
    button(page, "Get the link").click()

    expect(page.get_by_text("2 days each, plus 30 minutes a move")).to_be_visible()
    room = server.http.get(f"/api/rooms/{page.url.split('/')[-1]}").json()
    assert (room["pace"], room["clock"]) == ("slow", {"seconds": 2 * 86400, "increment": 1800})


def test_one_click_plays_the_computer_at_the_level_last_chosen(browsers, server):
    page = browsers.open(server.url)
    button(card(page), "Play computer").click()
    expect(board(page)).to_contain_text("Computer (easy)")

    page.go_back()
    card(page).get_by_role("button", name=re.compile("Choose level")).click()
    page.get_by_label("Medium", exact=True).check()
    button(page, "Start").click()
    expect(board(page)).to_contain_text("Computer (medium)")

    page.go_back()
    button(card(page), "Play computer").click()
    expect(board(page)).to_contain_text("Computer (medium)")


def test_the_share_sheet_is_given_the_link(browsers, server):
    page = browsers.open()
    # Chromium has no share sheet on Linux.
    page.add_init_script("navigator.share = async (data) => (window.shared = data)")
    page.goto(server.url)
    link = invite(page)
    button(page, "Share").click()
    assert page.evaluate("shared") == {"url": link, "text": "Play Strategery with me"}
