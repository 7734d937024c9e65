from playwright.sync_api import expect

from tests.e2e.games.yukatan_jack.driver import line, next_run, playable, take_turn
from tests.e2e.games.yukatan_jack.positions import GAME, shortest_step, suits_shown, totals
from tests.support.browser import PHONE, button, is_over, reach, skip_to, version
from tests.support.seats import Duel, watch

SCREENS = {"arrange", "reveal", "move", "throw", "end of a run"}

MISFITS = """() => {
  const root = document.documentElement;
  const faults = root.scrollHeight > innerHeight || root.scrollWidth > innerWidth ? ["it scrolls"] : [];
  for (const control of document.querySelectorAll("main :is(button, input, a)")) {
    if (!control.checkVisibility({visibilityProperty: true})) continue;
    const {left, top, right, bottom, width, height} = control.getBoundingClientRect();
    const name = control.ariaLabel ?? control.textContent;
    if (Math.min(width, height) < 43.99) faults.push(`${name} is ${width} by ${height}`);
    if (left < 0 || top < 0 || right > innerWidth || bottom > innerHeight) faults.push(`${name} is cut off`);
    const found = document.elementFromPoint(left + width / 2, top + height / 2);
    if (!control.contains(found)) faults.push(`${name} is covered`);
  }
  return faults;
}"""


def play(pages, how, look=lambda page, screen: None, until=lambda: False):
    while not (is_over(pages[0]) or until()):
        before = version(pages[0])
        assert any(take_turn(page, how, lambda screen, page=page: look(page, screen)) for page in pages)
        for page in pages:
            skip_to(page, before + 1)


def assert_ended_as_the_server_says(server, pages):
    watcher = watch(server, pages[0].url.rpartition("/")[2])
    watcher.close()
    view, winner = watcher.state["view"], watcher.state["result"]["winner"]
    assert len(view["runs"]) >= 6
    for seat, page in enumerate(pages):
        verdict = (
            "A draw" if winner is None else "You win" if winner == seat else f"{['Ada', 'Ben'][winner]} wins"
        )
        expect(page.locator(".ending-area h2")).to_have_text(verdict)
        assert totals(page) == view["scores"]
        assert suits_shown(page) == list(view["runs"][-1]["path"])


def test_two_people_click_through_a_match_despite_a_reload_and_a_restart(start_server, browsers):
    server = start_server(process=True)
    pages = browsers.duel(server, GAME, terms={"options": {"reveals": "once"}})
    play(pages, "click", until=lambda: version(pages[0]) == 6)
    pages[0].reload()
    reach(pages[0], 6)
    play(pages, "click", until=lambda: version(pages[0]) == 12)
    server.kill()
    for page in pages:
        expect(page.locator("[data-presence='reconnecting']")).not_to_have_count(0)
    server.start()
    for page in pages:
        expect(page.locator("[data-presence='here']")).to_have_count(2)
    assert [version(page) for page in pages] == [12, 12]
    play(pages, "click")
    assert_ended_as_the_server_says(server, pages)


def test_a_match_by_touch_fits_a_phone_in_every_phase(server, browsers):
    """After one of each screen, sockets play the remaining runs."""
    duel = Duel(server, GAME, names=("Ada", "Ben"), options={"boulder": True})
    pages = [browsers.sit(guest, duel.code, PHONE) for guest in duel.guests]
    seen = set()

    def look(_, screen):
        seen.add(screen)
        for page in pages:
            assert page.evaluate(MISFITS) == [], screen

    play(pages, "touch", look, until=lambda: seen == SCREENS)
    assert seen == SCREENS
    duel.settle(version(pages[0]))
    duel.play()
    for page in pages:
        skip_to(page, duel.state["version"])
    look(pages[0], "over")
    assert_ended_as_the_server_says(server, pages)


def test_a_run_in_each_role_by_keyboard_alone_puts_the_focus_on_each_next_action(server, browsers):
    duel = Duel(server, GAME, options={"reveals": "once"})
    page, other = browsers.sit(duel.guests[0], duel.code), duel.seats[1]
    seen = []

    def look(screen):
        seen.append(screen)
        control = {
            "arrange": page.locator("[data-space='1']"),
            "reveal": page.get_by_role("button", name="hidden from Jack").first,
            "move": playable(page).first,
            "throw": button(page, "Throw"),
            "end of a run": next_run(page),
        }
        expect(control[screen]).to_be_focused()
        expect(line(page)).not_to_contain_text("Waiting for")

    while seen.count("end of a run") < 2:
        step = duel.state["version"] + 1
        if not take_turn(page, "keys", look):
            other.act(shortest_step(other))
        duel.settle(step)
        skip_to(page, step)
    assert set(seen) == SCREENS
