from playwright.sync_api import expect

from tests.e2e.games.yukatan_jack.driver import line, next_run, playable, take_turn
from tests.e2e.games.yukatan_jack.positions import GAME, suits_shown, totals
from tests.support.browser import PHONE, button, is_over, reach, version
from tests.support.seats import watch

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


def play(pages, how, look=lambda page, screen: None, steps=1000):
    for _ in range(steps):
        if is_over(pages[0]):
            return
        before = version(pages[0])
        while not any(take_turn(page, how, lambda screen, page=page: look(page, screen)) for page in pages):
            pages[0].wait_for_timeout(50)
        for page in pages:
            reach(page, before + 1)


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
    pages = browsers.duel(server, GAME)
    play(pages, "click", steps=6)
    pages[0].reload()
    reach(pages[0], 6)
    play(pages, "click", steps=6)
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
    pages = browsers.duel(server, GAME, PHONE, {"options": {"boulder": True}})
    seen = set()

    def look(_, screen):
        seen.add(screen)
        for page in pages:
            assert page.evaluate(MISFITS) == [], screen

    play(pages, "touch", look)
    look(pages[0], "over")
    assert seen == {*SCREENS, "over"}
    assert_ended_as_the_server_says(server, pages)


def test_a_match_by_keyboard_alone_puts_the_focus_on_each_next_action(server, browsers):
    pages = browsers.duel(server, GAME, terms={"options": {"reveals": "once"}})
    seen = set()

    def look(page, screen):
        seen.add(screen)
        control = {
            "arrange": page.locator("[data-space='1']"),
            "reveal": page.get_by_role("button", name="hidden from Jack").first,
            "move": playable(page).first,
            "throw": button(page, "Throw"),
            "end of a run": next_run(page),
        }
        expect(control[screen]).to_be_focused()
        expect(line(page)).not_to_contain_text("Waiting for")

    play(pages, "keys", look)
    assert seen == SCREENS
    assert_ended_as_the_server_says(server, pages)
