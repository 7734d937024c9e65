"""Decides which alerts a room calls for, and what each says when its time comes."""

from collections.abc import Iterator
from typing import Any, Literal, NamedTuple

from facedown.domain import clocks
from facedown.domain.attendance import ANSWER_SECONDS, Attendance
from facedown.domain.calls import call_for
from facedown.domain.events import (
    Change,
    MatchBegan,
    MatchEnded,
    MatchSeen,
    MatchStarted,
    OfferMade,
    RoomOpened,
    SeatTaken,
    StepPlayed,
    TurnBegan,
)
from facedown.domain.models import Room, wants_rematch
from facedown.domain.names import badged
from facedown.engine.types import SEATS, UNCOUNTED, Result, Seat, other
from facedown.games import GAMES

Kind = Literal["ended", "rematch", "joined", "started", "waiting", "away", "draw", "turn", "clock"]

# These go to a player who seems to be looking too: their page may be unattended, or their link dead.
CALLS: tuple[Kind, ...] = ("joined", "started", "waiting")
_JUST_DEALT = 60  # seconds for which the deal's own alert is call enough
_CALL_AGAIN = 5 * 60  # a player who keeps coming and going calls once in this time
_AWAY_SHARE = 0.25  # of the countdown passes before its warning, so that a reload brings none

# A clock is nearly out with a fifth of its time left, within these bounds in seconds.
_WARNING_SHARE = 0.2
_SHORTEST_WARNING = 30
_LONGEST_WARNING = 12 * 60 * 60

KEEP_SECONDS = 7 * 24 * 60 * 60
_KEEP_LIVE_SECONDS = 30 * 60  # of an offer or a call at a live table, where people don't wait long


class Alert(NamedTuple):
    """A device gets at most one for each path, kind and occasion."""

    player_id: str
    path: str  # of the page that a tap opens, from the home page
    kind: str
    occasion: str  # the id of the match, prompt or challenge that it is about
    room_code: str | None = None  # if set, the room's state at sending decides the words, or drops the alert
    details: dict[str, Any] | None = None  # the payload of an alert with no room
    delay: float = 0
    due_at: float | None = None  # in play time: a warning is put off by any downtime
    lapses_at: float | None = None  # in play time, for an alert with no room
    urgent: bool = False  # likewise


class Message(NamedTuple):
    """What a device is told, and for how long that is worth delivering."""

    details: dict[str, Any]
    seconds: float = KEEP_SECONDS
    urgent: bool = False


def alerts_for(change: Change) -> list[Alert]:
    room, alerts = change.room, []
    for seat in SEATS:
        if not change.looking[seat]:
            alerts += _alerts(room, seat, set(_news(change, seat)), change.at)
        elif room.awaits_players:
            calls = _alerts(room, seat, set(_news(change, seat)) & set(CALLS), change.at)
            alerts += [alert._replace(delay=ANSWER_SECONDS) for alert in calls]
    return alerts


def on_arrival(room: Room, seat: Seat, now: float) -> list[Alert]:
    """For the opponent of a player who comes back to the table. A first visit is a change of the room."""
    if not (room.match and room.match.seen[seat] and _needs_call(room, other(seat), now)):
        return []
    return [alert._replace(delay=ANSWER_SECONDS) for alert in _alerts(room, other(seat), {"waiting"}, now)]


def on_leaving(
    room: Room, attendance: Attendance, seat: Seat, now: float, *, missed_news: bool
) -> list[Alert]:
    """For a player who has stopped looking. `missed_news`: a move or offer came while they were idle."""
    kinds: set[Kind] = {"clock"}
    if missed_news:
        kinds |= (
            {"rematch"}
            if wants_rematch(other(seat), room.rematch_offer, room.next)
            else {"ended", "draw", "turn"}
        )
    if attendance.present[other(seat)] and _needs_call(room, seat, now):
        kinds.add("waiting")
    alerts = _alerts(room, seat, kinds, now)
    if (since := attendance.away_since[seat]) is not None and room.bot_seat is None:
        due_at = since + attendance.claim_after * _AWAY_SHARE
        alerts += [
            alert._replace(occasion=f"{alert.occasion}/{since}", delay=due_at - now, due_at=due_at)
            for alert in _alerts(room, seat, {"away"}, now)
        ]
    return alerts


def message_for(alert: Alert, room: Room, attendance: Attendance, seat: Seat, now: float) -> Message | None:
    """None if the alert is outdated, or the player has no need of it."""
    match, opponent = room.match, room.seats[other(seat)]
    if not (match and opponent) or alert.occasion.partition("/")[0] != _occasions(room, seat).get(alert.kind):
        return None
    if attendance.looking[seat] and alert.kind not in CALLS:
        return None
    name, live = badged(opponent.name, opponent.declared_bot), room.pace == "live"
    details: dict[str, Any] = {"game": GAMES[room.game].name, "opponent": name}
    if opponent.bot:
        details["bot"] = opponent.bot
    if match.result and alert.kind == "ended":
        return Message(details | _outcome(match.result, seat), urgent=live)

    call, clock = call_for(room, attendance, seat, now), clocks.left(match, now)
    if alert.kind in ("waiting", "away") and not call:
        return None
    if alert.kind in (*CALLS, "away") and call and call.seconds is not None:
        return Message({**details, "seconds": round(call.seconds)}, call.seconds, urgent=live)
    if alert.kind == "clock" and clock:
        return Message({**details, "seconds": round(clock[seat])}, clock[seat], urgent=True)
    if alert.kind == "turn" and clock and match.running:
        return Message(details, clock[seat], urgent=live)
    brief = live and alert.kind in ("waiting", "draw", "rematch")
    return Message(details, _KEEP_LIVE_SECONDS if brief else KEEP_SECONDS, urgent=live)


def message_without_room(alert: Alert, now: float) -> Message | None:
    seconds = KEEP_SECONDS if alert.lapses_at is None else alert.lapses_at - now
    return Message(alert.details or {}, seconds, alert.urgent) if seconds > 0 else None


def _outcome(result: Result, seat: Seat) -> dict[str, Any]:
    nobody = "aborted" if result["reason"] in UNCOUNTED else "drawn"
    outcome = nobody if result["winner"] is None else "won" if result["winner"] == seat else "lost"
    return {"outcome": outcome, "forfeit": True} if result["reason"] == "forfeit" else {"outcome": outcome}


def _needs_call(room: Room, seat: Seat, now: float) -> bool:
    """False just after the deal's own alert, which everyone gets but a friend who joins by a link."""
    match = room.match
    assert match
    joined = seat == 1 and match.number == 1 and room.club is None
    return joined or match.seen[seat] or any(match.acts) or now > match.ticked_at + _JUST_DEALT


def _news(change: Change, seat: Seat) -> Iterator[Kind]:
    """The kinds of alert that the change may call for. Nobody is alerted to what they did themselves."""
    actor = next((event.step.seat for event in change.events if isinstance(event, StepPlayed)), None)
    opened = any(isinstance(event, RoomOpened) for event in change.events)
    joiner = next((each.seat for each in change.events if isinstance(each, SeatTaken) and not opened), None)
    for event in change.events:
        match event:
            case MatchStarted() if seat != joiner:
                yield "started" if joiner is None else "joined"
            case MatchSeen() if event.seat != seat and _needs_call(change.room, seat, change.at):
                yield "waiting"
            case TurnBegan() if event.seat == seat != joiner:
                yield "turn"
            case OfferMade():
                yield event.offer
            case MatchEnded() if seat != actor or event.result["reason"] in ("time", "forfeit"):
                yield "ended"
            case StepPlayed() | MatchBegan() if seat != joiner:
                yield "clock"


def _occasions(room: Room, seat: Seat) -> dict[str, str]:
    """The kinds of alert that hold for the seat now, most important first, each with its occasion."""
    match, opponent = room.match, room.seats[other(seat)]
    if not (match and opponent):
        return {}
    # A computer answers at once, so only its opponent's clock can bring news.
    person, live = opponent.bot is None, room.pace == "live"
    unseen = person and not match.result and not match.seen[seat]
    has_prompt = match.waiting[seat] and not match.result
    ended = match.result is not None and (person or match.result["reason"] == "time")
    prompt = match.prompt_id(seat)
    kinds: list[tuple[Kind, bool, str]] = [
        ("ended", ended, match.id),
        ("rematch", person and wants_rematch(other(seat), room.rematch_offer, room.next), match.id),
        ("joined", unseen, match.id),
        ("started", unseen, match.id),
        ("waiting", person and live and room.awaits_players, match.id),
        ("away", person and live and match.running, match.id),
        ("draw", person and room.draw_offer == other(seat), prompt),
        ("turn", person and has_prompt, prompt),
        ("clock", has_prompt and match.running and match.clocks is not None, prompt),
    ]
    return {kind: occasion for kind, holds, occasion in kinds if holds}


def _alerts(room: Room, seat: Seat, kinds: set[Kind], now: float) -> list[Alert]:
    """At most one alert to send now, and one to send when the clock is nearly out."""
    occupant = room.seats[seat]
    if not (kinds and occupant and (player_id := occupant.player_id)):
        return []
    occasions = _occasions(room, seat)
    if "waiting" in occasions:
        occasions["waiting"] += f"/{now // _CALL_AGAIN}"
    found = [
        Alert(player_id, f"r/{room.code}", kind, occasion, room.code)
        for kind, occasion in occasions.items()
        if kind in kinds
    ]
    at_once = [alert for alert in found if alert.kind != "clock"][:1]
    if at_once and at_once[0].kind == "waiting" and not (room.match and room.match.seen[seat]):
        at_once = [at_once[0]._replace(delay=ANSWER_SECONDS)]  # their page may be on its way
    return at_once + [_timed(alert, room, seat, now) for alert in found if alert.kind == "clock"]


def _timed(alert: Alert, room: Room, seat: Seat, now: float) -> Alert:
    left = room.match and clocks.left(room.match, now)
    assert room.clock and left
    warning = min(max(room.clock.seconds * _WARNING_SHARE, _SHORTEST_WARNING), _LONGEST_WARNING)
    delay = left[seat] - min(warning, left[seat] / 2)
    return alert._replace(delay=delay, due_at=now + delay)
