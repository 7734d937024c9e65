"""Puts a record into an empty database, as if its match had been played there."""

import json
from contextlib import suppress

from sqlalchemy import Engine

from facedown.domain.codes import new_match_id, new_room_code
from facedown.domain.encoding import encode
from facedown.domain.errors import Refusal
from facedown.domain.events import Change, DomainEvent, RoomOpened, SeatTaken, StepPlayed, step_events
from facedown.domain.models import Match, Occupant, Player, Room, Step
from facedown.domain.names import check_name
from facedown.domain.position import Position
from facedown.engine.record import Record, replayed, rules_of
from facedown.engine.types import SEATS
from facedown.games import RULES
from facedown.players import identity
from facedown.store.database import Database
from facedown.store.schema import matches
from facedown.store.transaction import Transaction

_LONGEST_NAME = 32


def names_in(data: bytes) -> list[str]:
    """The arena's files have them, as does the answer of `GET /api/matches/{id}`."""
    with suppress(KeyError, TypeError, ValueError, Refusal):
        first, second = json.loads(data)["names"]
        return [check_name(str(name)[-_LONGEST_NAME:], _LONGEST_NAME) for name in (first, second)]
    return [f"Seat {seat}" for seat in SEATS]


async def import_record(engine: Engine, record: Record, names: list[str]) -> str:
    """Returns the match's id. Raises Mismatch."""
    players = [Player(identity.new_id(), name) for name in names]
    change = _whole_match(record, players)
    assert change.room.match

    def store(transaction: Transaction) -> None:
        for player in players:
            identity.create(transaction, player)
        transaction.save([change])
        if (
            "practice" in record
        ):  # afterwards, or its first steps would be copied from a match that is not here
            transaction.execute(matches.update().values(origins=json.dumps(record["practice"])))

    database = Database(engine)
    try:
        await database.write(store)
    finally:
        await database.close()
    return change.room.match.id


def _whole_match(record: Record, players: list[Player]) -> Change:
    game = rules_of(record, RULES)
    versions = list(replayed(game, record))
    seats = Occupant.of_player(players[0]), Occupant.of_player(players[1])
    events: list[DomainEvent] = [RoomOpened(None), *map(SeatTaken, SEATS, seats)]
    seed, before = bytes.fromhex(record["seed"]), None
    match = Match(
        id=new_match_id(),
        number=1,
        rules_version=game.rules_version,
        seed=seed,
        version=0,
        acts=(0, 0),
        waiting=(False, False),
        clocks=None,
        ticked_at=0,
        result=None,
        seen=(True, True),
        begun=True,
    )
    for number, (version, taken) in enumerate(zip(versions, [None, *record["steps"]], strict=True)):
        position = Position.of(game, version.state)
        match = match._replace(version=number, waiting=position.waiting, result=version.result)
        seat, action = (taken["seat"], encode(taken["action"]).decode()) if taken else (None, None)
        step = Step(number, seat, action, encode(version.events).decode(), position.snapshot())
        events += step_events(before, StepPlayed(match, step, position))
        before = match
    options = game.options_type.model_validate(record["options"]).model_dump(mode="json")
    room = Room(new_room_code(), game.key, options, None, "slow", seats, match=match)
    for origin in record.get("practice", []):
        room = room._replace(
            practice={"match": origin["match"], "version": origin["version"], "seat": origin["seat"]}
        )
    return Change(room, events, 0, None)
