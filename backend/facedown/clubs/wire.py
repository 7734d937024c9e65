"""What is asked and told about clubs. Players are named by id, and times are Unix seconds."""

from typing import Annotated, Literal, NotRequired

from pydantic import Field
from typing_extensions import TypedDict

from facedown.clubs.tournaments import MOST_ROUNDS, PairingResult, Standing
from facedown.domain.models import Terms
from facedown.engine.types import Seat
from facedown.protocol.parsing import strict
from facedown.protocol.requests import NewTerms


@strict
class NewChallenge(NewTerms):
    opponent: NotRequired[str | None]


@strict
class NewTournament(NewTerms):
    rounds: NotRequired[Annotated[int, Field(ge=1, le=MOST_ROUNDS)] | None]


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
    ratings: list[int]  # after the match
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

    by: str
    at: float
    kind: Literal["add", "withdraw", "forfeit", "correct", "replay", "stop"]
    players: list[str]
    round: NotRequired[int]
    winner: NotRequired[Seat | None]


class ListedTournament(TypedDict):
    id: str
    terms: Terms
    planned_rounds: int | None
    created_at: float


class TournamentSummary(ListedTournament):
    rounds_begun: int
    standings: list[Standing]
    rulings: list[Ruling]
    finished: bool


class TournamentInfo(TournamentSummary):
    rounds: list[list[ShownPairing]]
    names: dict[str, str]


class ClubInfo(TypedDict):
    """`tournament` is the latest one, and `pairings` its latest round."""

    id: str
    name: str
    members: list[Member]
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


class MyClub(TypedDict):
    """A club as it concerns one member."""

    id: str
    code: str
    name: str
    challenges: list[Challenge]  # open ones that I may accept, and all of my own until they expire
    pairings: list[MyPairing]  # that have no result yet
    tournament_rooms: list[str]  # mine, while the latest tournament goes on. They take no rematch.
    entering: str | None  # the id of the latest tournament, if I could still enter it
    names: dict[str, str]  # of the players in `challenges`


class ClubsMessage(TypedDict):
    type: Literal["clubs"]
    clubs: list[MyClub]


class ClubMessage(TypedDict):
    """The first has every field of a ClubInfo. Later ones have those that have changed."""

    type: Literal["club"]
    changed: dict[str, object]
