"""Builds what a room's sockets are sent. Only views, prompts and a game's public events go in."""

import math

from orjson import Fragment
from sqlalchemy import Connection

from facedown.domain import clocks
from facedown.domain.attendance import Attendance
from facedown.domain.encoding import encode
from facedown.domain.models import ChatLine, Match, Room
from facedown.domain.position import Position
from facedown.domain.referee import why_match_stands
from facedown.engine.chance import commitment
from facedown.engine.types import SEATS, Viewer
from facedown.protocol.occupants import named
from facedown.protocol.server_messages import ChatMessage, RoomInfo, Seated, Series
from facedown.rooms.read_marks import read_marks
from facedown.store import rooms

_MOST_MISSED = 20  # steps

# A StateMessage, put together from parts that are JSON already and that viewers share.
_STATE = b'{"type":"state","view":%s,"prompt":%s,"events":%s,%s'


def room_info(room: Room, attendance: Attendance, now: float, you: Viewer) -> RoomInfo:
    total, unbegun = attendance.total, room.awaits_players
    seats: list[Seated | None] = [
        occupant and {**named(occupant), "online": online or bool(occupant.bot)}
        for occupant, online in zip(room.seats, total.online, strict=True)
    ]
    countdowns = [attendance.countdown(seat, now) for seat in SEATS]
    to_begin = clocks.time_to_begin(room.match, now) if room.match else None
    series: Series = {"wins": list(room.tally.wins), "draws": room.tally.draws}
    if room.first_to:
        series["first_to"], series["winner"] = room.first_to, room.series_winner
    return {
        "code": room.code,
        "game": room.game,
        "options": room.options,
        "you": you,
        "seats": seats,
        "match": room.match and room.match.id,
        "offers": {"draw": room.draw_offer, "rematch": room.rematch_offer},
        "clock": room.clock and {"seconds": room.clock.seconds, "increment": room.clock.increment},
        "pace": room.pace,
        "practice": room.practice,
        "club": room.club,
        "watchers": total.watchers,
        "series": series,
        "showing": room.showing,
        "reviewing": list(room.reviewing),
        "next": room.next and {"code": room.next.code, "seat": room.next.seat},
        "next_taken": bool(room.next and room.next.taken),
        "follows": room.follows and room.follows.code,
        "commitment": room.match and commitment(room.match.seed),
        "seen": list(room.match.seen) if room.match else [False, False],
        "begun": bool(room.match and room.match.begun),
        "present": [attendance.present[seat] or seat == room.bot_seat for seat in SEATS] if unbegun else None,
        "deadline_in": None if to_begin is None else math.ceil(to_begin),
        "may_call_off": [unbegun and not why_match_stands(room, attendance, seat) for seat in SEATS],
        "claim_after": attendance.claim_after,
        # Rounded up, so that a claim sent when it runs out is never early.
        "claim_in": [None if left is None else math.ceil(left) for left in countdowns],
    }


def clocks_left(match: Match, now: float) -> list[float] | None:
    left = clocks.left(match, now)
    return [round(left[0], 3), round(left[1], 3)] if left else None


class StateMessages(dict[Viewer, bytes]):
    """One version's `state` for each viewer, built when it is first looked up."""

    def __init__(self, match: Match, position: Position, events: str, now: float) -> None:
        rest = {
            "match": match.id,
            "version": match.version,
            "result": match.result,
            "clocks": clocks_left(match, now),
            "waiting": match.waiting,
        }
        self._match = match
        self._position = position
        self._shared = events.encode(), encode(rest)[1:]

    def __missing__(self, viewer: Viewer) -> bytes:
        prompt = b"null"
        if viewer is not None and self._match.waiting[viewer] and (choices := self._position.prompts[viewer]):
            prompt = b'{"id":"%s",%s' % (self._match.prompt_id(viewer).encode(), choices[1:])
        message = self[viewer] = _STATE % (self._position.view(viewer), prompt, *self._shared)
        return message


def chat_message(room: Room, line: ChatLine) -> ChatMessage:
    occupant = room.seats[line.seat]
    assert occupant
    message: ChatMessage = {
        "type": "chat",
        "seat": line.seat,
        "name": occupant.name,
        "text": line.text,
        "number": line.revision,
    }
    return {**message, "phrase": line.phrase} if line.phrase else message


def read_history_message(connection: Connection, room: Room, viewer: Viewer) -> bytes:
    """A HistoryMessage up to this revision of the room, whatever has been stored since."""
    match = room.match
    marks = None if viewer is None else read_marks(connection, room.code, viewer, match)
    missed = []
    if match and marks and marks.version < match.version:
        for step in rooms.steps_of(connection, match.id, max(marks.version, match.version - _MOST_MISSED)):
            if step.version < match.version:
                view = step.snapshot.view_1 if viewer else step.snapshot.view_0
                missed.append({"version": step.version, "view": Fragment(view)})
    return encode(
        {
            "type": "history",
            "events": [Fragment(text) for text in rooms.events_of(connection, match)] if match else [],
            "chat": [chat_message(room, line) for line in rooms.chat_lines(connection, room)],
            "read_chat": marks.chat if marks else None,
            "missed": missed,
        }
    )
