"""All that Strategery sends and accepts."""

from typing import Annotated, Literal, NotRequired

from pydantic import ConfigDict, Field, StringConstraints, ValidationInfo, field_validator, with_config
from pydantic_core import PydanticCustomError
from typing_extensions import TypedDict

from facedown.engine.cards import Card
from facedown.engine.ending import Ended
from facedown.engine.habits import Rate
from facedown.engine.types import BaseOptions, Seat

Square = Annotated[str, StringConstraints(pattern=r"^[a-e][1-4]$")]
Phase = Literal["setup", "move", "place", "over"]
Outcome = Literal["wins", "loses", "both"]  # for the attacker
Rule = Literal["strikes", "ace_defends", "slays", "higher", "equal"]
HandSize = Annotated[int, Field(ge=5, le=26, strict=True)]

LARGEST_EVEN_HAND = 20  # beyond it, the two bands would tell much of what is in the pile

_strict = with_config(ConfigDict(strict=True))


class Options(BaseOptions):
    hand_size: int = Field(
        default=10, ge=5, le=26, title="Hand size", description="How many cards each player is dealt."
    )
    hand_sizes: Annotated[tuple[HandSize, HandSize], Field(strict=False)] | None = Field(
        default=None,
        examples=[[5, 26]],
        description="A house rule: each seat's own number of cards, in place of `hand_size`.",
    )
    even_hands: bool = Field(
        default=False, examples=[True], description="A house rule: both hands are of about average strength."
    )

    @field_validator("even_hands")
    @classmethod
    def _check_even_hands(cls, even: bool, info: ValidationInfo) -> bool:
        if even and info.data.get("hand_sizes"):
            raise PydanticCustomError("even_hands", "Even hands can't go with hand_sizes")
        if even and info.data.get("hand_size", 0) > LARGEST_EVEN_HAND:
            raise PydanticCustomError("even_hands", f"An even hand has at most {LARGEST_EVEN_HAND} cards")
        return even

    @property
    def sizes(self) -> tuple[int, int]:
        return self.hand_sizes or (self.hand_size, self.hand_size)

    @property
    def has_head_start(self) -> bool:
        return self.hand_sizes is not None


Route = TypedDict("Route", {"from": Square, "to": Square})


class Three(TypedDict):
    """A 3 on a piece. `owner` placed it, and need not own the piece."""

    owner: Seat
    card: Card


class Piece(TypedDict):
    """A face-up piece. `value` includes its 3s."""

    owner: Seat
    card: Card
    threes: list[Three]
    value: int


class ShownPiece(TypedDict):
    """A piece as a viewer sees it: `card` and `value` are null while it is face down."""

    owner: Seat
    card: Card | None
    threes: list[Three]
    value: int | None


class LastMove(Route):
    """The latest move. `outcome` is null unless it attacked; `placed` is where a card went after it."""

    seat: Seat
    outcome: Outcome | None
    placed: Square | None


class View(TypedDict):
    """`turn` is null in set-up and at the end. `hand` is sorted, and null for a watcher.

    `in_play` counts each seat's cards on the board, of five. The match is drawn when `quiet` reaches
    `quiet_limit`. Only a replay with every card up has `open_hands`.
    """

    phase: Phase
    turn: Seat | None
    board: dict[str, ShownPiece]
    hand: list[Card] | None
    hands: list[int]
    pile: int
    fallen: list[Card]
    quiet: int
    quiet_limit: int
    in_play: list[int]
    last: LastMove | None
    open_hands: NotRequired[list[list[Card]]]


class Move(Route):
    """A legal move. An attack has its `outcome` for the attacker, and the `rule` that decides it."""

    outcome: Outcome | None
    rule: NotRequired[Rule]


class SetupPrompt(TypedDict):
    """Lay five of `cards` on your home row."""

    kind: Literal["setup"]
    cards: list[Card]


class MovePrompt(TypedDict):
    """Make one of `moves`."""

    kind: Literal["move"]
    moves: list[Move]


class PlacePrompt(TypedDict):
    """Place a card on one of its squares, or pass."""

    kind: Literal["place"]
    places: dict[str, list[Square]]


Prompt = Annotated[SetupPrompt | MovePrompt | PlacePrompt, Field(discriminator="kind")]


@_strict
class SetupAction(TypedDict):
    """`cards` go on files a to e, whichever seat lays them."""

    kind: Literal["setup"]
    cards: Annotated[list[Card], Field(min_length=5, max_length=5)]


@_strict
class MoveAction(Route):
    kind: Literal["move"]


@_strict
class PlaceAction(TypedDict):
    kind: Literal["place"]
    card: Card
    square: Square


@_strict
class PassAction(TypedDict):
    """Ends the turn without placing."""

    kind: Literal["pass"]


TurnAction = Annotated[MoveAction | PlaceAction | PassAction, Field(discriminator="kind")]
Action = Annotated[SetupAction | MoveAction | PlaceAction | PassAction, Field(discriminator="kind")]


class Dealt(TypedDict):
    """Each seat was dealt `hand_size` cards, unless `hand_sizes` says otherwise."""

    kind: Literal["dealt"]
    hand_size: int
    hand_sizes: NotRequired[list[int]]


class Laid(TypedDict):
    """A seat laid its row, face down."""

    kind: Literal["laid"]
    seat: Seat


class Revealed(TypedDict):
    """Both `rows` (files a to e) turned face up, and `first` was drawn to move first."""

    kind: Literal["revealed"]
    rows: list[list[Card]]
    first: Seat


class Moved(Route):
    """A piece moved to an empty square."""

    kind: Literal["moved"]
    seat: Seat
    piece: Piece


class Attacked(Route):
    """An attack, with both pieces as they stood. If `drew`, the attacker took a card from the pile."""

    kind: Literal["attacked"]
    seat: Seat
    attacker: Piece
    defender: Piece
    outcome: Outcome
    rule: Rule
    drew: bool


class Placed(TypedDict):
    """`card` went on `square`, where `piece` now stands: the card itself, or the piece under a 3."""

    kind: Literal["placed"]
    seat: Seat
    card: Card
    square: Square
    piece: Piece


class Passed(TypedDict):
    """A seat chose not to place a card."""

    kind: Literal["passed"]
    seat: Seat


Event = Annotated[
    Dealt | Laid | Revealed | Moved | Attacked | Placed | Passed | Ended, Field(discriminator="kind")
]


class CardOn(TypedDict):
    """A piece, by its card and its square."""

    card: Card
    square: Square


class WhyAttack(TypedDict):
    """`wins`: the better move takes `piece`, the opponent's last. `captures`: it takes `piece`.

    `attack_fails`: the move played attacked `piece`, and lost.
    """

    kind: Literal["wins", "captures", "attack_fails"]
    piece: CardOn


class WhyExposes(TypedDict):
    """The action played left the mover's `piece` to be taken by `to`. Squares are as after that action."""

    kind: Literal["exposes"]
    piece: CardOn
    to: CardOn


class WhyThreatens(TypedDict):
    """After the better action, the piece on its square could take any of `pieces`."""

    kind: Literal["threatens"]
    pieces: list[CardOn]


class WhyOther(TypedDict):
    """`keeps_card`: a pass beats the placing played. `uses_card`: a placing beats the pass played.

    `outlook`: nothing on the board shows it yet, but the next few turns go better.
    `first_turns`: the better row does better in the first exchanges.
    """

    kind: Literal["keeps_card", "uses_card", "outlook", "first_turns"]


Why = Annotated[WhyAttack | WhyExposes | WhyThreatens | WhyOther, Field(discriminator="kind")]


class Note(TypedDict):
    """What the mover should have played on what they knew, on the board as it stood before the step.

    `card` is the piece that `better` moves or the card that it places, and null for a pass or a row.
    `good` has the moves or placings that are about as good, `better` among them.
    """

    better: Action
    card: Card | None
    why: Why
    good: list[Action]


RowCard = Literal["highest", "Q", "J", "A", "2"]


class RowPlaces(TypedDict):
    """How often such a `card` stood on each of `files` a to e, of the rows that had one."""

    card: RowCard
    files: list[Rate]


class Habits(TypedDict):
    """`trades`: of the turns that offered a new trade, those on which they made one, against even odds."""

    rows: int
    places: list[RowPlaces]
    trades: Rate
