"""Writes a batch of changes: the row of each room, and the rows that its events call for.

This is the hot path, so SQLAlchemy only writes each statement's SQL, once, and the driver runs it.
"""

import json
import time
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from operator import itemgetter
from typing import Any

from sqlalchemy import Connection, Dialect, Insert, Text, Update, bindparam, select

from facedown.domain.events import (
    Change,
    ChatSent,
    MatchEnded,
    MatchStarted,
    RoomOpened,
    SeatTaken,
    StepPlayed,
)
from facedown.domain.models import Room
from facedown.store import snapshots
from facedown.store.errors import Conflict, Duplicate
from facedown.store.receipts import receipt_row
from facedown.store.schema import (
    chat,
    idempotency_keys,
    matches,
    participants,
    receipts,
    rooms,
    scores,
    seats,
    steps,
)

Row = dict[str, Any]

_UPDATE_ROOM = rooms.update().where(rooms.c.code == bindparam("room"), rooms.c.revision == bindparam("was"))
_ADD_ROOM = rooms.insert()
_ADD_SEAT = seats.insert()
_ADD_MATCH = matches.insert()
_ADD_PARTICIPANT = participants.insert()
_END_MATCH = matches.update().where(matches.c.id == bindparam("match"))
_ADD_STEP = steps.insert()
_COPY_STEPS = steps.insert().from_select(
    steps.c.keys(),
    select(bindparam("copy", type_=Text), *(column for column in steps.c if column.name != "match_id")).where(
        steps.c.match_id == bindparam("source"), steps.c.version < bindparam("until")
    ),
)
_ADD_SCORE = scores.insert()
_ADD_CHAT = chat.insert()
_ADD_RECEIPT = receipts.insert()
_ADD_KEY = idempotency_keys.insert()

_ORDER = (
    _UPDATE_ROOM,
    _ADD_ROOM,
    _ADD_RECEIPT,
    _ADD_KEY,
    _ADD_SEAT,
    _ADD_MATCH,
    _ADD_PARTICIPANT,
    _END_MATCH,
    _COPY_STEPS,
    _ADD_STEP,
    _ADD_SCORE,
    _ADD_CHAT,
)


@cache
def _compiled(
    statement: Insert | Update, dialect: Dialect, keys: tuple[str, ...]
) -> tuple[str, Callable[[Row], Any]]:
    """The SQL, and a function from a row to its parameters: positional ones, which sqlite3 binds faster."""
    columns = [key for key in keys if key in statement.table.c]
    compiled = statement.compile(dialect=dialect, column_keys=columns)
    return str(compiled), itemgetter(*compiled.positiontup) if compiled.positiontup else dict


def write(connection: Connection, changes: Sequence[Change]) -> None:
    """Raises Conflict if any room is no longer at the revision that its change follows, or Duplicate."""
    now = time.time()
    rows: dict[Insert | Update, list[Row]] = defaultdict(list)
    # Every server locks rooms in the same order, which avoids deadlocks.
    for change in sorted(changes, key=lambda change: change.room.code):
        for statement, row in _rows(change, now):
            rows[statement].append(row)
    cursor = connection.connection.cursor()
    for statement in _ORDER:
        if some := rows.get(statement):
            sql, parameters = _compiled(statement, connection.dialect, tuple(some[0]))
            try:
                cursor.executemany(sql, list(map(parameters, some)))
            except connection.dialect.loaded_dbapi.IntegrityError:
                if statement in (_ADD_RECEIPT, _ADD_KEY):
                    raise Duplicate from None
                raise
            if statement is _UPDATE_ROOM and cursor.rowcount != len(some):
                raise Conflict


def _rows(change: Change, now: float) -> Iterator[tuple[Insert | Update, Row]]:
    room = change.room
    if room.revision == 0:
        yield _ADD_ROOM, _fixed_columns(change, now) | _changing_columns(change, now)
    else:
        yield _UPDATE_ROOM, {"room": room.code, "was": room.revision - 1, **_changing_columns(change, now)}
    if change.receipt:
        yield _ADD_RECEIPT, receipt_row(room.code, change.receipt)
    for event in change.events:
        match event:
            case StepPlayed(match=match, step=step):
                packed = snapshots.pack(step.snapshot)
                yield _ADD_STEP, {"match_id": match.id, "at": now, **step._asdict(), "snapshot": packed}
                for score in event.scores:
                    yield _ADD_SCORE, {"match_id": match.id, **score._asdict()}
            case RoomOpened(idempotency_key=str(key)):
                host = room.seats[room.practice["seat"] if room.practice else 0]
                yield _ADD_KEY, {"player_id": host and host.player_id, "key": key, "room_code": room.code}
            case SeatTaken(seat=seat, occupant=occupant):
                held_by = {"player_id": occupant.player_id, "bot": occupant.bot}
                yield _ADD_SEAT, {"room_code": room.code, "seat": seat, **held_by}
            case MatchStarted(match=match, origins=origins):
                dealt = {"number": match.number, "rules_version": match.rules_version, "seed": match.seed}
                dealt["origins"] = json.dumps(origins) if origins else None
                yield _ADD_MATCH, {"id": match.id, "room_code": room.code, "started_at": now, **dealt}
                for participant in _participants(room):
                    yield _ADD_PARTICIPANT, {"match_id": match.id, "started_at": now, **participant}
                if origins:
                    yield (
                        _COPY_STEPS,
                        {"copy": match.id, "source": origins[-1]["match"], "until": match.version},
                    )
            case MatchEnded(match=match, result=result):
                yield _END_MATCH, {"match": match.id, "ended_at": now, **result}
            case ChatSent(line=line):
                yield _ADD_CHAT, {"room_code": room.code, "at": now, **line._asdict()}


def _participants(room: Room) -> Iterator[Row]:
    for seat, (mine, theirs) in enumerate((room.seats, room.seats[::-1])):
        if mine and theirs and mine.player_id and not room.practice:
            yield {"seat": seat, "player_id": mine.player_id, "game": room.game, "opponent": theirs.id}


def _fixed_columns(change: Change, now: float) -> Row:
    room = change.room
    return {
        "code": room.code,
        "game": room.game,
        "options": json.dumps(room.options),
        "clock_seconds": room.clock and room.clock.seconds,
        "clock_increment": room.clock and room.clock.increment,
        "pace": room.pace,
        "club_id": room.club,
        "practice": room.practice and json.dumps(room.practice),
        "first_to": room.first_to,
        "follows": room.follows and json.dumps(room.follows),
        "created_at": now,
    }


def _changing_columns(change: Change, now: float) -> Row:
    room, match = change.room, change.room.match
    return {
        "updated_at": now,
        "revision": room.revision,
        "draw_offer": room.draw_offer,
        "rematch_offer": room.rematch_offer,
        "next_room": room.next and json.dumps(room.next),
        "showing": room.showing and json.dumps(room.showing),
        "reviewing_0": room.reviewing[0],
        "reviewing_1": room.reviewing[1],
        "match_id": match and match.id,
        "version": match and match.version,
        "acts_0": match and match.acts[0],
        "acts_1": match and match.acts[1],
        "waiting_0": match and match.waiting[0],
        "waiting_1": match and match.waiting[1],
        "seen_0": match and match.seen[0],
        "seen_1": match and match.seen[1],
        "first_seen": match and match.first_seen,
        "begun": match and match.begun,
        "deadline": match and match.deadline,
        "clock_0": match and match.clocks and match.clocks[0],
        "clock_1": match and match.clocks and match.clocks[1],
        "ticked_at": match and match.ticked_at,
        "due_at": change.due_at,
    }
