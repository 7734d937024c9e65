from dataclasses import replace

from facedown.clubs.namesakes import number_namesakes
from facedown.clubs.standings import Scoresheet
from facedown.clubs.tournaments import Pairing, Tournament

# The results of the Swiss tournament in Mario Held's "Exercises in Tie-Breaking" (FIDE, 2024), by round.
# a>b is a win, a=b a draw and a!b a forfeit by b. One alone has a bye, of a whole point or (=) a half.
HELD = """
    1>9 2>10 11=3 4>12 13>5 14>6 7>15 16=8
    13=1 2>7 3>6 15>5 8>14 10>9 16>11 4= 12
    1=2 3>8 4>13 5>11 16>7 15>10 12!14 6 9=
    1>15 2>16 4=3 7=5 6>10 8>13 11!9
    1=4 3=2 5>10 6>8 11>7 14>13 16>15 9
"""


def tournament(results, rounds):
    pairings = []
    for round, line in enumerate(results.strip().splitlines(), 1):
        for board, text in enumerate(line.split(), 1):
            sign = next((each for each in ">=!#" if each in text), None)
            players = tuple(filter(None, text.split(sign)))
            reason = {None: "bye", "!": "forfeit", "#": "forfeit"}.get(sign, "score")
            result = {"winner": None if sign in ("=", "#") else 0, "reason": reason}
            pairings.append(Pairing(round, board, players, result=result))
    entrants = sorted({player for each in pairings for player in each.players}, key=int)
    return Tournament("T", "club", {}, rounds, tuple(entrants), pairings=tuple(pairings))


def column(state, name):
    rows = {row["player"]: row[name] for row in Scoresheet(state).standings()}
    return [rows[player] for player in state.entrants]


def test_buchholz_and_wins_are_those_of_fides_worked_example():
    held = tournament(HELD, 5)
    assert column(held, "points") == [3.5, 4, 3.5, 3.5, 2.5, 3, 1.5, 2.5, 1.5, 1, 2.5, 2, 1.5, 2, 2, 3.5]
    assert column(held, "tiebreak") == [
        12.5,
        13,
        15.5,
        15,
        8.5,
        12,
        14.5,
        13.5,
        9,
        13,
        13.5,
        11.5,
        14,
        11,
        12,
        12.5,
    ]
    assert column(held, "wins") == [2, 3, 2, 2, 2, 2, 1, 2, 0, 1, 1, 0, 1, 2, 2, 3]
    assert column(held, "rank")[:4] == [5, 1, 2, 3]


def test_all_play_all_goes_by_sonneborn_berger_with_forfeits_as_matches():
    state = tournament("0>1 2=3 \n 2!0 1>3 \n 0#3 1=2", None)
    assert [column(state, name) for name in ("points", "tiebreak", "wins", "rank")] == [
        [1, 1.5, 2, 0.5],
        [1.5, 1.5, 2, 1],
        [1, 1, 0, 0],
        [3, 2, 1, 4],
    ]


def test_a_tournament_that_an_earlier_release_finished_keeps_its_tie_breaks():
    state = tournament("0>1 2 \n 2>0 1", 2)
    assert column(replace(state, plain_buchholz=True), "tiebreak") == [3, 1, 1]
    assert column(state, "tiebreak") == [3, 2, 3]


def test_namesakes_are_numbered_in_the_order_of_joining_and_never_as_another_member_is_named():
    names = {"a": "Sam", "b": "Zoë", "c": "Sam (2)", "d": "sam", "e": "Zoe\u0308", "f": "Cy"}
    assert number_namesakes(names) == {"a": 1, "d": 3, "b": 1, "e": 2}
