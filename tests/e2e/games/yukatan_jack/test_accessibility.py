from playwright.sync_api import expect

from tests.e2e.games.yukatan_jack.driver import next_run, space
from tests.e2e.support.clipping import resize
from tests.support.browser import DESKTOP, PHONE, assert_accessible, button, skip_to


def check(page, *devices):
    """A phone has the compact board, which is other markup."""
    for device in devices:
        resize(page, **device["viewport"])
        assert_accessible(page)


def test_axe_finds_nothing_serious_in_any_phase(start_match):
    """The player who is to act is checked on both screens, and the one who waits on one."""
    match = start_match()
    jack, crypt = match.open(match.jack, PHONE), match.open(match.crypt)

    space(crypt, 1).click()
    check(crypt, DESKTOP, PHONE)
    check(jack, PHONE)
    match.lay(D=[1], C=[3])
    space(crypt, 1).click()
    check(crypt, PHONE, DESKTOP)
    match.move(1)
    match.reveal()
    check(jack, PHONE, DESKTOP)
    check(crypt, DESKTOP)
    match.move(2)
    check(crypt, DESKTOP, PHONE)
    check(jack, DESKTOP)

    match.finish_run()
    expect(next_run(jack)).to_be_visible()
    check(jack, DESKTOP)
    check(crypt, PHONE)

    jack.get_by_role("button", name="Practise").click()
    expect(button(jack, "Throw for me")).to_be_visible()
    check(jack, DESKTOP)
    button(crypt, "Rules").click()
    expect(crypt.get_by_text("Our rulings")).to_be_visible()
    check(crypt, PHONE)

    for page in (jack, crypt):
        page.keyboard.press("Escape")
    match.duel.play()
    for page, device in ((jack, DESKTOP), (crypt, PHONE)):
        skip_to(page, match.duel.state["version"])
        check(page, device)
