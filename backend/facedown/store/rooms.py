"""Who sits in a room, and what happened in it."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any

from sqlalchemy import Connection, bindparam, select

from facedown.domain.models import ChatLine, Match, Occupant, Room, Step
from facedown.engine.types import Result
from facedown.store import snapshots
from facedown.store.drivers import ForRooms
from facedown.store.schema import chat, matches, players, seats, steps

CHAT_LINES_SHOWN = 100

_OCCUPANTS = ForRooms(
    select(seats.c.room_code, seats.c.player_id, players.c.name, seats.c.bot, players.c.declared_bot)
    .add_columns(seats.c.erasures)
    .outerjoin_from(seats, players)
    .order_by(seats.c.seat),
    seats.c.room_code,
)
_STEPS = (
    select(*(steps.c[name] for name in Step._fields))
    .where(steps.c.match_id == bindparam("match"), steps.c.version >= bindparam("first"))
    .order_by(steps.c.version)
)
_EVENTS = (
    select(steps.c.events)
    .where(steps.c.match_id == bindparam("match"), steps.c.version <= bindparam("last"))
    .order_by(steps.c.version)
)
_EARLIER_EVENTS = (
    select(matches.c.number, steps.c.events)
    .join_from(matches, steps)
    .where(
        matches.c.room_code == bindparam("code"),
        matches.c.number.between(bindparam("first"), bindparam("last")),
    )
    .order_by(matches.c.number, steps.c.version)
)
_CHAT = (
    select(chat.c.seat, chat.c.text, chat.c.revision, chat.c.phrase)
    .where(
        chat.c.room_code == bindparam("code"), chat.c.revision.between(bindparam("first"), bindparam("last"))
    )
    .order_by(chat.c.revision.desc())
    .limit(CHAT_LINES_SHOWN)
)


def result_in(row: Any) -> Result | None:
    return {"winner": row.winner, "reason": row.reason} if row.reason else None


def match_in(row: Any) -> Match | None:
    """From a room's row, joined with its match's."""
    if row.match_id is None:
        return None
    return Match(
        id=row.match_id,
        number=row.number,
        rules_version=row.rules_version,
        seed=row.seed,
        version=row.version,
        acts=(row.acts_0, row.acts_1),
        waiting=(row.waiting_0, row.waiting_1),
        clocks=None if row.clock_0 is None else (row.clock_0, row.clock_1),
        ticked_at=row.ticked_at,
        result=result_in(row),
        seen=(row.seen_0, row.seen_1),
        begun=row.begun,
        deadline=row.deadline,
        first_seen=row.first_seen,
    )


def occupants(connection: Connection, codes: list[str]) -> dict[str, list[Occupant]]:
    seated = defaultdict(list)
    for code, *occupant in _OCCUPANTS.rows(connection, codes):
        seated[code].append(Occupant.of(*occupant))
    return seated


def step_in(row: Any) -> Step:
    return Step(row.version, row.seat, row.action, row.events, snapshots.unpack(row.snapshot))


def steps_of(connection: Connection, match_id: str, first: int = 0) -> list[Step]:
    return [step_in(row) for row in connection.execute(_STEPS, {"match": match_id, "first": first})]


def events_of(connection: Connection, match: Match) -> Sequence[str]:
    """Each version's game events, as JSON."""
    return connection.scalars(_EVENTS, {"match": match.id, "last": match.version}).all()


def earlier_events(connection: Connection, code: str, match: Match, count: int) -> list[list[str]]:
    """As `events_of`, for each of the room's last `count` matches before this one, oldest first."""
    by_match = defaultdict(list)
    numbers = {"first": match.number - count, "last": match.number - 1}
    for number, events in connection.execute(_EARLIER_EVENTS, {"code": code, **numbers}):
        by_match[number].append(events)
    return list(by_match.values())


def chat_lines(connection: Connection, room: Room, first: int = 0) -> list[ChatLine]:
    rows = connection.execute(_CHAT, {"code": room.code, "first": first, "last": room.revision}).all()
    return [ChatLine(*row) for row in reversed(rows)]
