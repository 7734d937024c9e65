from facedown.engine.judging import summarize


def summary(*rows, cut_short=False, first=0):
    """A row is a step's mover, loss, luck and gain."""
    verdicts = [
        {
            "standing": 0.5,
            "loss": loss,
            "luck": luck,
            "parts": {"chance": luck, "hidden": 0, "rest": 0},
            "gain": gain,
            "note": None,
        }
        for _, loss, luck, gain in rows
    ]
    return summarize(verdicts, [row[0] for row in rows], cut_short=cut_short, first=first)


MATCH = [
    (None, 0, 0.1, 0),
    (0, 0.06, 0, 0),
    (1, 0, 0.01, 0.2),
    (0, 0.3, 0.4, 0),
    (1, 0.02, -0.25, 0),
    (0, 0.004, 0, 0),
    (1, 0, 0, 0.1),
]


def test_each_seat_gets_its_best_and_worst_decisions_and_its_totals():
    assert summary(*MATCH)["seats"] == [
        {
            "best": None,
            "worst": [3, 1],
            "loss": 0.364,
            "luck": 0.26,
            "parts": {"chance": 0.26, "hidden": 0, "rest": 0},
        },
        {
            "best": 2,
            "worst": [4],
            "loss": 0.02,
            "luck": -0.26,
            "parts": {"chance": -0.26, "hidden": 0, "rest": 0},
        },
    ]


def test_a_turning_point_names_who_erred_or_who_was_lucky():
    review = summary(*MATCH)
    assert [tuple(swing.values()) for swing in review["swings"]] == [
        (0, "luck", 0, 0.1),
        (1, "mistake", 0, 0.06),
        (3, "mistake", 0, 0.3),
        (4, "luck", 1, 0.25),
    ]
    assert review["turning_points"] == [0, 1, 3, 4]


def test_great_luck_does_not_crowd_out_a_mistake():
    review = summary(*[(0, 0, 0.5, 0), (1, 0, -0.5, 0)] * 5, (1, 0.05, 0, 0))
    assert [swing["cause"] for swing in review["swings"]] == ["luck"] * 3 + ["mistake"]


def test_a_resignation_is_neither_luck_nor_a_turning_point():
    resigned, played = summary(*MATCH, (0, 0, -0.6, 0), cut_short=True), summary(*MATCH)
    assert {**resigned, "verdicts": resigned["verdicts"][:-1]} == played


def test_only_chance_is_luck_and_the_reviews_own_error_is_no_turning_point():
    verdicts = [
        {
            "standing": 0.5,
            "loss": 0,
            "luck": 0.3,
            "parts": {"chance": 0, "hidden": 0, "rest": 0, part: 0.3},
            "gain": 0,
        }
        for part in ("chance", "hidden", "rest")
    ]
    swings = summarize(verdicts, [0, 0, 0], cut_short=False)["swings"]
    assert [(swing["version"], swing["cause"]) for swing in swings] == [(0, "luck"), (1, "hidden")]


def test_a_practice_match_names_only_its_own_steps():
    review = summary(*MATCH, first=3)
    assert (review["seats"][0]["worst"], review["seats"][1]["best"], review["turning_points"]) == (
        [3],
        6,
        [3, 4],
    )
