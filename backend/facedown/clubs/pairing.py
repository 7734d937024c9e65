"""Who meets whom in a tournament's next round. No two meet twice."""

from collections import Counter
from collections.abc import Callable, Iterator
from itertools import islice
from random import Random

from facedown.clubs.tournaments import MOST_ROUNDS, Pairing, PairingResult, Tournament

Pair = tuple[str, str]
Met = set[frozenset[str]]

# A dummy player who evens an odd field. To meet it is a bye, and no two meet twice, so nobody gets two byes.
_BYE = ""
_TRIES = 40
_LOOK_AHEAD = 4  # rounds
_NEIGHBOURS = 8
# A least-cost matching takes cubic time, so a larger field is paired greedily down to this many. Each of
# them has met fewer than half of the rest, so they can all be paired (Dirac's theorem).
_MOST_MATCHED = 2 * MOST_ROUNDS + 8


def next_round(tournament: Tournament) -> list[Pairing]:
    """Every active player is in it once. The same tournament always gives the same round."""
    active = tournament.active
    field = [*active, _BYE] if len(active) % 2 else active
    met = {pair | {_BYE} if len(pair) == 1 else pair for pair in tournament.met}
    if tournament.rounds is None:
        numbers = {player: number for number, player in enumerate(tournament.entrants)}
        pairs = [_alternate_seats(pair, numbers) for pair in _all_play_all(active, field, met)]
        with_bye = None
    else:
        found = _by_points(tournament, field, met)
        if all(_BYE in pair for pair in found):  # the one pair that has yet to meet comes before a bye
            found = _by_points(tournament, active, met)
        with_bye = next((first or second for first, second in found if _BYE in (first, second)), None)
        balance = _seat_balance(tournament)
        pairs = [(a, b) if balance[a] <= balance[b] else (b, a) for a, b in found if a and b]

    number, paired = tournament.rounds_begun + 1, {player for pair in pairs for player in pair}
    pairings = [Pairing(number, board, pair) for board, pair in enumerate(pairs, 1)]
    for player in active:
        if player not in paired:
            result: PairingResult = {"winner": 0 if player == with_bye else None, "reason": "bye"}
            pairings.append(Pairing(number, len(pairings) + 1, (player,), result=result))
    return pairings


def _all_play_all(active: list[str], field: list[str], met: Met) -> list[Pair]:
    """The circle method, which takes the fewest rounds, or a matching once players have come or gone."""
    for pairs in _circle_rounds(field):
        playing = [pair for pair in pairs if _BYE not in pair]
        if not any(frozenset(pair) in met for pair in playing):
            return playing
    first, rest = _greedily(active, met, lambda a, b: 0)
    unmet = _unmet(rest, met)
    still_to_play = Counter(player for pair in unmet for player in pair)
    return first + _matching(rest, unmet, lambda a, b: -still_to_play[a] - still_to_play[b])


def _circle_rounds(field: list[str]) -> Iterator[list[Pair]]:
    *turning, fixed = field
    for turn in range(len(turning)):
        circle = [*turning[turn:], *turning[:turn], fixed]
        yield [(circle[place], circle[-1 - place]) for place in range(len(circle) // 2)]


def _alternate_seats(pair: Pair, numbers: dict[str, int]) -> Pair:
    """Over a whole tournament, this puts each player in each seat equally often, to within one."""
    earlier, later = sorted(pair, key=numbers.__getitem__)
    return (earlier, later) if (numbers[earlier] + numbers[later]) % 2 else (later, earlier)


def _by_points(tournament: Tournament, field: list[str], met: Met) -> list[Pair]:
    assert tournament.rounds
    random = Random(f"{tournament.id}:{tournament.rounds_begun}")
    points, balance = {**tournament.points(), _BYE: -1}, _seat_balance(tournament)
    ranked = sorted(random.sample(field, len(field)), key=lambda player: -points[player])
    if not tournament.pairings:
        return list(zip(ranked[::2], ranked[1::2], strict=True))

    def cost(a: str, b: str) -> float:
        """Points come first. Then two who are owed the same seat are kept apart."""
        return 100 * (points[a] - points[b]) ** 2 + min(max(balance[a] * balance[b], 0), 4) * 5

    first, ranked = _greedily(ranked, met, cost)
    # Trying only neighbours in the ranking is many times quicker, and nearly always enough.
    best = _matching(ranked, _unmet(ranked, met, _NEIGHBOURS), cost)
    if 2 * len(best) < len(ranked):
        best = _matching(ranked, _unmet(ranked, met), cost)

    # With over half as many rounds as players, one round can leave no way to pair a later one.
    rounds_after = min(tournament.rounds, len(field) - 1) - tournament.rounds_begun - 1
    if 2 * tournament.rounds <= len(field) or not 0 < rounds_after <= _LOOK_AHEAD:
        return first + best
    pairs = best
    for tries in range(1, _TRIES):
        if 2 * len(pairs) == len(field) and _can_go_on(ranked, _after(met, pairs), rounds_after, random):
            return pairs
        noise = {pair: random.uniform(0, 50 * tries**2) for pair in _unmet(ranked, met)}
        pairs = _matching(ranked, list(noise), lambda a, b: cost(a, b) + noise[a, b])  # noqa: B023
    return best


def _greedily(field: list[str], met: Met, cost: Callable[[str, str], float]) -> tuple[list[Pair], list[str]]:
    """Pairs from the top, each with the best of the next few whom they have not met. Returns the rest too."""
    pairs, waiting = [], field[::-1]
    while len(waiting) > _MOST_MATCHED:
        player = waiting.pop()
        places = range(len(waiting) - 1, -1, -1)
        near = list(islice((at for at in places if frozenset((player, waiting[at])) not in met), _NEIGHBOURS))
        if near:
            pairs.append((player, waiting.pop(min(near, key=lambda at: cost(player, waiting[at])))))
    return pairs, waiting[::-1]


def _can_go_on(field: list[str], met: Met, rounds: int, random: Random) -> bool:
    """Whether a random search finds that many more rounds in which everyone is paired."""
    if rounds == 0:
        return True
    for _ in range(min(rounds, 3)):
        pairs = _matching(field, _unmet(field, met), lambda a, b: random.uniform(0, 1000))
        if 2 * len(pairs) < len(field):
            return False
        if _can_go_on(field, _after(met, pairs), rounds - 1, random):
            return True
    return False


def _after(met: Met, pairs: list[Pair]) -> Met:
    return met | set(map(frozenset, pairs))


def _unmet(field: list[str], met: Met, within: int | None = None) -> list[Pair]:
    pairs = [(a, b) for place, a in enumerate(field) for b in field[place + 1 :][:within]]
    return [pair for pair in pairs if frozenset(pair) not in met]


def _seat_balance(tournament: Tournament) -> Counter[str]:
    """How much more often each player has had seat 0 than seat 1."""
    pairs = [pairing.players for pairing in tournament.pairings if len(pairing.players) == 2]
    balance = Counter(first for first, _ in pairs)
    balance.subtract(second for _, second in pairs)
    return balance


def _matching(field: list[str], allowed: list[Pair], cost: Callable[[str, str], float]) -> list[Pair]:
    """As many pairs as can be, at the least cost, in the field's order."""
    import networkx  # late, since it takes half a second

    places = {player: place for place, player in enumerate(field)}
    graph = networkx.Graph()
    graph.add_weighted_edges_from((places[a], places[b], round(cost(a, b))) for a, b in allowed)
    return [(field[a], field[b]) for a, b in sorted(map(sorted, networkx.min_weight_matching(graph)))]
