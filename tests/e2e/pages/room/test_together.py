"""Two friends stay together from one match to the next."""

import re

from playwright.sync_api import expect

from tests.e2e.support.steps import dialog
from tests.support.browser import DESKTOP, PHONE, assert_accessible, board, button
from tests.support.relay import Relay
from tests.support.seats import Duel


def at(version, *pages):
    for page in pages:
        expect(board(page)).to_have_attribute("data-version", str(version))


def resign(page, opponent):
    opponent.keyboard.press("Shift")  # a match begins once both have given a sign since its deal
    page.keyboard.press("Shift")
    button(page, "Menu").click()
    button(dialog(page), "Resign").click()
    button(page.get_by_role("dialog", name="Resign this match?"), "Resign").click()


def test_two_review_a_match_try_a_what_if_and_play_a_series_of_the_other_game(browsers, server):
    duel = Duel(server, "strategery", names=("Ada", "Ben"))
    duel.play(8)
    duel.close()
    with Relay(server) as link:
        ada = browsers.sit(duel.guests[0], duel.code, DESKTOP)
        ben = browsers.open(f"{link.url}/r/{duel.code}", PHONE, duel.guests[1])
        watcher = browsers.open(f"{server.url}/r/{duel.code}")
        button(watcher, "Watch").click()
        resign(ben, ada)

        button(ada, "Review").click()
        expect(ben.get_by_text("Ada is going through the match.")).to_be_visible()
        expect(ada.get_by_text("Ben is not in the review.")).to_be_visible()
        ada.go_back()
        button(ben, "Review").click()
        button(ada, "Join in").click()
        expect(ada.get_by_text("is not in the review.")).to_have_count(0)
        for page in (ada, ben, ada):
            version = int(board(page).get_attribute("data-version")) + 1
            button(page, "Step forward").click()
            at(version, ada, ben, watcher)
        ben.locator("[data-point=c1]").click()
        expect(ada.locator("[data-pointed]")).to_have_attribute("data-point", "c1")
        ada.get_by_role("button", name=re.compile("^Seen as")).click()
        expect(ben.get_by_role("button", name="Seen as: Ada")).to_be_visible()
        button(ada, "Well played").click()
        expect(ben.get_by_text("Well played")).to_be_visible()
        for control in ("Step forward", "Rematch", "What if?"):
            expect(button(ben, control)).to_be_in_viewport(ratio=1)
        assert_accessible(ben)

        button(ben, "Look alone").click()
        button(ben, "Step back").click()
        at(2, ben)
        at(3, ada)
        button(ben, "Rejoin").click()
        ben.reload()
        at(3, ben)
        link.cut()
        button(ben, "Step forward").click()
        link.mend()
        at(4, ada, ben, watcher)

        button(ben, "What if?").click()
        button(ben, "Play Ada’s side").click()
        expect(ada.get_by_text("Ben offers to play on from step 4, with sides swapped.")).to_be_visible()
        button(ada, "Accept").click()
        for page in (ada, ben, watcher):
            expect(page.get_by_text("Practice: it counts for nothing.")).to_be_visible()
        at(4, ada, ben)
        button(ada, "End and go back").click()
        expect(ben.get_by_text("Ada has left this table.")).to_be_visible()
        expect(button(ben, "Rematch")).to_have_count(0)
        expect(ada.get_by_text("Your resignation")).to_have_count(0)
        for page in (ben, watcher):
            button(page, "Back to the review").click()
        for page in (ada, ben, watcher):
            expect(button(page, "Step forward")).to_be_visible()
        at(4, ada, ben)

        button(ada, "Close the review").click()
        button(ada, "New terms").click()
        ada.get_by_label("Game").select_option("yukatan-jack")
        expect(ada.get_by_text("Boulder")).to_be_visible()
        ada.get_by_label("Series").select_option(label="First to 2")
        ada.get_by_label("Head start").select_option(label="2 diamonds")
        ada.get_by_role("combobox", name="For").select_option(label="Ben")
        button(ada, "Offer these terms").click()
        expect(
            ben.get_by_text(re.compile("Ada offers: Yukatan Jack · Ben starts with 2 diamonds.*First to 2"))
        ).to_be_visible()
        button(ben, "Accept").click()
        for page in (ada, ben, watcher):
            expect(page.locator("[data-total='1']")).to_have_text("2")
            expect(page.get_by_text("0–0 · first to 2")).to_be_visible()
        resign(ada, ben)
        button(ben, "Next match").click()
        button(ada, "Accept").click()
        expect(board(ada)).to_have_attribute("data-over", "false")
        expect(ben.get_by_text("1–0 · first to 2")).to_be_visible()
        resign(ada, ben)
        expect(ben.get_by_role("heading", name="You win the series")).to_be_visible()
        expect(ada.get_by_role("heading", name="Ben wins the series")).to_be_visible()
        expect(button(ada, "Next match")).to_have_count(0)
