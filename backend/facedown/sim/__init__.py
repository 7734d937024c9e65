"""The games' own rules, for a bot that looks ahead. docs/bots.md has one."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from random import Random
from typing import Any, Self

import orjson
from pydantic import ValidationError

from facedown.engine.chance import Chance, new_seed
from facedown.engine.game import AnyGame
from facedown.engine.types import SEATS, BaseOptions, Illegal, Result, Seat, first_fault
from facedown.games import GAMES

__all__ = ["Illegal", "Match"]

Json = dict[str, Any]


@dataclass(frozen=True, slots=True, eq=False)
class Match:
    """One moment of a match. It never changes, and all that it gives out is a copy."""

    _game: AnyGame = field(repr=False)
    _state: Any = field(repr=False)
    _events: list[Any] = field(repr=False)
    _seed: bytes = field(repr=False)
    _version: int = 0

    @classmethod
    def deal(cls, game: str, *, options: Mapping[str, Any] | None = None, seed: int | None = None) -> Self:
        """The same seed and actions give the same match. Raises ValueError for a bad game or option."""
        rules, chosen, key = *_rules(game, options), _key(seed)
        return cls(rules, *rules.start(chosen, Chance(key, 0)), key)

    @classmethod
    def sample(
        cls,
        game: str,
        view: Mapping[str, Any],
        seat: int,
        *,
        options: Mapping[str, Any] | None = None,
        seed: int | None = None,
    ) -> Self:
        """A match that the seat can't tell from the one in its view. All that it can't see is dealt anew."""
        rules, chosen, key = *_rules(game, options), _key(seed)
        try:
            seen = rules.view_type.validate_python(view)
        except ValidationError as error:
            raise ValueError(f"That is no view of {game}: {first_fault(error, 'the view')}") from None
        match = cls(rules, rules.sample(chosen, seen, _seat(seat), Chance(key, 0)), [], key)
        if not match.waiting:
            raise ValueError("That match is over.")
        if rules.view(match._state, _seat(seat)) != seen:
            raise ValueError(f"That is not a view of seat {seat}, under those options.")
        return match

    @property
    def waiting(self) -> list[int]:
        """The seats that have a prompt, in order."""
        return [seat for seat in SEATS if self._game.prompt(self._state, seat)]

    @property
    def events(self) -> list[Json]:
        """Of the last step. A sample has none."""
        events: list[Json] = _copy(self._events)
        return events

    @property
    def result(self) -> Result | None:
        result = self._game.result(self._state)
        return result and result.copy()

    @property
    def points(self) -> list[int]:
        """A quick count of what each seat has won so far, for a search that stops before the end."""
        return self._game.points(self._state)

    def view(self, seat: int | None) -> Json:
        """None is a watcher."""
        view: Json = _copy(self._game.view(self._state, None if seat is None else _seat(seat)))
        return view

    def prompt(self, seat: int) -> Json | None:
        prompt: Json | None = _copy(self._game.prompt(self._state, _seat(seat)))
        return prompt

    def actions(self, seat: int) -> Iterator[Json]:
        """Every legal action, lazily: a set-up has tens of thousands. Of throws, only "throw for me"."""
        prompt = self._game.prompt(self._state, _seat(seat))
        return self._game.actions(prompt) if prompt else iter(())

    def random_action(self, seat: int, random: Random) -> Json:
        if not (prompt := self._game.prompt(self._state, _seat(seat))):
            raise Illegal("That seat has no prompt.")
        action: Json = self._game.random_action(prompt, random)
        return action

    def after(self, seat: int, action: Mapping[str, Any]) -> Self:
        """Raises Illegal."""
        game, version = self._game, self._version + 1
        try:
            valid = game.action_type.validate_python(action)
        except ValidationError as error:
            raise Illegal(first_fault(error, "the action")) from None
        state, events = game.apply(self._state, _seat(seat), valid, Chance(self._seed, version))
        return type(self)(game, state, events, self._seed, version)


def _rules(game: str, options: Mapping[str, Any] | None) -> tuple[AnyGame, BaseOptions]:
    if game not in GAMES:
        raise ValueError(f"There is no game {game!r}: choose one of {', '.join(GAMES)}.")
    try:
        return GAMES[game], GAMES[game].options_type.model_validate(dict(options or {}))
    except ValidationError as error:
        raise ValueError(f"The options are not {game}'s: {first_fault(error, 'they')}") from None


def _key(seed: int | None) -> bytes:
    return new_seed() if seed is None else str(seed).encode()


def _seat(seat: int) -> Seat:
    if seat not in SEATS:
        raise ValueError(f"A seat is 0 or 1, not {seat!r}.")
    return SEATS[seat]


def _copy(plain: Any) -> Any:
    return orjson.loads(orjson.dumps(plain))
