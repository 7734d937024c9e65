"""What Yukatan Jack says and hears. The page's types are generated from these."""

from typing import Annotated, Literal, NotRequired

from pydantic import ConfigDict, Field, with_config
from typing_extensions import TypedDict

from facedown.engine.cards import Card, Suit
from facedown.engine.ending import Ended
from facedown.engine.habits import Rate
from facedown.engine.types import BaseOptions, Seat

Phase = Literal["arrange", "reveal", "move", "throw", "over"]
Story = Literal["bait", "scare", "truth"]
TrickOutcome = Literal["fooled", "went", "kept_away"]
Missile = Literal["card", "boulder"]
Pair = Annotated[list[float], Field(min_length=2, max_length=2)]
HeadStart = Annotated[int, Field(ge=0, le=6, strict=True)]

_strict = with_config(ConfigDict(strict=True, allow_inf_nan=False))


class Options(BaseOptions):
    boulder: bool = Field(False, description="Traps use a 20-sided die: it is rolled, or flicked at Jack.")
    reveals: Literal["each_move", "once"] = Field(
        "each_move", description="The Crypt turns up two cards before every move, or only the first."
    )
    tiebreak: bool = Field(False, description="Equal totals lead to one more run each, up to 16 runs in all.")
    head_start: tuple[HeadStart, HeadStart] = Field(
        (0, 0),
        strict=False,
        examples=[[0, 3]],
        description="A house rule: the diamonds that each seat starts with.",
    )

    @property
    def has_head_start(self) -> bool:
        return any(self.head_start)


# The view


class Space(TypedDict):
    """A card of the path. `suit` is null where you may not know it."""

    suit: Suit | None
    up: bool


class MovementCard(TypedDict):
    """One of Jack's five cards. `lands` is the space that it would take him to; null if he can't play it."""

    card: Card
    steps: int
    played: bool
    lands: int | None


class SuitCounts(TypedDict):
    S: int
    C: int
    D: int
    H: int


class DeckCounts(TypedDict):
    black: int
    red: int


class Death(TypedDict):
    """Where Jack died, the kind of the event that killed him, and the diamonds that he dropped."""

    space: int
    cause: Literal["drew", "rolled", "thrown"]
    carrying: int


class Run(TypedDict):
    """A finished run. `path` is 12 suit letters, and `landed` includes the space where he died."""

    jack: Seat
    path: str
    landed: list[int]
    survived: bool
    score: int
    death: Death | None


class Trick(TypedDict):
    """The card on `space` was shown. As `bait` it was a diamond, and `hid` has the face-down traps around it.

    As a `scare` it was a trap, and `hid` has the diamonds. The `truth` hid nothing.
    Jack was `fooled`, or else he `went` that way or `kept_away`.
    """

    story: Story
    space: int
    hid: list[int]
    outcome: TrickOutcome


class View(TypedDict):
    """Spaces are 1 to 12, so space n is `path[n - 1]`.

    `total_runs` is 6, and grows by two with each tiebreak. `turn` is the seat that has a prompt.
    `landed` is Jack's route so far, and `reach` every space that he can still land on.
    `unseen` counts the path's cards that are not up. `deck` is what a spade trap draws from.
    `trick` is that of the last finished run, and null if it showed Jack nothing that he could act on.
    A view that an earlier release stored has none.
    """

    run: int
    total_runs: int
    jack: Seat
    turn: Seat | None
    phase: Phase
    path: list[Space]
    position: int
    landed: list[int]
    moves: list[int]
    cards: list[MovementCard]
    reach: list[int]
    carrying: int
    unseen: SuitCounts
    deck: DeckCounts
    runs: list[Run]
    trick: NotRequired[Trick | None]
    scores: list[int]


# The throw


@_strict
class Aim(TypedDict):
    """`angle` is in degrees above the level, toward the pawn."""

    angle: float
    power: float


class Point(TypedDict):
    x: int
    y: int


class Size(TypedDict):
    width: int
    height: int


class Scene(TypedDict):
    """A side view in millimetres: x runs from 0 to `size.width` toward the pawn, and y up from the table.

    `hand` is where the missile's centre starts, and `pawn` the middle of the underside of the pawn's base.
    A missile may fly out of the scene.
    """

    size: Size
    hand: Point
    missile_size: Size
    pawn: Point
    pawn_size: Size
    fps: int


class Arc(TypedDict):
    """The start of a flight, for `seconds`, is a parabola from the hand, in millimetres and seconds.

    Its first speed goes evenly from `speed[0]` at power 0 to `speed[1]` at power 1.
    `tremor` is the most that the hand can shake, either way.
    """

    speed: Pair
    gravity: float
    seconds: float
    tremor: Aim


# Prompts


class SuitChances(TypedDict):
    S: float
    C: float
    D: float
    H: float


class ArrangePrompt(TypedDict):
    """Lay `suits` on spaces 1 to 11. `last` was dealt to space 12.

    `previous` is your last arrangement, changed in at most one space so that it fits; null the first time.
    `routes` are all the ways in which Jack can land, and `survival` his rough chance to survive each suit.
    """

    kind: Literal["arrange"]
    suits: list[Suit]
    last: Suit
    previous: list[Suit] | None
    routes: list[list[int]]
    survival: SuitChances


class RevealPrompt(TypedDict):
    """Turn up `count` of `spaces`. `suggested` is a pair for when the choice hardly matters, or null."""

    kind: Literal["reveal"]
    spaces: list[int]
    count: int
    suggested: list[int] | None


class MovePrompt(TypedDict):
    kind: Literal["move"]
    steps: list[int]


class ThrowPrompt(TypedDict):
    """`angle` and `power` are each the least and the most allowed. `start` is a fair aim to offer.

    No aim kills more often than `best`.
    """

    kind: Literal["throw"]
    missile: Missile
    angle: Pair
    power: Pair
    start: Aim
    best: Aim
    scene: Scene
    arc: Arc


Prompt = Annotated[ArrangePrompt | RevealPrompt | MovePrompt | ThrowPrompt, Field(discriminator="kind")]


# Actions


@_strict
class ArrangeAction(TypedDict):
    kind: Literal["arrange"]
    suits: Annotated[list[Suit], Field(max_length=52)]


@_strict
class RevealAction(TypedDict):
    kind: Literal["reveal"]
    spaces: Annotated[list[int], Field(max_length=52)]


@_strict
class MoveAction(TypedDict):
    kind: Literal["move"]
    steps: int


@_strict
class ThrowAction(TypedDict):
    """A null `aim` is "throw for me"."""

    kind: Literal["throw"]
    aim: Aim | None


Action = Annotated[ArrangeAction | RevealAction | MoveAction | ThrowAction, Field(discriminator="kind")]


# Events, in the order in which they happen


class Dealt(TypedDict):
    """A run begins, with one card face down on space 12."""

    kind: Literal["dealt"]
    run: int
    jack: Seat


class Arranged(TypedDict):
    """The Crypt, in `seat`, has laid the other eleven."""

    kind: Literal["arranged"]
    seat: Seat


class TurnedCard(TypedDict):
    space: int
    suit: Suit


class Revealed(TypedDict):
    """The Crypt, in `seat`, turned cards up. If `forced`, they were the last ones, and turned themselves."""

    kind: Literal["revealed"]
    seat: Seat
    cards: list[TurnedCard]
    forced: bool


class Moved(TypedDict):
    """Jack, in `seat`, went from `start` to `space`, whose card is now up. A club then awaits a throw."""

    kind: Literal["moved"]
    seat: Seat
    card: Card
    steps: int
    start: int
    space: int
    suit: Suit
    was_up: bool


class Found(TypedDict):
    """Jack picked up a diamond. `carrying` counts it."""

    kind: Literal["found"]
    space: int
    carrying: int


class Drew(TypedDict):
    """A spade trap showed the deck's top card: black kills."""

    kind: Literal["drew"]
    card: Card
    killed: bool


class Rolled(TypedDict):
    """A spade trap rolled the 20-sided die: odd kills."""

    kind: Literal["rolled"]
    value: int
    killed: bool


class Thrown(TypedDict):
    """A club trap. The missile flew with `aim` plus `tremor`; if `assisted`, the server chose the aim.

    A frame is [missile x, y, angle, pawn x, y, angle]: the scene's `hand` and `pawn` points as they move,
    and degrees counter-clockwise about them. `hit` is the first frame after the pawn was touched, or null.
    `physics` names what simulated it, and `checksum` shows damage where it can't be simulated again.
    """

    kind: Literal["thrown"]
    missile: Missile
    killed: bool
    hit: int | None
    aim: Aim
    assisted: bool
    tremor: Aim
    scene: Scene
    frames: list[Annotated[list[int], Field(min_length=6, max_length=6)]]
    physics: str
    checksum: str


class Finished(Run):
    """Run number `run` is over, and its whole path is shown. `scores` are the totals with it."""

    kind: Literal["finished"]
    run: int
    scores: list[int]


class Tied(TypedDict):
    """The totals are equal, so each player gets one more run."""

    kind: Literal["tied"]
    total_runs: int


Event = Annotated[
    Dealt | Arranged | Revealed | Moved | Found | Drew | Rolled | Thrown | Finished | Tied | Ended,
    Field(discriminator="kind"),
]


# The review


class Choice(TypedDict):
    """A movement card, and the `space` that it leads to.

    `worth` is the diamonds that Jack could expect to bring home by it, and `share` his share of the match.
    """

    steps: int
    card: Card
    space: int
    worth: float
    share: float


class WhySpace(TypedDict):
    """`avoids_trap`: the card played landed on the face-up trap on `space`, and the best one doesn't.

    `takes_diamond`: the best card lands on the face-up diamond on `space`, and the card played didn't.
    `keeps_diamond`: the face-up diamond on `space` stays in reach after the best card only.
    """

    kind: Literal["avoids_trap", "takes_diamond", "keeps_diamond"]
    space: int


class WhyDiamonds(TypedDict):
    """The best card leads to more diamonds on average."""

    kind: Literal["more_diamonds"]
    best: float
    played: float


class WhyScore(TypedDict):
    """The best card leads to no more diamonds on average, but is likelier to bring as many as Jack needs.

    `lead` is his total less his opponent's, before this run.
    """

    kind: Literal["suits_score"]
    lead: int


Why = Annotated[WhySpace | WhyDiamonds | WhyScore, Field(discriminator="kind")]


class MoveNote(TypedDict):
    """One of Jack's moves, on what he knew. `played`, `best` and `good` are steps.

    `good` lose nothing. `best` is `played` if that is among them; otherwise `why` says what makes it better.
    Unless it `mattered`, the move gave up diamonds that could hardly change the match.
    """

    run: int
    jack: Seat
    played: int
    best: int
    good: list[int]
    why: Why | None
    mattered: bool
    choices: list[Choice]


class Route(TypedDict):
    """A way through the true path. `worth` is its `diamonds` times its chance of `survival`."""

    moves: list[int]
    landed: list[int]
    diamonds: int
    survival: float
    worth: float


class Worths(TypedDict):
    """The diamonds that Jack could expect after the action played, and after a sound one."""

    worth: float
    par: float


class PathNote(Worths):
    """`route` is the best way through the `path` that was laid."""

    kind: Literal["arrange"]
    better: list[Suit]
    path: str
    route: Route


class RevealNote(Worths):
    """The cards on `spaces` led Jack to a diamond, warned him of a trap, or else let him count."""

    kind: Literal["reveal"]
    better: list[int]
    why: Literal["shows_diamond", "warns", "tells_more"]
    spaces: list[int]


class ThrowNote(TypedDict):
    """How often the aim played `kills`, and the prompt's best."""

    kind: Literal["throw"]
    prompt: ThrowPrompt
    kills: float
    best_kills: float


CryptNote = Annotated[PathNote | RevealNote | ThrowNote, Field(discriminator="kind")]


class RunNote(TypedDict):
    """A run's `score` is `expected` + `play` + `guess` + `luck`.

    `expected` is what it was worth at Jack's first move, and `play`, never above 0, what his choices cost.
    `guess` is what the face-down cards added as they came up, and `luck` what the traps added.
    """

    run: int
    jack: Seat
    score: int
    expected: float
    play: float
    guess: float
    luck: float
    best: Route


class Note(TypedDict):
    """A step may be a move or a mistake of the Crypt's, and may end a run."""

    move: MoveNote | None
    crypt: CryptNote | None
    run: RunNote | None


# What a computer player has noticed of its opponent


class SamePath(TypedDict):
    """As the Crypt, they laid `path`, or nearly, in `times` of `runs`. A `T` is a trap of either suit."""

    code: Literal["same_path"]
    path: str
    times: int
    runs: int


class UsualSpaces(TypedDict):
    """As the Crypt, they laid such a `card` on each of `spaces` in at least three quarters of `runs`."""

    code: Literal["usual_spaces"]
    card: Literal["trap", "diamond"]
    spaces: list[int]
    runs: int


class Bluffs(TypedDict):
    """As the Crypt, they opened `runs` by showing a diamond with traps beyond it, or the other way round.

    Of the `cards` that lay face down within a move beyond the `shown` one, `times` were its opposite.
    """

    code: Literal["bluffs"]
    shown: Literal["trap", "diamond"]
    times: int
    cards: int
    runs: int


class UsualRoute(TypedDict):
    """As Jack, they began with `spaces` in `times` of `runs`, or were on that way when they died."""

    code: Literal["usual_route"]
    spaces: list[int]
    times: int
    runs: int


Observation = Annotated[SamePath | UsualSpaces | Bluffs | UsualRoute, Field(discriminator="code")]


# A dossier


class CryptHabits(TypedDict):
    """`traps` and `diamonds` are for spaces 1 to 11. `repeats` are paths nearly the same as the one before.

    Of the face-down cards within a move beyond a diamond that opened a run, `bait` counts the traps.
    `scares` counts the diamonds beyond such a trap. `kills` is of their throws, against "throw for me".
    """

    runs: int
    traps: list[Rate]
    diamonds: list[Rate]
    repeats: Rate
    bait: Rate
    scares: Rate
    kills: Rate


class JackHabits(TypedDict):
    """`landings` are for spaces 1 to 11. `route` is how they usually begin, and empty if that is no habit.

    A gamble is a move to a trap or a face-down card, when a face-up card that is no trap was in reach.
    """

    runs: int
    landings: list[int]
    route: list[int]
    route_kept: Rate
    gambles_empty: Rate
    gambles_carrying: Rate


class Habits(TypedDict):
    crypt: CryptHabits
    jack: JackHabits
