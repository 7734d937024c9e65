import pytest
from playwright.sync_api import expect

from tests.e2e.games.yukatan_jack.driver import line
from tests.e2e.games.yukatan_jack.positions import MOVING, record
from tests.e2e.support.gestures import drag, middle
from tests.support.browser import DESKTOP, PHONE, button, version


@pytest.mark.parametrize(("device", "how"), [(DESKTOP, "mouse"), (PHONE, "finger")], ids=["mouse", "finger"])
def test_pulling_back_and_letting_go_throws_the_opposite_way(start_match, device, how):
    match = start_match()
    match.step_on("C")
    page = match.open(match.crypt, device)
    x, y = middle(page.locator("[data-range]"))
    drag(page, (x, y), (x + 60, y), how)
    expect(line(page)).to_contain_text("Pull back, away from Jack")

    drag(page, (x, y), (x - 173, y + 100), how)
    thrown = match.catch_up()[0]
    assert (thrown["aim"], thrown["assisted"]) == ({"angle": 30, "power": 1}, False)


def test_a_swipe_far_from_the_sling_throws_nothing_and_a_short_pull_on_it_throws(start_match):
    match = start_match()
    match.step_on("C")
    page = match.open(match.crypt, PHONE)
    x, y = middle(page.locator("[data-range]"))
    drag(page, (x + 80, y), (x + 58, y), "finger")
    drag(page, (x + 80, y), (x + 75, y + 90), "finger")
    drag(page, (385, y), (280, y + 30), "finger")  # the phone's own gesture

    x, y = middle(page.locator("[data-sling]"))
    drag(page, (x + 40, y), (x + 10, y + 30), "finger")
    assert match.catch_up()[0]["aim"]["angle"] == 45


def test_a_scroll_that_starts_on_the_practice_range_scrolls(start_match):
    page = start_match().open(None, PHONE)
    button(page, "Rules").tap()
    button(page, "Practise with the card").tap()
    field = page.locator("[data-range]")
    field.evaluate("field => field.scrollIntoView({block: 'center'})")
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    x, y = middle(field)
    x += field.bounding_box()["width"] / 4  # clear of the sling, where any drag is a pull
    drag(page, (x, y), (x - 8, y + 120), "finger")
    page.wait_for_function(
        "([field, y]) => field.getBoundingClientRect().y + field.clientHeight / 2 > y + 40",
        arg=[field.element_handle(), y],
    )
    assert not [url for url in requests if url.endswith("/practice")]


@pytest.mark.parametrize(("boulder", "role"), [(False, "jack"), (True, "crypt")], ids=["card", "boulder"])
def test_either_player_sees_the_frames_of_the_server(start_match, boulder, role):
    match = start_match(boulder=boulder)
    match.step_on("C")
    page = match.open(getattr(match, role), **MOVING)
    read = (
        "[attribute('[data-trail]', 'points'), attribute('[data-figure]', 'transform'), text('.status h2')]"
    )
    recording = record(page, read)
    if role == "crypt":
        button(page, "Throw for me").click()
    else:
        match.duel.mover.act({"kind": "throw", "aim": None})
    thrown = match.catch_up()[0]

    trail = " ".join(f"{x},{y}" for x, y, *_ in thrown["frames"])
    pawn = "translate({} {}) rotate({})".format(*thrown["frames"][-1][3:])
    verdict = "Toppled!" if thrown["killed"] else "Missed!" if thrown["hit"] is None else "Still standing!"
    shots = [read for read in recording() if read[0]]
    assert all(trail.startswith(points) for points, _, _ in shots)
    assert shots[0][0] != trail
    assert shots[-1] == [trail, pawn, verdict]
    assert all(points == trail for points, _, title in shots if title == verdict)


def test_the_practice_range_is_open_before_it_matters_and_changes_nothing(start_match):
    match = start_match()
    page = match.open(match.jack)
    button(page, "Practise the throw").click()
    with page.expect_response(lambda answer: "action" in (answer.request.post_data or "")) as answer:
        button(page, "Throw for me").click()
    [thrown] = answer.value.json()["events"]
    expect(page.get_by_text(f"Toppled {int(thrown['killed'])} of 1")).to_be_visible()
    assert version(page) == 0


def test_the_rules_have_a_practice_range_for_each_missile(start_match):
    page = start_match().open(None)
    button(page, "Rules").click()
    expect(page.get_by_role("dialog")).to_contain_text("Spoiled Flush Games")
    for missile in ("card", "boulder"):
        button(page, f"Practise with the {missile}").click()
        with page.expect_response(lambda answer: "action" in (answer.request.post_data or "")) as answer:
            button(page, "Throw").click()
        assert answer.value.json()["events"][0]["missile"] == missile
        expect(page.get_by_text(" of 1")).to_be_visible()


def test_on_a_small_phone_practise_shows_beside_the_hint_and_its_aim_outlasts_a_reload(start_match):
    match = start_match()
    match.step_on("C")
    page = match.open(match.crypt, {**PHONE, "viewport": {"width": 360, "height": 640}})
    expect(page.get_by_role("note")).to_be_visible()
    expect(page.get_by_role("slider", name="Power")).to_have_value("0.88")
    button(page, "Practise").tap()
    page.get_by_role("dialog").get_by_role("slider", name="Angle").fill("16")
    page.reload()
    expect(page.get_by_role("slider", name="Angle")).to_have_value("16")
