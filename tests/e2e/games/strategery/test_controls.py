import re

from playwright.sync_api import expect

from tests.e2e.games.strategery.driver import CARDS, square
from tests.e2e.games.strategery.positions import (
    GAME,
    attacks,
    find,
    next_events,
    plain_cards,
    sit_as_mover,
)
from tests.e2e.games.strategery.screen import assert_fits
from tests.e2e.support import gestures
from tests.support.browser import PHONE, button, reach
from tests.support.seats import Duel


def card(page, name):
    return page.locator(f'[data-card="{name}"]')


def line(page):
    return page.locator("[data-line]")


def drag(source, target):
    source.hover()
    source.page.mouse.down()
    box = target.bounding_box()
    source.page.mouse.move(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2, steps=3)
    source.page.mouse.up()


def laid_row(duel, seat):
    duel.settle(duel.state["version"] + 1)
    board = duel.seats[seat].state["view"]["board"]
    return [board[file + "14"[seat]]["card"] for file in "abcde"]


def test_a_row_is_laid_and_rearranged_by_dragging(server, browsers):
    duel = Duel(server, GAME)
    page = browsers.sit(duel.guests[0], duel.code)
    cards = duel.seats[0].prompt["cards"][:5]

    for name, file in zip(cards, "edcba", strict=True):
        drag(card(page, name), square(page, f"{file}1"))
    drag(square(page, "a1"), square(page, "e1"))
    drag(square(page, "c1"), page.locator(CARDS).first)
    expect(square(page, "c1")).to_have_accessible_name(re.compile("c1, empty"))
    drag(card(page, cards[2]), square(page, "c1"))
    button(page, "Ready").click()

    assert laid_row(duel, 0) == [cards[0], cards[3], cards[2], cards[1], cards[4]]


def test_on_a_phone_pick_for_me_has_words_and_taps_swap_though_the_finger_rolls(server, browsers):
    duel = Duel(server, GAME)
    page = browsers.sit(duel.guests[0], duel.code, PHONE)
    expect(button(page, "Pick for me")).to_have_text("Pick for me", use_inner_text=True, ignore_case=True)
    assert_fits(page)
    cards = duel.seats[0].prompt["cards"][:5]
    for target in [*(card(page, name) for name in cards), square(page, "a1"), square(page, "e1")]:
        x, y = gestures.middle(target)
        gestures.drag(page, (x, y), (x, y + 9), "finger")
    button(page, "Ready").tap()

    assert laid_row(duel, 0) == [cards[4], *cards[1:4], cards[0]]


def test_an_attack_is_previewed_and_animated_and_its_fallen_are_counted(server, browsers):
    duel = find(server, attacks)
    attack = attacks(duel.mover.prompt)[0]
    page = sit_as_mover(browsers, duel, reduced_motion="no-preference")

    square(page, attack["from"]).click()
    expect(page.locator("[data-reason]")).to_contain_text("would")
    square(page, attack["to"]).click()
    assert next_events(duel)[0]["outcome"] == attack["outcome"]
    reach(page, duel.state["version"])
    expect(page.locator("[data-reason]")).to_have_text(re.compile("^Your "))
    fallen = len(duel.state["view"]["fallen"])
    expect(page.get_by_role("button", name=f"Fallen: {fallen} card")).to_be_visible()


def test_a_piece_is_dragged_and_a_drop_out_of_reach_says_why(server, browsers):
    duel = find(server, lambda prompt: prompt["kind"] == "move")
    moves, board = duel.mover.prompt["moves"], duel.state["view"]["board"]
    move = next(move for move in moves if not move["outcome"])
    reached = {each["to"] for each in moves if each["from"] == move["from"]}
    beyond = next(
        name for file in "abcde" for rank in "23" if (name := file + rank) not in {*reached, *board}
    )
    page = sit_as_mover(browsers, duel)

    drag(square(page, move["from"]), square(page, beyond))
    expect(line(page)).to_have_text(re.compile("only one square|straight line|as a knight"))
    drag(square(page, move["from"]), square(page, move["to"]))

    moved = next_events(duel)[0]
    assert (moved["from"], moved["to"]) == (move["from"], move["to"])


def test_a_card_is_dragged_from_the_hand_to_a_free_square(server, browsers):
    duel = find(server, plain_cards)
    name = plain_cards(duel.mover.prompt)[0]
    free = duel.mover.prompt["places"][name][-1]
    page = sit_as_mover(browsers, duel)

    drag(card(page, name), square(page, free))

    assert next_events(duel)[0].items() >= {"kind": "placed", "card": name, "square": free}.items()
    expect(card(page, name)).to_have_count(0)
