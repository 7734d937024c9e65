import json
import re
from itertools import pairwise

import pytest
from playwright.sync_api import expect

from facedown.games import GAMES
from tests.e2e.games.strategery.positions import play_hastily
from tests.e2e.support.deals import dealt_for
from tests.support.browser import PHONE, PLAIN_HOST, assert_accessible, board, button, reach, skip_to, version
from tests.support.seats import Duel
from tests.support.server import eventually, facedown, review_of

NAMES = ("Ada", "Ben")


class Match:
    """A finished match, with all that the server has stored of it."""

    def __init__(self, server, duel):
        self.id = duel.state["match"]
        self.url = f"{server.url}/m/{self.id}"
        self.api = f"/api/matches/{self.id}"
        self.replay = server.http.get(f"{self.api}/replay").json()
        self.last = len(self.replay["steps"]) - 1
        self.review = review_of(server, self.id)

    def worst_turns(self, seat):
        """That seat's worst steps, without its paths, reveals, throws and rows."""
        kinds = {at: self.replay["steps"][at]["action"]["kind"] for at in self.review["seats"][seat]["worst"]}
        return [at for at, kind in kinds.items() if kind in ("move", "place", "pass")]

    def better_moves(self):
        """The steps at which Strategery's review would have moved another way."""
        notes = [verdict["note"] for verdict in self.review["verdicts"]]
        return {
            at: note["better"] for at, note in enumerate(notes) if note and note["better"]["kind"] == "move"
        }


@pytest.fixture(scope="session")
def matches(server):
    """One of each game, played carelessly to the end that its rules give, with a turning point in it."""

    def play(game):
        while True:
            duel = Duel(server, game, names=NAMES, options={"hand_size": 5} if game == "strategery" else {})
            # A long match would be slow to step through, and each mistake in Strategery is slow to review.
            while game == "strategery" and duel.state["version"] < 24 and not duel.state["result"]:
                play_hastily(duel, duel.mover)
            if not (duel.state["result"] if game == "strategery" else duel.play(50)):
                duel.close()
                continue
            match = Match(server, duel)
            has_mistakes = match.worst_turns(0) or match.worst_turns(1)
            if (
                has_mistakes
                and match.review["turning_points"]
                and (game != "strategery" or match.better_moves())
            ):
                return match

    with dealt_for("replays"):
        return {game: play(game) for game in GAMES}


@pytest.fixture
def match(matches):
    return matches["strategery"]


def moment(page):
    return page.locator("[data-moment]")


@pytest.mark.parametrize("game", GAMES)
def test_a_match_is_replayed_step_by_step_to_its_stored_result(browsers, matches, game):
    match = matches[game]
    page = browsers.open(match.url)
    reach(page, 0)
    expect(page.get_by_role("img", name="A chart of Ada’s chances")).to_be_visible()
    assert_accessible(page)

    for step in range(1, match.last + 1):
        page.keyboard.press("ArrowRight")
        skip_to(page, step)

    winner = match.replay["result"]["winner"]
    expect(moment(page)).to_contain_text("A draw." if winner is None else f"{NAMES[winner]} wins.")
    expect(board(page)).to_have_attribute("data-over", "true")
    assert_accessible(page)


@pytest.mark.parametrize("game", GAMES)
def test_a_link_opens_a_step_with_its_review_on_a_phone(browsers, matches, game):
    match = matches[game]
    noted = next(step for step, verdict in enumerate(match.review["verdicts"]) if verdict["note"])
    page = browsers.open(f"{match.url}#before={noted}&seat=1&cards=seen", PHONE)

    reach(page, noted - 1)
    expect(button(page, "Ben")).to_have_attribute("aria-pressed", "true")
    expect(page.locator("[data-note]")).not_to_be_empty()
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["viewport"]["width"]
    assert_accessible(page)


def test_the_better_move_is_drawn_where_the_choice_was_made(browsers, match):
    step, better = min(match.better_moves().items())
    page = browsers.open(f"{match.url}#step={step}")
    arrow = page.locator("[data-arrow=better]")

    expect(moment(page)).to_contain_text("This choice cost")
    expect(arrow).to_have_count(0)
    button(page, "Show the better move").click()
    reach(page, step - 1)
    expect(moment(page)).to_contain_text(
        re.compile(rf"Better was the \w+ from {better['from']} to {better['to']}\. \w")
    )
    expect(arrow).to_be_visible()
    mover = match.replay["steps"][step]["seat"]
    expect(page.locator(f"[data-square={better['from']}]")).to_have_attribute("data-owner", str(mover))
    expect(page).to_have_url(re.compile(f"#before={step}&"))

    page.keyboard.press("ArrowRight")
    reach(page, step)
    expect(arrow).to_have_count(0)


@pytest.mark.parametrize("game", GAMES)
def test_a_phone_opens_on_the_summary_and_shows_a_verdict_with_its_board(browsers, matches, game):
    match = matches[game]
    seat = next(seat for seat, summary in enumerate(match.review["seats"]) if summary["worst"])
    worst = match.review["seats"][seat]["worst"][0]
    page = browsers.open(match.url, PHONE)
    expect(page.locator("[data-story]")).to_be_in_viewport(ratio=1)
    page.get_by_text("The figures").tap()
    page.get_by_role("row", name=NAMES[seat]).get_by_role(
        "button", name=re.compile(rf"Step {worst}\b")
    ).first.tap()
    reach(page, worst - 1)
    expect(board(page)).to_be_in_viewport(ratio=0.99)
    expect(page.get_by_text("This choice cost")).to_be_in_viewport(ratio=1)
    assert_accessible(page)


@pytest.mark.parametrize("game", GAMES)
def test_mistakes_are_asked_again_before_they_are_answered(browsers, matches, game):
    match = matches[game]
    seat = max(range(2), key=lambda seat: len(match.worst_turns(seat)))
    worst = match.review["seats"][seat]["worst"]
    page = browsers.open(match.url, PHONE)
    button(page, f"Learn from {NAMES[seat]}’s mistakes").tap()

    def play(action):
        expect(board(page)).not_to_have_attribute("data-prompt", "")
        if "steps" in action:
            page.locator(f"[data-steps='{action['steps']}'][aria-disabled=false]").first.click()
        elif action["kind"] == "pass":
            button(page, "Pass").click()
        else:
            for each in ("from", "to") if action["kind"] == "move" else ("card", "square"):
                page.locator(f"[data-id='{action[each]}']").click()

    for index, step in enumerate(worst):
        reach(page, step - 1)
        expect(moment(page)).to_contain_text(f"Mistake {index + 1} of {len(worst)}")
        expect(moment(page)).not_to_contain_text("Better was")
        if step == match.worst_turns(seat)[0]:
            play(match.replay["steps"][step]["action"])
            expect(moment(page)).to_contain_text("That is what was played.")
            expect(page.locator("[data-arrow=better], .suggested")).to_have_count(0)
            assert_accessible(page)
            note = match.review["verdicts"][step]["note"]
            play(note.get("better") or {"steps": note["move"]["best"]})
            expect(moment(page)).to_contain_text("Yes, that is a good move.")
        else:
            button(page, "Show the answer").tap()
        if step in match.worst_turns(seat):
            expect(moment(page)).to_contain_text("Better was")
        if step != worst[-1]:
            button(page, "Next mistake").tap()

    expect(moment(page)).to_contain_text(f"You found 1 of {len(worst)} by yourself.")
    button(page, "Finish").tap()
    expect(page.get_by_role("region", name="Summary")).to_be_in_viewport()


def test_a_path_that_gives_every_diamond_away_is_drawn_and_can_be_laid_again(browsers, server):
    while (duel := Duel(server, "yukatan-jack", names=NAMES)).mover.prompt["last"] in "SC":
        duel.close()
    crypt = duel.mover
    seat = duel.seats.index(crypt)
    others = sorted(crypt.prompt["suits"], key="DHSC".index)
    gift = [others.pop(0) if space in (1, 3, 5, 8) else others.pop() for space in range(1, 12)]
    crypt.act({"kind": "arrange", "suits": gift})
    duel.settle(1)
    duel.resign(seat)
    better = review_of(server, duel.state["match"])["verdicts"][1]["note"]["crypt"]["better"]
    page = browsers.open(f"{server.url}/m/{duel.state['match']}", guest=duel.guests[seat])
    page.get_by_role("link", name="See your costliest decision").click()
    expect(moment(page)).to_contain_text("1, 3, 5, 8 and 12")
    expect(page.get_by_role("button", name="On the best route")).to_have_count(5)

    button(page, "Learn from my mistakes").click()
    names = {"S": "spikes", "C": "blade", "D": "diamond", "H": "safe"}
    expect(board(page)).to_have_attribute("data-prompt", "arrange")
    for space, suit in enumerate(better, 1):
        holding = page.locator(f"[data-space][aria-label*={names[suit]}]")
        found = min(
            at for at in holding.evaluate_all("all => all.map((each) => +each.dataset.space)") if at >= space
        )
        for each in (space, found) if found != space else ():
            page.locator(f"[data-space='{each}']").click()
    button(page, "Seal the path").click()
    expect(moment(page)).to_contain_text("Yes, that is a good move.")


def test_scrubbing_deals_no_cards(browsers, matches):
    match = matches["yukatan-jack"]
    page = browsers.open(match.url, reduced_motion="no-preference")
    reach(page, 0)
    moving = page.get_by_role("slider", name="Step").evaluate(
        """async (slider, step) => {
            slider.value = step;
            slider.dispatchEvent(new Event("input", { bubbles: true }));
            for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
            const cards = [...document.querySelectorAll(".path [data-card]")];
            return cards.map((card) => card.getAnimations({ subtree: true }).length);
        }""",
        match.last - 1,
    )
    assert moving == [0] * 12


def test_a_failed_review_ends_in_a_message(browsers, match):
    page = browsers.open()
    failure = {"code": "internal", "message": ""}
    page.route(f"**{match.api}/review", lambda call: call.fulfill(status=500, json=failure))
    page.goto(match.url)
    expect(page.get_by_role("alert")).to_contain_text("could not review this match")
    button(page, "Step forward").click()
    reach(page, 1)


def test_keys_and_buttons_step_and_play_and_the_address_follows(browsers, match):
    page = browsers.open(f"{match.url}#step=99999&seat=x")
    reach(page, match.last)
    page.keyboard.press("ArrowLeft")
    reach(page, match.last - 1)
    expect(page).to_have_url(f"{match.url}#step={match.last - 1}&seat=0&cards=all")
    page.keyboard.press("Home")
    reach(page, 0)
    button(page, "Last step").click()
    button(page, "Step back").click()
    button(page, "Step back").click()
    reach(page, match.last - 2)

    button(page, "Play").click()
    reach(page, match.last)
    expect(button(page, "Play")).to_be_visible()

    button(page, "Link").click()
    expect(page.get_by_role("textbox")).to_have_value(f"{match.url}#step={match.last}&seat=0&cards=all")


def test_each_viewpoint_shows_what_that_player_saw(browsers, match):
    hands = match.replay["steps"][0]["open"]["open_hands"]
    page = browsers.open(match.url)
    far_cards = board(page).locator("[data-seat]").get_by_role("img")
    expect(far_cards).to_have_count(len(hands[1]))

    for seat, name in enumerate(NAMES):
        button(page, name).click()
        held = page.get_by_role("toolbar", name=f"{name}’s hand").locator("[data-card]")
        expect(held).to_have_count(len(hands[seat]))
        assert held.evaluate_all("all => all.map((each) => each.dataset.card)") == hands[seat]
        expect(far_cards).to_have_count(0)


def test_the_chart_leads_to_its_turning_points_and_has_a_table(browsers, match):
    page = browsers.open(match.url)
    points = page.get_by_role("list", name="Turning points").get_by_role("button")
    expect(points).to_have_count(len(match.review["turning_points"]))
    for index, swing in enumerate(match.review["swings"]):
        mistake = swing["cause"] == "mistake"
        told = {"mistake": "a mistake by {}", "luck": "luck for {}", "hidden": "{} wins the guess"}
        expect(points.nth(index)).to_contain_text(told[swing["cause"]].format(NAMES[swing["seat"]]))
        points.nth(index).click()
        reach(page, swing["version"] - mistake)

    page.get_by_role("img", name="A chart").click()
    eventually(lambda: abs(version(page) - match.last / 2) <= 1 + match.last / 100)
    page.get_by_text("The chart as a table").click()
    expect(page.locator("details[open] tbody tr")).to_have_count(match.last + 1)


def test_turning_points_in_a_row_do_not_hide_each_other_on_the_chart(browsers, match):
    page = browsers.open(device=PHONE)
    verdicts = [{**verdict, "standing": 0.5} for verdict in match.review["verdicts"]]
    review = {
        **match.review,
        "verdicts": verdicts,
        "turning_points": [*range(match.last - 4, match.last + 1)],
    }
    page.route(f"**{match.api}/review", lambda call: call.fulfill(json={"progress": 1, "review": review}))
    page.goto(match.url)
    numbers = page.get_by_role("img", name="A chart").locator("b")
    expect(numbers).to_have_count(5)
    boxes = [number.bounding_box() for number in numbers.all()]
    assert all(left["x"] + left["width"] <= right["x"] for left, right in pairwise(boxes))
    assert boxes[-1]["x"] + boxes[-1]["width"] <= PHONE["viewport"]["width"]


def test_a_host_on_localhost_shares_a_step_at_the_public_address(browsers, start_server):
    server = start_server(public_url=f"http://{PLAIN_HOST}/")
    duel = Duel(server, "strategery")
    duel.resign()
    page = browsers.open(f"{server.url}/m/{duel.state['match']}")
    button(page, "Link").click()
    assert page.get_by_role("textbox").input_value().startswith(f"http://{PLAIN_HOST}/m/")


def test_the_review_shows_its_progress_and_waits_out_a_busy_server(browsers, match):
    page = browsers.open()
    page.clock.install()
    route = f"**{match.api}/review"
    page.route(route, lambda call: call.fulfill(status=429, json={"code": "rate_limited", "message": ""}))
    page.goto(match.url)
    expect(page.get_by_text("The server is busy")).to_be_visible()

    page.route(route, lambda call: call.fulfill(json={"progress": 0.4, "review": None}))
    page.clock.fast_forward(5000)
    expect(page.get_by_text("Weighing the decisions: 40%")).to_be_visible()

    page.unroute(route)
    expect(page.get_by_role("img", name="A chart")).to_be_visible()


def test_the_record_is_downloaded_and_verifies_as_the_page_says(browsers, match, tmp_path):
    page = browsers.open(match.url)
    for secret in ("commitment", "seed"):
        expect(page.get_by_text(match.replay[secret], exact=True)).to_be_visible()
    expect(page.get_by_text("This browser did not see the start")).to_be_visible()

    with page.expect_download() as download:
        page.get_by_role("link", name="Download the record").click()
    saved = tmp_path / download.value.suggested_filename
    download.value.save_as(saved)

    assert json.loads(saved.read_text())["seed"] == match.replay["seed"]
    _, *arguments = page.get_by_text(re.compile("^facedown verify")).inner_text().split()
    assert facedown(*arguments, cwd=tmp_path).returncode == 0


def test_a_match_has_no_replay_until_it_is_over(server, browsers):
    duel = Duel(server, "strategery", names=NAMES)
    page = browsers.open(f"{server.url}/m/{duel.state['match']}")
    expect(page.get_by_role("heading", name="Still in play")).to_be_visible()
    assert_accessible(page)

    duel.resign(0)
    button(page, "Try again").click()
    button(page, "Step forward").click()
    expect(moment(page)).to_contain_text("Ben wins. Ada resigned.")
    expect(page.get_by_role("img", name="A chart")).to_be_visible()
    expect(moment(page)).not_to_contain_text("Luck")


def test_an_unknown_match_says_so(server, browsers):
    page = browsers.open(f"{server.url}/m/nosuchmatch")
    expect(page.get_by_role("heading", name="No such match")).to_be_visible()
