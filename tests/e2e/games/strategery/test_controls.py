import json
import re

import pytest
from playwright.sync_api import expect

from tests.e2e.games.strategery.driver import CARDS, FREE, square, squares
from tests.e2e.games.strategery.positions import (
    GAME,
    attacks,
    find,
    next_events,
    plain_cards,
    play_hastily,
    sit_as_mover,
    threes,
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


def quiet_move(duel):
    move = next(move for move in duel.mover.prompt["moves"] if not move["outcome"])
    return {"kind": "move", "from": move["from"], "to": move["to"]}


def laid_row(duel, seat):
    duel.settle(duel.state["version"] + 1)
    board = duel.seats[seat].state["view"]["board"]
    return [board[file + "14"[seat]]["card"] for file in "abcde"]


def test_a_row_is_rearranged_by_taps_until_ready_and_outlasts_the_other_row(server, browsers):
    duel = Duel(server, GAME, options={"hand_size": 26})
    page = browsers.sit(duel.guests[1], duel.code, PHONE)
    first, second, third, fourth, fifth, spare, other = duel.seats[1].prompt["cards"][:7]

    button(page, "Ready").tap(force=True)
    expect(line(page)).to_have_text("Your row needs 5 more cards.")
    for name in (first, second, third, fourth, fifth):  # from this seat's left: e4 to a4
        card(page, name).tap()
    play_hastily(duel, duel.seats[0])
    reach(page, 1)

    for name in ("e4", "a4", "d4", "d4"):  # a swap, and a card taken back
        square(page, name).tap()
    card(page, spare).tap()
    card(page, other).tap()
    square(page, "c4").tap()
    button(page, "Ready").tap()

    assert laid_row(duel, 1) == [first, fourth, other, spare, fifth]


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


def test_a_half_laid_row_outlasts_a_reload(server, browsers):
    duel = Duel(server, GAME)
    page = browsers.sit(duel.guests[0], duel.code)
    cards = duel.seats[0].prompt["cards"][:5][::-1]
    for name in cards[:3]:
        card(page, name).click()
    page.reload()
    expect(line(page)).to_contain_text("Pick 2 more")
    for name in cards[3:]:
        card(page, name).click()
    button(page, "Ready").click()

    assert laid_row(duel, 0) == cards


def test_a_row_that_the_first_release_stored_is_picked_up(server, browsers):
    duel = Duel(server, GAME)
    page = browsers.sit(duel.guests[0], duel.code)
    cards = duel.seats[0].prompt["cards"]
    old = {"deal": ",".join([f"{file}1" for file in "abcde"] + cards), "row": {"b1": cards[0]}}
    page.evaluate("old => localStorage['facedown:/:strategery.draft'] = old", json.dumps(old))
    for _ in range(2):
        page.reload()
        expect(line(page)).to_contain_text("Pick 4 more")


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


def test_a_hint_goes_away_once_it_has_been_acted_on(server, browsers):
    duel = find(server, lambda prompt: prompt["kind"] == "move")
    page = sit_as_mover(browsers, duel)
    expect(page.get_by_role("note")).to_contain_text("Take all their pieces")

    # With both rows full and no attack, each move ends its turn.
    mine = quiet_move(duel)
    drag(square(page, mine["from"]), square(page, mine["to"]))
    next_events(duel)
    duel.mover.act(quiet_move(duel))
    next_events(duel)
    reach(page, duel.state["version"])

    expect(line(page)).to_contain_text("Pick a piece")
    expect(page.get_by_role("note")).to_have_count(0)


def test_a_picked_row_is_a_legal_one_and_a_3_says_why_it_is_not(server, browsers):
    duel = Duel(server, GAME, options={"hand_size": 26})  # the whole deck, so someone has a 3
    hands = [seat.state["view"]["hand"] for seat in duel.seats]
    seat = 0 if "3S" in hands[0] else 1
    page = browsers.sit(duel.guests[seat], duel.code)

    card(page, "3S").click()
    expect(line(page)).to_contain_text("A 3 can’t start on the board")
    button(page, "Pick for me").click()
    button(page, "Ready").click()

    assert len(set(laid_row(duel, seat)) & set(hands[seat])) == 5
    expect(line(page)).to_contain_text("Waiting for")


@pytest.mark.parametrize(
    ("rule", "outcome", "ribbon", "reason"),
    [
        ("slays", "wins", "2 wins", "a 2 beats anything of 13 or more"),
        ("higher", "loses", "loses", r"\d+ beats \d+"),
        ("equal", "both", "Both fall", r"both are worth \d+"),
    ],
)
def test_an_attack_shows_its_outcome_before_and_its_reason_after(
    server, browsers, rule, outcome, ribbon, reason
):
    def fitting(prompt):
        return [move for move in attacks(prompt) if (move["rule"], move["outcome"]) == (rule, outcome)]

    duel = find(server, fitting)
    moves, attack = duel.mover.prompt["moves"], fitting(duel.mover.prompt)[0]
    page = sit_as_mover(browsers, duel, reduced_motion="no-preference")

    square(page, attack["from"]).click()
    expect(page.get_by_role("gridcell", name=f"{attack['to']},")).to_contain_text(ribbon)
    expect(square(page, attack["to"])).to_have_accessible_name(re.compile(reason))
    free = {move["to"] for move in moves if move["from"] == attack["from"] and not move["outcome"]}
    assert set(squares(page, FREE)) == free

    square(page, attack["to"]).click()
    assert next_events(duel)[0]["outcome"] == outcome
    reach(page, duel.state["version"])
    expect(page.locator("[data-reason]")).to_have_text(re.compile(f"^Your .*{reason}"))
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


def test_a_3_goes_on_an_enemy_piece_which_then_tells_whose_it_is(server, browsers):
    duel = find(server, threes, hand_size=26)
    seat, board = duel.seats.index(duel.mover), duel.state["view"]["board"]
    enemy = next(name for name, piece in board.items() if piece["owner"] != seat)
    free = next(name for file in "abcde" for rank in "1234" if (name := file + rank) not in board)
    page = sit_as_mover(browsers, duel)

    card(page, threes(duel.mover.prompt)[0]).click()
    square(page, free).click()
    expect(line(page)).to_contain_text("A 3 goes on a piece")
    square(page, enemy).click()

    value = board[enemy]["value"] + 3
    expect(square(page, enemy)).to_have_accessible_name(
        re.compile(rf"’s .*value {value}\. It carries your 3")
    )


def test_the_quiet_turns_are_counted_once_a_draw_is_near(server, browsers):
    duel = find(server, lambda prompt: prompt["kind"] == "move")
    page = sit_as_mover(browsers, duel)
    expect(page.get_by_text("Quiet turns")).to_have_count(0)

    for _ in range(30):
        # Each side keeps to its own half, where it always has a free square.
        half = ("12", "34")[duel.seats.index(duel.mover)]
        move = next(move for move in duel.mover.prompt["moves"] if move["to"][1] in half)
        duel.mover.act({"kind": "move", "from": move["from"], "to": move["to"]})
        next_events(duel)

    expect(page.get_by_text("Quiet turns: 30 of 50")).to_be_visible()
