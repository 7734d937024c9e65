import pytest
from playwright.sync_api import expect

from tests.e2e.games.yukatan_jack.driver import next_run, space
from tests.support.browser import DESKTOP, PHONE, assert_accessible, button, reach


@pytest.mark.parametrize("device", [DESKTOP, PHONE], ids=["desktop", "phone"])
def test_axe_finds_nothing_serious_in_any_phase(start_match, device):
    match = start_match()
    jack, crypt = match.open(match.jack, device), match.open(match.crypt, device)

    def check_both():
        assert_accessible(jack)
        assert_accessible(crypt)

    space(crypt, 1).click()
    check_both()
    match.lay(D=[1], C=[3])
    space(crypt, 1).click()
    check_both()
    match.move(1)
    match.reveal()
    check_both()
    match.move(2)
    check_both()

    match.finish_run()
    expect(next_run(jack)).to_be_visible()
    check_both()

    jack.get_by_role("button", name="Practise").click()
    expect(button(jack, "Throw for me")).to_be_visible()
    button(crypt, "Rules").click()
    expect(crypt.get_by_text("Our rulings")).to_be_visible()
    check_both()

    for page in (jack, crypt):
        page.keyboard.press("Escape")
    match.duel.play()
    for page in (jack, crypt):
        reach(page, match.duel.state["version"])
    check_both()
