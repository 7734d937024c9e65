"""Decides which alerts a room calls for, and what each says when its time comes."""

from collections.abc import Iterator
from typing import Any, Literal, NamedTuple

from facedown.domain import clocks
from facedown.domain.events import (
    Change,
    MatchEnded,
    MatchSeen,
    MatchStarted,
    OfferMade,
    RoomOpened,
    SeatTaken,
    StepPlayed,
    TurnBegan,
)
from facedown.domain.models import Room
from facedown.domain.names import badged
from facedown.engine.types import SEATS, Seat, other
from facedown.games import GAMES

Kind = Literal["ended", "rematch", "joined", "started", "draw", "turn", "clock"]

# A clock is nearly out with a fifth of its time left, within these bounds in seconds.
_WARNING_SHARE = 0.2
_SHORTEST_WARNING = 30
_LONGEST_WARNING = 12 * 60 * 60

KEEP_SECONDS = 7 * 24 * 60 * 60


class Alert(NamedTuple):
    """For a player who is not looking. A device gets at most one for each path, kind and occasion."""

    player_id: str
    path: str  # of the page that a tap opens, from the home page
    kind: str
    occasion: str  # the id of the match, prompt or challenge that it is about
    room_code: str | None = None  # if set, the room's state at sending decides the words, or drops the alert
    details: dict[str, Any] | None = None  # the payload of an alert with no room
    delay: float = 0
    due_at: float | None = None  # in play time: a clock's warning is put off by any downtime


class Message(NamedTuple):
    """What a device is told, and for how long that is worth delivering."""

    details: dict[str, Any]
    seconds: float = KEEP_SECONDS
    urgent: bool = False


def alerts_for(change: Change) -> list[Alert]:
    """For the seats that are not looking."""
    return [
        alert
        for seat in SEATS
        if not change.looking[seat]
        for alert in _alerts(change.room, seat, set(_news(change, seat)), change.at)
    ]


def on_leaving(room: Room, seat: Seat, now: float, *, missed_news: bool) -> list[Alert]:
    """For a player who has stopped looking. `missed_news`: a move or offer came while they were idle."""
    kinds: set[Kind] = {"clock"}
    if missed_news:
        kinds |= {"rematch"} if room.rematch_offer == other(seat) else {"ended", "draw", "turn"}
    return _alerts(room, seat, kinds, now)


def message_for(alert: Alert, room: Room, seat: Seat, now: float) -> Message | None:
    """None if the alert is outdated."""
    match, opponent = room.match, room.seats[other(seat)]
    if not (match and opponent) or alert.occasion != _occasions(room, seat).get(alert.kind):
        return None
    name = badged(opponent.name, opponent.declared_bot)
    details: dict[str, Any] = {"game": GAMES[room.game].name, "opponent": name}
    if opponent.bot:
        details["bot"] = opponent.bot
    if alert.kind == "clock" and (left := clocks.left(match, now)):
        return Message({**details, "seconds": round(left[seat])}, left[seat], urgent=True)
    if alert.kind == "ended" and (result := match.result):
        outcome = "drawn" if result["winner"] is None else "won" if result["winner"] == seat else "lost"
        details["outcome"] = "aborted" if result["reason"] == "aborted" else outcome
    return Message(details, urgent=room.pace == "live")


def _news(change: Change, seat: Seat) -> Iterator[Kind]:
    """The kinds of alert that the change may call for. Nobody is alerted to what they did themselves."""
    actor = next((event.step.seat for event in change.events if isinstance(event, StepPlayed)), None)
    opened = any(isinstance(event, RoomOpened) for event in change.events)
    joiner = next((each.seat for each in change.events if isinstance(each, SeatTaken) and not opened), None)
    if seat == joiner:
        return
    for event in change.events:
        match event:
            case MatchStarted():
                yield "started" if joiner is None else "joined"
            case TurnBegan() if event.seat == seat:
                yield "turn"
            case OfferMade():
                yield event.offer
            case MatchEnded() if seat != actor or event.result["reason"] == "time":
                yield "ended"
            case StepPlayed() | MatchSeen():
                yield "clock"


def _occasions(room: Room, seat: Seat) -> dict[str, str]:
    """The kinds of alert that hold for the seat now, most important first, each with its occasion."""
    match, opponent = room.match, room.seats[other(seat)]
    if not (match and opponent):
        return {}
    # A computer answers at once, so only its opponent's clock can bring news.
    person = opponent.bot is None
    unbegun = person and not match.result and not match.acts[seat]
    waiting = match.waiting[seat] and not match.result
    ended = match.result is not None and (person or match.result["reason"] == "time")
    prompt = match.prompt_id(seat)
    kinds: list[tuple[Kind, bool, str]] = [
        ("ended", ended, match.id),
        ("rematch", person and room.rematch_offer == other(seat), match.id),
        ("joined", unbegun, match.id),
        ("started", unbegun, match.id),
        ("draw", person and room.draw_offer == other(seat), prompt),
        ("turn", person and waiting, prompt),
        ("clock", waiting and match.running and match.clocks is not None, prompt),
    ]
    return {kind: occasion for kind, holds, occasion in kinds if holds}


def _alerts(room: Room, seat: Seat, kinds: set[Kind], now: float) -> list[Alert]:
    """At most one alert to send now, and one to send when the clock is nearly out."""
    occupant = room.seats[seat]
    if not (kinds and occupant and (player_id := occupant.player_id)):
        return []
    found = [
        Alert(player_id, f"r/{room.code}", kind, occasion, room.code)
        for kind, occasion in _occasions(room, seat).items()
        if kind in kinds
    ]
    at_once = [alert for alert in found if alert.kind != "clock"][:1]
    return at_once + [_timed(alert, room, seat, now) for alert in found if alert.kind == "clock"]


def _timed(alert: Alert, room: Room, seat: Seat, now: float) -> Alert:
    left = room.match and clocks.left(room.match, now)
    assert room.clock and left
    warning = min(max(room.clock.seconds * _WARNING_SHARE, _SHORTEST_WARNING), _LONGEST_WARNING)
    delay = left[seat] - min(warning, left[seat] / 2)
    return alert._replace(delay=delay, due_at=now + delay)
