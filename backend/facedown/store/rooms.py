"""Reads a room, and what happened in it."""

import json
from typing import Any, NamedTuple

from sqlalchemy import Connection, bindparam, select

from facedown.engine.terms import Result
from facedown.store.snapshot import Snapshot
from facedown.store.tables import chat, matches, players, rooms, seats, steps
from facedown.store.values import ChatLine, Match, Occupant, Room, Step, TimeControl

CHAT_LINES_SHOWN = 100

_ROOM = select(rooms).where(rooms.c.code == bindparam("code"))
_OCCUPANTS = (
    select(seats.c.player_id, players.c.name, seats.c.bot)
    .outerjoin_from(seats, players)
    .where(seats.c.room_code == bindparam("code"))
    .order_by(seats.c.seat)
)
_MATCHES = select(matches).where(matches.c.room_code == bindparam("code")).order_by(matches.c.number)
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
_CHAT = (
    select(chat.c.seat, chat.c.text)
    .where(
        chat.c.room_code == bindparam("code"), chat.c.revision.between(bindparam("first"), bindparam("last"))
    )
    .order_by(chat.c.revision.desc())
    .limit(CHAT_LINES_SHOWN)
)


class News(NamedTuple):
    room: Room
    steps: list[Step]
    chat: list[ChatLine]


def news(connection: Connection, code: str, known: Room | None) -> News | None:
    """The room, with the steps and chat that came after `known`. With none known, its latest step."""
    room = load(connection, code)
    if room is None:
        return None
    if known and known.revision == room.revision:
        return News(room, [], [])
    lines = chat_lines(connection, room, known.revision + 1) if known else []
    if room.match is None:
        return News(room, [], lines)
    if known is None:
        first = room.match.version
    else:
        first = known.match.version + 1 if known.match and known.match.id == room.match.id else 0
    return News(room, steps_of(connection, room.match.id, first), lines)


def load(connection: Connection, code: str) -> Room | None:
    row = connection.execute(_ROOM, {"code": code}).first()
    if row is None:
        return None
    host, *guest = occupants(connection, code)
    played = connection.execute(_MATCHES, {"code": code}).all()
    return Room(
        code=code,
        game=row.game,
        options=json.loads(row.options),
        clock=row.clock_seconds and TimeControl(row.clock_seconds, row.clock_increment),
        pace=row.pace,
        seats=(host, guest[0] if guest else None),
        revision=row.revision,
        match=_match(row, played[-1]) if played else None,
        draw_offer=row.draw_offer,
        rematch_offer=row.rematch_offer,
        winners=tuple(match.winner for match in played if match.reason),
    )


def _match(room: Any, match: Any) -> Match:
    return Match(
        id=match.id,
        number=match.number,
        rules_version=match.rules_version,
        seed=match.seed,
        version=room.version,
        acts=(room.acts_0, room.acts_1),
        waiting=(room.waiting_0, room.waiting_1),
        clocks=None if room.clock_0 is None else (room.clock_0, room.clock_1),
        ticked_at=room.ticked_at,
        result=result_in(match),
    )


def result_in(row: Any) -> Result | None:
    return {"winner": row.winner, "reason": row.reason} if row.reason else None


def occupants(connection: Connection, code: str) -> list[Occupant]:
    return [Occupant.of(*row) for row in connection.execute(_OCCUPANTS, {"code": code})]


def steps_of(connection: Connection, match_id: str, first: int = 0) -> list[Step]:
    rows = connection.execute(_STEPS, {"match": match_id, "first": first})
    return [
        Step(row.version, row.seat, row.action, row.events, Snapshot.unpack(row.snapshot)) for row in rows
    ]


def events_of(connection: Connection, match: Match | None) -> list[list[Any]]:
    """By version."""
    if match is None:
        return []
    texts = connection.scalars(_EVENTS, {"match": match.id, "last": match.version})
    return [json.loads(text) for text in texts]


def chat_lines(connection: Connection, room: Room, first: int = 0) -> list[ChatLine]:
    rows = connection.execute(_CHAT, {"code": room.code, "first": first, "last": room.revision}).all()
    return [ChatLine(*row) for row in reversed(rows)]
