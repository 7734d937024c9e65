import pytest

JACK, STRATEGERY = "/api/games/yukatan-jack/lesson", "/api/games/strategery/lesson"


def play_answers(server, path):
    """By exercise: its start, and the steps of its answer."""
    played = {}
    for each in server.http.get(path).json()["exercises"]:
        tried = server.http.post(path, json={"exercise": each["key"], "action": each["answer"]}).json()
        played[each["key"]] = each["start"], tried["steps"]
    return played


@pytest.mark.parametrize(
    ("path", "keys"),
    [
        (JACK, ["diamond", "traps", "route", "collect", "exit"]),
        (JACK, ["bluff", "throw"]),
        (STRATEGERY, ["values", "place"]),
        (STRATEGERY, ["lift", "slay"]),
    ],
)
def test_an_exercise_starts_where_the_one_before_it_ended(server, path, keys):
    played = play_answers(server, path)
    assert [played[key][1][-1]["view"] for key in keys[:-1]] == [played[key][0]["view"] for key in keys[1:]]


def test_the_learner_sees_only_what_jack_would_and_scores_three(server):
    played = play_answers(server, JACK)
    assert [space["suit"] for space in played["diamond"][0]["view"]["path"]] == [None, "S", "D", *[None] * 9]
    assert played["exit"][1][-1]["view"]["runs"][-1]["score"] == 3


@pytest.mark.parametrize("key", ["ace", "jack", "two", "three", "slay"])
def test_taking_the_last_piece_wins_as_the_lesson_says(server, key):
    ended = play_answers(server, STRATEGERY)[key][1][-1]["events"][-1]
    assert ended == {"kind": "ended", "winner": 0, "reason": "eliminated"}


@pytest.mark.parametrize(
    ("path", "exercise", "action", "code", "cause"),
    [
        ("/api/games/chess/lesson", "ace", {}, "not_found", "no lesson"),
        (JACK, "ace", {}, "not_found", "no exercise"),
        (JACK, "diamond", {"kind": "move"}, "invalid", "steps"),
        (JACK, "traps", {"kind": "move", "steps": 3}, "illegal", "You have left: 1, 2, 2, 4"),
    ],
)
def test_a_bad_try_is_refused_with_its_cause(server, path, exercise, action, code, cause):
    problem = server.http.post(path, json={"exercise": exercise, "action": action}).json()
    assert problem["code"] == code
    assert cause in problem["message"]


def test_the_page_is_served_at_a_lessons_address(server):
    assert "Learn Strategery" in server.http.get("/learn/strategery").text
    assert server.http.get("/learn/chess").status_code == 404


def test_tries_are_limited_and_store_nothing(start_server):
    server = start_server(rate_limits="on", practice_per_minute=2)
    body = {"exercise": "diamond", "action": {"kind": "move", "steps": 3}}
    assert [server.http.post(JACK, json=body).status_code for _ in range(3)] == [200, 200, 429]
    assert not server.query("select * from players")
    assert not server.query("select * from rooms")
