from playwright.sync_api import expect

from tests.e2e.games.yukatan_jack.driver import next_run
from tests.e2e.support.steps import dialog, drawer, ending
from tests.support.browser import DESKTOP, PHONE, assert_accessible, button, skip_to
from tests.support.seats import Duel, Guest

GAME = "yukatan-jack"
DIAMONDS = (2, 6, 11)


def answer(prompt):
    """Lays diamonds on `DIAMONDS` and the rest in order, and walks the longest step first."""
    if prompt["kind"] == "arrange":
        rest = sorted(prompt["suits"], key="SCHD".index)[:-3]
        return {"kind": "arrange", "suits": ["D" if n in DIAMONDS else rest.pop(0) for n in range(1, 12)]}
    if prompt["kind"] == "reveal":
        return {"kind": "reveal", "spaces": prompt["spaces"][:2]}
    if prompt["kind"] == "move":
        return {"kind": "move", "steps": max(prompt["steps"])}
    return {"kind": "throw", "aim": None}


def play_until(duel, runs):
    """The second seat keeps to `answer`, and the first walks the shortest step first."""
    while len(duel.state["view"]["runs"]) < runs:
        mover, version = duel.mover, duel.state["version"]
        walks = mover is duel.seats[0] and mover.prompt["kind"] == "move"
        mover.act({"kind": "move", "steps": min(mover.prompt["steps"])} if walks else answer(mover.prompt))
        duel.settle(version + 1)


def space(scope, strip, number):
    return scope.get_by_role("list", name=strip).get_by_role("listitem").nth(number - 1)


def test_a_dossier_shows_the_habits_that_were_played(server, browsers):
    token = server.http.post("/api/players", json={"name": "Magpie", "bot": True}).json()["token"]
    guests = [Guest(server, "Ada"), Guest(server, token=token)]
    code = guests[0].create(GAME)
    guests[1].join(code)
    duel = Duel.resumed(guests, code)
    play_until(duel, 1)
    page = browsers.sit(guests[0], code, PHONE)
    play_until(duel, 2)
    skip_to(page, duel.state["version"])
    expect(next_run(page)).to_be_visible()
    button(page, "Dossier").click()
    expect(drawer(page).get_by_text("Too few runs to tell a habit from luck.")).to_have_count(2)
    expect(space(drawer(page), "Diamonds", 6)).to_have_accessible_name("Space 6: 1 of 1 run")

    play_until(duel, 4)
    expect(drawer(page)).to_have_count(0)  # it made way for a decision
    play_until(duel, 6)
    page.reload()
    page.set_viewport_size(DESKTOP["viewport"])
    button(ending(page), "Dossier").click()
    expect(drawer(page)).to_contain_text("They laid their last path again, or nearly, 2 of 2 times.")
    for number in DIAMONDS:
        expect(space(drawer(page), "Diamonds", number)).to_have_accessible_name(
            f"Space {number}: 3 of 3 runs"
        )
    expect(space(drawer(page), "Traps", 1)).to_have_accessible_name("Space 1: 3 of 3 runs")
    expect(space(drawer(page), "Landings", 4)).to_have_accessible_name("Space 4: 3 of 3 runs")
    assert_accessible(page)
    button(drawer(page), "You").click()
    expect(space(drawer(page), "Landings", 4)).to_have_accessible_name("Space 4: 0 of 3 runs")

    page.goto(server.url)
    page.get_by_role("region", name="Your results").locator("summary").click()
    button(page, "Dossier on [BOT] Magpie").click()
    expect(space(dialog(page), "Landings", 4)).to_have_accessible_name("Space 4: 3 of 3 runs")
    duel.close()


def test_medium_says_what_it_noticed(server, browsers):
    ada = Guest(server, "Ada")
    seat = ada.sit(ada.create(GAME, bot="medium"))
    while not seat.until(lambda me: me.prompt or me.state["result"]).state["result"]:
        prompt = seat.prompt
        seat.act(answer(prompt))
        seat.until(lambda me, answered=prompt: me.prompt != answered)
    page = browsers.sit(ada, seat.code, PHONE)
    expect(ending(page)).to_contain_text(
        "The computer noticed that you laid nearly the same path in 3 of 3 runs."
    )
    seat.close()
