"""What is asked and told about clubs. Players are named by id, and times are Unix seconds."""

from typing import Annotated, Literal, NotRequired

from pydantic import Field
from typing_extensions import TypedDict

from facedown.clubs.standings import Standing
from facedown.clubs.tournaments import MOST_ROUNDS, PairingResult
from facedown.domain.models import Terms
from facedown.engine.types import Seat
from facedown.protocol.parsing import strict
from facedown.protocol.requests import DAY, NewTerms


@strict
class NewChallenge(NewTerms):
    opponent: NotRequired[str | None]


BreakSeconds = Annotated[float, Field(ge=1, le=30 * DAY)]


@strict
class NewTournament(NewTerms):
    rounds: NotRequired[Annotated[int, Field(ge=1, le=MOST_ROUNDS)] | None]
    break_seconds: NotRequired[BreakSeconds | None]  # with it, each round after the first starts by itself


@strict
class NewBreak(TypedDict):
    break_seconds: BreakSeconds | None


@strict
class NewMeeting(TypedDict):
    at: Annotated[float, Field(ge=0, le=2**33)]
    place: NotRequired[str]


@strict
class NewNoticeboard(TypedDict):
    """What is left out stays as it is."""

    notice: NotRequired[str]
    meeting: NotRequired[NewMeeting | None]


class Meeting(TypedDict):
    at: float
    place: str


@strict
class Role(TypedDict):
    organiser: bool


@strict
class NewEntrant(TypedDict):
    player: str


@strict
class NewRuling(TypedDict):
    """With no `winner`, a forfeit gives nobody a point, and a correction makes a draw."""

    kind: Literal["forfeit", "correct", "replay"]
    winner: NotRequired[Seat | None]
    # The pairing as the organiser saw it. If it has changed since, the ruling is refused.
    expected: NotRequired[PairingResult | None]
    room: NotRequired[str | None]


class Created(TypedDict):
    id: str


class ShownRating(TypedDict):
    rating: int
    matches: int
    provisional: bool


class Member(TypedDict):
    id: str
    name: str
    online: bool
    organiser: bool
    declared_bot: bool
    ratings: dict[str, ShownRating]


class Challenge(TypedDict):
    id: str
    challenger: str
    opponent: str | None
    terms: Terms
    expires_at: float
    status: Literal["open", "accepted", "declined", "withdrawn"]
    room: str | None


class ClubRoom(TypedDict):
    room: str
    game: str
    players: list[str]


class RatedMatch(TypedDict):
    match: str
    game: str
    players: list[str]
    winner: Seat | None
    ruled: (
        Literal["corrected", "forfeit"] | None
    )  # if a ruling has replaced the result, which `winner` follows
    ratings: list[int]  # after the match, as it was played
    ended_at: float


class ShownPairing(TypedDict):
    board: int
    room: str | None
    match: str | None
    players: list[str]
    result: PairingResult | None
    points: list[float]
    deadline: float | None


class Ruling(TypedDict):
    """What an organiser did to a tournament."""

    number: int
    by: str
    at: float
    kind: Literal["add", "withdraw", "forfeit", "correct", "replay", "stop"]
    players: list[str]
    round: NotRequired[int]
    winner: NotRequired[Seat | None]
    can_undo: bool
    undone_by: NotRequired[str]


class ListedTournament(TypedDict):
    id: str
    terms: Terms
    planned_rounds: int | None
    created_at: float
    champions: list[str]


class TournamentState(ListedTournament):
    rounds_begun: int
    finished: bool
    break_seconds: float | None
    next_round_at: float | None  # during a break


class TournamentSummary(TournamentState):
    standings: list[Standing]
    rulings: list[Ruling]


class TournamentInfo(TournamentSummary):
    rounds: list[list[ShownPairing]]
    names: dict[str, str]
    namesakes: dict[str, int]  # the number that goes after a name that several members have had


class ClubInfo(TypedDict):
    """`tournament` is the latest one, and `pairings` its latest round."""

    id: str
    name: str
    notice: str
    meeting: Meeting | None
    members: list[Member]
    namesakes: dict[str, int]
    former: dict[str, str]  # the names of those who have left
    challenges: list[Challenge]
    playing: list[ClubRoom]
    results: list[RatedMatch]
    tournaments: list[ListedTournament]
    tournament: TournamentSummary | None
    pairings: list[ShownPairing]


class HeadToHead(TypedDict):
    opponent: str
    game: str
    wins: int
    losses: int
    draws: int


class RatingPoint(TypedDict):
    at: float
    rating: int


class MemberRecord(TypedDict):
    history: dict[str, list[RatingPoint]]  # by game, oldest first
    head_to_head: list[HeadToHead]


class MyPairing(TypedDict):
    tournament: str
    round: int
    room: str


class Break(TypedDict):
    """I am in the next round, which starts by itself."""

    kind: Literal["break"]
    round: int
    until: float


class SittingOut(TypedDict):
    """I am paired again once I enter again. A tournament that is over takes me back only `until` then."""

    kind: Literal["sitting_out"]
    tournament: str
    until: float | None


class MyClub(TypedDict):
    """A club as it concerns one member."""

    id: str
    code: str
    name: str
    challenges: list[Challenge]  # open ones that I may accept, and all of my own until they expire
    pairings: list[MyPairing]  # that have no result yet
    tournament_rooms: list[str]  # mine, while the latest tournament goes on. They take no rematch.
    entering: str | None  # the id of the latest tournament, if I could enter it, or am sitting out
    wanted: Break | SittingOut | None  # in the latest tournament, between my tables
    names: dict[str, str]  # of the players in `challenges`
    namesakes: dict[str, int]


class ClubsMessage(TypedDict):
    type: Literal["clubs"]
    clubs: list[MyClub]
    now: float  # the server's time, since a device's own may be wrong


class Name(TypedDict):
    name: str
    declared_bot: bool
    number: int | None  # among namesakes


class TableInClub(TypedDict):
    """What a club's room shows of its club."""

    name: str
    code: str | None  # for a member
    round: int | None  # of a pairing
    match: str | None
    numbers: list[int | None] | None  # if the two players have one name, their numbers in the club
    ratings: list[int] | None  # by seat, after that match if it was rated
    ratings_before: list[int] | None


class LivelyMatch(TypedDict):
    room: str
    game: str
    names: list[Name]
    quiet_for: float  # seconds


class ClubMessage(TypedDict):
    """The first has every field of a ClubInfo. Later ones have those that have changed."""

    type: Literal["club"]
    changed: dict[str, object]
