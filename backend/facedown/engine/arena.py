"""Plays two bots against each other, with no server."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from math import sqrt
from random import Random
from statistics import NormalDist, fmean
from typing import Any, NamedTuple, TypeVar

from pydantic import ValidationError

from facedown.engine.bots import AnyBot, Seen
from facedown.engine.chance import Chance, commitment
from facedown.engine.game import AnyGame
from facedown.engine.record import FORMAT, Record
from facedown.engine.types import SEATS, BaseOptions, Illegal, Result, Seat, first_fault, other

T = TypeVar("T")

Z_95 = NormalDist().inv_cdf(0.975)


class Turn(NamedTuple):
    """What a server would tell a seat that has a prompt, or whose match is over."""

    game: str
    options: BaseOptions
    match: str
    version: int
    seat: Seat
    answered: int  # how many prompts this seat has had before
    view: Any
    prompt: Any
    events: Sequence[Any]  # of the last step
    waiting: list[bool]
    result: Result | None = None


class Program(NamedTuple):
    """A user's own bot. It is given only what the server would send to its socket."""

    name: str
    choose: Callable[[Turn], Any]
    finished: Callable[[Turn], object] | None = None


class Peeking(NamedTuple):
    """A computer level that is shown its opponent's secrets."""

    bot: AnyBot


Contestant = AnyBot | Program | Peeking


class ProgramError(Exception):
    """A user's bot failed. The message is one line, and names the bot."""


class PlayedStep(NamedTuple):
    seat: Seat | None
    action: Any
    events: list[Any]
    state: Any


class Outcome(NamedTuple):
    """One match's result, from the first bot's side."""

    seat: Seat
    points: float  # 1 for a win, 0.5 for a draw
    scores: tuple[int, int]  # its total, then its opponent's


class Summary(NamedTuple):
    """Many matches' results, from the first bot's side."""

    matches: int
    wins: int
    draws: int
    losses: int
    share: float  # of the points
    interval: tuple[float, float]  # for the share, at 95% confidence
    scores: tuple[float, float]  # its mean total in a match, then its opponent's


def play(
    game: AnyGame,
    options: BaseOptions,
    first: Contestant,
    second: Contestant,
    *,
    matches: int,
    seed: int = 0,
    seconds: float = 1.0,
) -> Iterator[Outcome]:
    """The bots change seats after each match. `seconds` is the most that either may think at a time.

    The same `seed` gives the same matches, unless the time cuts a search short.
    """
    for number in range(matches):
        *_, last = play_steps(game, options, seated(first, second, number), f"{seed}:{number}", seconds)
        yield outcome_of(game, last.state, SEATS[number % 2])


def seated(first: T, second: T, number: int) -> tuple[T, T]:
    """By seat, in the match of that number."""
    return (second, first) if number % 2 else (first, second)


def outcome_of(game: AnyGame, state: Any, seat: Seat) -> Outcome:
    result = game.result(state)
    assert result is not None
    totals = [sum(row.points for row in game.scores(state) if row.seat == each) for each in SEATS]
    return Outcome(seat, points_of(result, seat), (totals[seat], totals[other(seat)]))


def points_of(result: Result, seat: Seat) -> float:
    return 0.5 if result["winner"] is None else float(result["winner"] == seat)


def record_of(game: AnyGame, options: BaseOptions, seed: str, steps: Sequence[PlayedStep]) -> Record:
    key = seed.encode().ljust(32, b"\0")  # as long as a record needs; HMAC pads its key so in any case
    result = game.result(steps[-1].state)
    assert result is not None
    return {
        "format": FORMAT,
        "game": game.key,
        "rules_version": game.rules_version,
        "options": options.model_dump(mode="json"),
        "seed": key.hex(),
        "commitment": commitment(key),
        "steps": [{"seat": step.seat, "action": step.action, "events": step.events} for step in steps[1:]],
        "result": result,
    }


def play_steps(
    game: AnyGame, options: BaseOptions, bots: Sequence[Contestant], seed: str, seconds: float
) -> Iterator[PlayedStep]:
    """Yields each step of one match, the deal first. `bots` is indexed by seat."""
    randoms = [Random(f"{seed}:{seat}") for seat in SEATS]
    version, answered = 0, [0, 0]
    state, happened = game.start(options, Chance(seed.encode(), version))
    events = happened
    yield PlayedStep(None, None, happened, state)
    turn = partial(Turn, game.key, options, seed)
    while game.result(state) is None:
        prompts = [game.prompt(state, seat) for seat in SEATS]
        seat = next(seat for seat in SEATS if prompts[seat])
        bot, view, prompt = bots[seat], game.view(state, seat), prompts[seat]
        if isinstance(bot, Program):
            waiting = [each is not None for each in prompts]
            action = bot.choose(turn(version, seat, answered[seat], view, prompt, happened, waiting))
        elif isinstance(bot, Peeking):
            seen = Seen(seat, options, game.playtesting.peek(state, seat), events)
            action = bot.bot.choose(seen, prompt, randoms[seat], seconds)
        else:
            action = bot.choose(Seen(seat, options, view, events), prompt, randoms[seat], seconds)
        version += 1
        answered[seat] += 1
        try:
            valid = game.action_type.validate_python(action)
            state, happened = game.apply(state, seat, valid, Chance(seed.encode(), version))
        except (ValidationError, Illegal) as error:
            if not isinstance(bot, Program):
                raise
            raise ProgramError(f"{bot.name} played {action!r}, which is illegal: {_cause(error)}") from error
        events = [*events, *happened]
        yield PlayedStep(seat, valid, happened, state)
    for seat, bot in zip(SEATS, bots, strict=True):
        if isinstance(bot, Program) and bot.finished:
            view, result = game.view(state, seat), game.result(state)
            bot.finished(turn(version, seat, answered[seat], view, None, happened, [False] * 2, result))


def _cause(error: ValidationError | Illegal) -> str:
    return str(error) if isinstance(error, Illegal) else first_fault(error, "the action")


def summarize(outcomes: Sequence[Outcome]) -> Summary:
    """Needs at least one outcome."""
    points = [outcome.points for outcome in outcomes]
    share = fmean(points)
    return Summary(
        matches=len(points),
        wins=points.count(1),
        draws=points.count(0.5),
        losses=points.count(0),
        share=share,
        interval=wilson(share, len(points)),
        scores=(fmean(each.scores[0] for each in outcomes), fmean(each.scores[1] for each in outcomes)),
    )


def wilson(share: float, matches: int) -> tuple[float, float]:
    """Wilson's score interval, which holds near 0 and 1 too. With draws it is conservative."""
    pull = Z_95**2 / matches
    middle = (share + pull / 2) / (1 + pull)
    half = sqrt(pull * share * (1 - share) + pull**2 / 4) / (1 + pull)
    return max(0.0, middle - half), min(1.0, middle + half)
