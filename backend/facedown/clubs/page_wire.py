"""What a club's page asks for on its socket, and is sent."""

from typing import Annotated, Literal, NotRequired

from pydantic import Field
from typing_extensions import TypedDict

from facedown.clubs.standings import PlayerRound, Standing
from facedown.clubs.wire import (
    Challenge,
    ClubRoom,
    ListedTournament,
    Meeting,
    Member,
    Name,
    RatedMatch,
    Ruling,
    ShownPairing,
    TournamentState,
)
from facedown.protocol.parsing import strict


@strict
class Show(TypedDict):
    """In a `hello`: what a club's page shows."""

    rows: Annotated[int, Field(ge=1, le=2000)]  # of each list
    tournament: NotRequired[Annotated[str, Field(max_length=40)]]  # or else the latest
    round: NotRequired[int]  # or else the latest
    find: NotRequired[Annotated[str, Field(max_length=100)]]  # members whose names hold this


class PageTournament(TournamentState):
    round: int  # whose pairings are shown
    is_latest: bool
    changed_at: float
    stopped: bool
    plain_buchholz: bool
    entrant_count: int
    board_count: int
    open_count: int
    may_start: bool  # whether an organiser can start a round now
    may_add: bool  # and add a player


class PageStanding(Standing):
    rounds: list[PlayerRound]


class PageClub(TypedDict):
    id: str
    name: str
    notice: str
    meeting: Meeting | None
    member_count: int
    online_count: int
    tournament: PageTournament | None
    may_open_tournament: bool
    has_more: bool  # whether a larger `rows` would show more


class PageMine(TypedDict):
    """My own rows, wherever they come in their lists."""

    member: Member | None
    standing: PageStanding | None
    pairing: ShownPairing | None
    may_enter: bool
    names: dict[str, Name]


class SharedRows(TypedDict):
    """Tables of rows, in no order. `club` has its fields for rows."""

    club: PageClub
    names: dict[str, Name]
    members: dict[str, Member]
    challenges: dict[str, Challenge]
    playing: dict[str, ClubRoom]  # but for the round's
    results: dict[str, RatedMatch]
    tournaments: dict[str, ListedTournament]
    standings: dict[str, PageStanding]
    pairings: dict[str, ShownPairing]
    rulings: dict[str, Ruling]


class ClubRows(SharedRows):
    mine: PageMine


class ClubRowsMessage(TypedDict):
    """Changes to ClubRows, by table and key. A socket's first message has `now`, and starts from nothing."""

    type: Literal["club_rows"]
    changed: dict[str, dict[str, object]]
    removed: dict[str, list[str]]
    now: NotRequired[float]
