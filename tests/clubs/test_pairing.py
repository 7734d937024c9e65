"""Properties of pairing and standings, over seeded tournaments."""

from collections import Counter
from dataclasses import replace
from itertools import combinations
from random import Random

import pytest

from facedown.clubs.pairing import next_round
from facedown.clubs.ratings import Rating, rated
from facedown.clubs.standings import Scoresheet
from facedown.clubs.tournaments import Tournament


def tournament(size, rounds=None, seed=0):
    return Tournament(f"T{seed}", "club", {}, rounds, tuple(f"p{number}" for number in range(size)))


def play_round(before, random):
    pairings = next_round(before)
    assert sorted(player for each in pairings for player in each.players) == sorted(before.active)
    assert any(len(each.players) == 2 for each in pairings)
    assert next_round(before) == pairings
    played = [
        each._replace(result=each.result or {"winner": random.choice([0, 1, None]), "reason": "score"})
        for each in pairings
    ]
    return replace(before, pairings=(*before.pairings, *played))


def play(state, random, between=lambda state: state):
    while not state.finished:
        state = between(play_round(state, random))
    meetings = [frozenset(each.players) for each in state.pairings if len(each.players) == 2]
    assert len(set(meetings)) == len(meetings)
    assert max(Counter(scoring_byes(state)).values(), default=0) <= 1
    return state


def scoring_byes(state):
    return [each.players[0] for each in state.pairings if len(each.players) == 1 and each.points(0)]


def seat_imbalance(state):
    seats = Counter(
        (player, seat)
        for each in state.pairings
        if each.players[1:]
        for seat, player in enumerate(each.players)
    )
    return [abs(seats[player, 0] - seats[player, 1]) for player in state.entrants]


@pytest.mark.parametrize("size", range(2, 14))
def test_all_play_all_takes_the_fewest_rounds_with_seats_balanced(size):
    state = play(tournament(size), Random(size))
    assert state.rounds_begun == size - 1 + size % 2
    assert all(frozenset(pair) in state.met for pair in combinations(state.entrants, 2))
    assert max(seat_imbalance(state)) <= 1
    assert sum(state.points().values()) == size * (size - 1) / 2


@pytest.mark.parametrize("size", range(2, 11))
def test_by_points_every_round_is_whole_up_to_the_most_that_there_can_be(size):
    for rounds in range(1, size + size % 2):
        for seed in range(2):
            state = play(tournament(size, rounds, seed), Random(seed))
            assert state.rounds_begun == rounds
            assert len(state.pairings) == rounds * ((size + 1) // 2)
            assert len(scoring_byes(state)) == rounds * (size % 2)


@pytest.mark.parametrize("seed", range(5))
def test_by_points_like_meets_like_the_last_gets_the_bye_and_seats_even_out(seed):
    random = Random(seed)
    state = play_round(tournament(31, 5, seed), random)
    points, second = state.points(), next_round(state)
    assert sum(points[each.players[0]] != points[each.players[-1]] for each in second) <= 2
    assert points[second[-1].players[0]] == 0
    imbalance = seat_imbalance(play(state, random))
    assert (max(imbalance) <= 3, sum(imbalance) / 31 < 1.4) == (True, True)


@pytest.mark.parametrize("rounds", [None, 5])
@pytest.mark.parametrize("seed", range(15))
def test_latecomers_and_leavers_break_no_rule_and_the_tournament_ends(seed, rounds):
    random = Random(seed)

    def change(state):
        if state.rounds_begun < 4 and random.random() < 0.5:
            return replace(state, entrants=(*state.entrants, f"late{state.rounds_begun}"))
        if random.random() < 0.3:
            return replace(state, withdrawn=state.withdrawn | {random.choice(state.active)})
        return state

    state = play(tournament(random.randint(4, 9), rounds, seed), random, change)
    assert rounds or all(frozenset(pair) in state.met for pair in combinations(state.active, 2))
    table = [(-row["points"], -row["tiebreak"], -row["wins"]) for row in Scoresheet(state).standings()]
    assert table == sorted(table)
    assert sum(row["points"] for row in Scoresheet(state).standings()) == len(scoring_byes(state)) + sum(
        len(each.players) == 2 for each in state.pairings
    )


@pytest.mark.parametrize("rounds", [None, 20])
def test_a_large_field_is_paired_whole_with_like_meeting_like(rounds):
    random, state = Random(0), tournament(301, rounds)
    for number in range(8):
        points, pairings = state.points(), next_round(state)
        apart = sum(abs(points[each.players[0]] - points[each.players[-1]]) for each in pairings)
        assert len(pairings) == (len(state.active) + 1) // 2
        assert rounds is None or apart <= 2 * number
        state = play_round(state, random)
        state = replace(state, entrants=(*state.entrants, f"late{number}"))
    assert len({frozenset(each.players) for each in state.pairings if each.players[1:]}) == sum(
        len(each.players) == 2 for each in state.pairings
    )


def test_a_rating_follows_the_results_and_settles():
    pair = [Rating(), Rating()]
    assert [each.shown for each in rated(pair, None)] == [1500, 1500]
    gains = []
    for _ in range(5):
        assert pair[1].provisional
        before, pair = pair, rated(pair, 1)
        gains.append(pair[1].shown - before[1].shown)
    assert gains == sorted(gains, reverse=True)
    assert pair[0].shown < 1500 < pair[1].shown
    assert not pair[1].provisional
