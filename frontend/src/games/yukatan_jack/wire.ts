// Generated from the Python types by scripts/wire_types.py. Do not edit.

export type Prompt = ArrangePrompt | RevealPrompt | MovePrompt | ThrowPrompt;
export type Action = ArrangeAction | RevealAction | MoveAction | ThrowAction;
export type GameEvent =
  Dealt | Arranged | Revealed | Moved | Found | Drew | Rolled | Thrown | Finished | Tied | Ended;
export type Observation = SamePath | UsualSpaces | Bluffs | UsualRoute;

/**
 * `angle` is in degrees above the level, toward the pawn.
 */
export interface Aim {
  angle: number;
  power: number;
}
/**
 * The start of a flight, for `seconds`, is a parabola from the hand, in millimetres and seconds.
 *
 * Its first speed goes evenly from `speed[0]` at power 0 to `speed[1]` at power 1.
 * `tremor` is the most that the hand can shake, either way.
 */
export interface Arc {
  speed: number[];
  gravity: number;
  seconds: number;
  tremor: Aim;
}
export interface ArrangeAction {
  kind: "arrange";
  suits: ("S" | "C" | "D" | "H")[];
}
/**
 * Lay `suits` on spaces 1 to 11. `last` was dealt to space 12.
 *
 * `previous` is your last arrangement, changed in at most one space so that it fits; null the first time.
 * `routes` are all the ways in which Jack can land, and `survival` his rough chance to survive each suit.
 */
export interface ArrangePrompt {
  kind: "arrange";
  suits: ("S" | "C" | "D" | "H")[];
  last: "S" | "C" | "D" | "H";
  previous: ("S" | "C" | "D" | "H")[] | null;
  routes: number[][];
  survival: SuitChances;
}
export interface SuitChances {
  S: number;
  C: number;
  D: number;
  H: number;
}
/**
 * The Crypt, in `seat`, has laid the other eleven.
 */
export interface Arranged {
  kind: "arranged";
  seat: 0 | 1;
}
/**
 * As the Crypt, they opened `runs` by showing a diamond with traps beyond it, or the other way round.
 *
 * Of the `cards` that lay face down within a move beyond the `shown` one, `times` were its opposite.
 */
export interface Bluffs {
  code: "bluffs";
  shown: "trap" | "diamond";
  times: number;
  cards: number;
  runs: number;
}
/**
 * A movement card, and the `space` that it leads to.
 *
 * `worth` is the diamonds that Jack could expect to bring home by it, and `share` his share of the match.
 */
export interface Choice {
  steps: number;
  card: string;
  space: number;
  worth: number;
  share: number;
}
/**
 * `traps` and `diamonds` are for spaces 1 to 11. `repeats` are paths nearly the same as the one before.
 *
 * Of the face-down cards within a move beyond a diamond that opened a run, `bait` counts the traps.
 * `scares` counts the diamonds beyond such a trap. `kills` is of their throws, against "throw for me".
 */
export interface CryptHabits {
  runs: number;
  traps: Rate[];
  diamonds: Rate[];
  repeats: Rate;
  bait: Rate;
  scares: Rate;
  kills: Rate;
}
/**
 * Something happened `times` out of `of`, where `chance` is the share that no habit would give.
 *
 * `lean` is null unless the count is too far from that to be put down to luck.
 */
export interface Rate {
  times: number;
  of: number;
  chance: number;
  lean: ("more" | "less") | null;
}
/**
 * A run begins, with one card face down on space 12.
 */
export interface Dealt {
  kind: "dealt";
  run: number;
  jack: 0 | 1;
}
/**
 * Where Jack died, the kind of the event that killed him, and the diamonds that he dropped.
 */
export interface Death {
  space: number;
  cause: "drew" | "rolled" | "thrown";
  carrying: number;
}
export interface DeckCounts {
  black: number;
  red: number;
}
/**
 * A spade trap showed the deck's top card: black kills.
 */
export interface Drew {
  kind: "drew";
  card: string;
  killed: boolean;
}
/**
 * The last event of every match, whether its rules ended it or a step from outside them.
 */
export interface Ended {
  kind: "ended";
  winner: (0 | 1) | null;
  reason:
    "score" | "eliminated" | "quiet" | "resigned" | "agreed" | "time" | "abandoned" | "aborted" | "forfeit";
}
/**
 * Run number `run` is over, and its whole path is shown. `scores` are the totals with it.
 */
export interface Finished {
  jack: 0 | 1;
  path: string;
  landed: number[];
  survived: boolean;
  score: number;
  death: Death | null;
  kind: "finished";
  run: number;
  scores: number[];
}
/**
 * Jack picked up a diamond. `carrying` counts it.
 */
export interface Found {
  kind: "found";
  space: number;
  carrying: number;
}
export interface Habits {
  crypt: CryptHabits;
  jack: JackHabits;
}
/**
 * `landings` are for spaces 1 to 11. `route` is how they usually begin, and empty if that is no habit.
 *
 * A gamble is a move to a trap or a face-down card, when a face-up card that is no trap was in reach.
 */
export interface JackHabits {
  runs: number;
  landings: number[];
  route: number[];
  route_kept: Rate;
  gambles_empty: Rate;
  gambles_carrying: Rate;
}
export interface MoveAction {
  kind: "move";
  steps: number;
}
/**
 * One of Jack's moves, on what he knew. `played`, `best` and `good` are steps.
 *
 * `good` lose nothing. `best` is `played` if that is among them; otherwise `why` says what makes it better.
 * Unless it `mattered`, the move gave up diamonds that could hardly change the match.
 */
export interface MoveNote {
  run: number;
  jack: 0 | 1;
  played: number;
  best: number;
  good: number[];
  why: (WhySpace | WhyDiamonds | WhyScore) | null;
  mattered: boolean;
  choices: Choice[];
}
/**
 * `avoids_trap`: the card played landed on the face-up trap on `space`, and the best one doesn't.
 *
 * `takes_diamond`: the best card lands on the face-up diamond on `space`, and the card played didn't.
 * `keeps_diamond`: the face-up diamond on `space` stays in reach after the best card only.
 */
export interface WhySpace {
  kind: "avoids_trap" | "takes_diamond" | "keeps_diamond";
  space: number;
}
/**
 * The best card leads to more diamonds on average.
 */
export interface WhyDiamonds {
  kind: "more_diamonds";
  best: number;
  played: number;
}
/**
 * The best card leads to no more diamonds on average, but is likelier to bring as many as Jack needs.
 *
 * `lead` is his total less his opponent's, before this run.
 */
export interface WhyScore {
  kind: "suits_score";
  lead: number;
}
export interface MovePrompt {
  kind: "move";
  steps: number[];
}
/**
 * Jack, in `seat`, went from `start` to `space`, whose card is now up. A club then awaits a throw.
 */
export interface Moved {
  kind: "moved";
  seat: 0 | 1;
  card: string;
  steps: number;
  start: number;
  space: number;
  suit: "S" | "C" | "D" | "H";
  was_up: boolean;
}
/**
 * One of Jack's five cards. `lands` is the space that it would take him to; null if he can't play it.
 */
export interface MovementCard {
  card: string;
  steps: number;
  played: boolean;
  lands: number | null;
}
/**
 * A step may be a move or a mistake of the Crypt's, and may end a run.
 */
export interface Note {
  move: MoveNote | null;
  crypt: (PathNote | RevealNote | ThrowNote) | null;
  run: RunNote | null;
}
/**
 * `route` is the best way through the `path` that was laid.
 */
export interface PathNote {
  worth: number;
  par: number;
  kind: "arrange";
  better: ("S" | "C" | "D" | "H")[];
  path: string;
  route: Route;
}
/**
 * A way through the true path. `worth` is its `diamonds` times its chance of `survival`.
 */
export interface Route {
  moves: number[];
  landed: number[];
  diamonds: number;
  survival: number;
  worth: number;
}
/**
 * The cards on `spaces` led Jack to a diamond, warned him of a trap, or else let him count.
 */
export interface RevealNote {
  worth: number;
  par: number;
  kind: "reveal";
  better: number[];
  why: "shows_diamond" | "warns" | "tells_more";
  spaces: number[];
}
/**
 * How often the aim played `kills`, and the prompt's best.
 */
export interface ThrowNote {
  kind: "throw";
  prompt: ThrowPrompt;
  kills: number;
  best_kills: number;
}
/**
 * `angle` and `power` are each the least and the most allowed. `start` is a fair aim to offer.
 *
 * No aim kills more often than `best`.
 */
export interface ThrowPrompt {
  kind: "throw";
  missile: "card" | "boulder";
  angle: number[];
  power: number[];
  start: Aim;
  best: Aim;
  scene: Scene;
  arc: Arc;
}
/**
 * A side view in millimetres: x runs from 0 to `size.width` toward the pawn, and y up from the table.
 *
 * `hand` is where the missile's centre starts, and `pawn` the middle of the underside of the pawn's base.
 * A missile may fly out of the scene.
 */
export interface Scene {
  size: Size;
  hand: Point;
  missile_size: Size;
  pawn: Point;
  pawn_size: Size;
  fps: number;
}
export interface Size {
  width: number;
  height: number;
}
export interface Point {
  x: number;
  y: number;
}
/**
 * A run's `score` is `expected` + `play` + `guess` + `luck`.
 *
 * `expected` is what it was worth at Jack's first move, and `play`, never above 0, what his choices cost.
 * `guess` is what the face-down cards added as they came up, and `luck` what the traps added.
 */
export interface RunNote {
  run: number;
  jack: 0 | 1;
  score: number;
  expected: number;
  play: number;
  guess: number;
  luck: number;
  best: Route;
}
export interface Options {
  /**
   * Traps use a 20-sided die: it is rolled, or flicked at Jack.
   */
  boulder: boolean;
  /**
   * The Crypt turns up two cards before every move, or only the first.
   */
  reveals: "each_move" | "once";
  /**
   * Equal totals lead to one more run each, up to 16 runs in all.
   */
  tiebreak: boolean;
  /**
   * A house rule: the diamonds that each seat starts with.
   *
   * @minItems 2
   * @maxItems 2
   */
  head_start: [number, number];
}
export interface RevealAction {
  kind: "reveal";
  spaces: number[];
}
/**
 * Turn up `count` of `spaces`. `suggested` is a pair for when the choice hardly matters, or null.
 */
export interface RevealPrompt {
  kind: "reveal";
  spaces: number[];
  count: number;
  suggested: number[] | null;
}
/**
 * The Crypt, in `seat`, turned cards up. If `forced`, they were the last ones, and turned themselves.
 */
export interface Revealed {
  kind: "revealed";
  seat: 0 | 1;
  cards: TurnedCard[];
  forced: boolean;
}
export interface TurnedCard {
  space: number;
  suit: "S" | "C" | "D" | "H";
}
/**
 * A spade trap rolled the 20-sided die: odd kills.
 */
export interface Rolled {
  kind: "rolled";
  value: number;
  killed: boolean;
}
/**
 * A finished run. `path` is 12 suit letters, and `landed` includes the space where he died.
 */
export interface Run {
  jack: 0 | 1;
  path: string;
  landed: number[];
  survived: boolean;
  score: number;
  death: Death | null;
}
/**
 * As the Crypt, they laid `path`, or nearly, in `times` of `runs`. A `T` is a trap of either suit.
 */
export interface SamePath {
  code: "same_path";
  path: string;
  times: number;
  runs: number;
}
/**
 * A card of the path. `suit` is null where you may not know it.
 */
export interface Space {
  suit: ("S" | "C" | "D" | "H") | null;
  up: boolean;
}
export interface SuitCounts {
  S: number;
  C: number;
  D: number;
  H: number;
}
/**
 * A null `aim` is "throw for me".
 */
export interface ThrowAction {
  kind: "throw";
  aim: Aim | null;
}
/**
 * A club trap. The missile flew with `aim` plus `tremor`; if `assisted`, the server chose the aim.
 *
 * A frame is [missile x, y, angle, pawn x, y, angle]: the scene's `hand` and `pawn` points as they move,
 * and degrees counter-clockwise about them. `hit` is the first frame after the pawn was touched, or null.
 * `physics` names what simulated it, and `checksum` shows damage where it can't be simulated again.
 */
export interface Thrown {
  kind: "thrown";
  missile: "card" | "boulder";
  killed: boolean;
  hit: number | null;
  aim: Aim;
  assisted: boolean;
  tremor: Aim;
  scene: Scene;
  frames: number[][];
  physics: string;
  checksum: string;
}
/**
 * The totals are equal, so each player gets one more run.
 */
export interface Tied {
  kind: "tied";
  total_runs: number;
}
/**
 * The card on `space` was shown. As `bait` it was a diamond, and `hid` has the face-down traps around it.
 *
 * As a `scare` it was a trap, and `hid` has the diamonds. The `truth` hid nothing.
 * Jack was `fooled`, or else he `went` that way or `kept_away`.
 */
export interface Trick {
  story: "bait" | "scare" | "truth";
  space: number;
  hid: number[];
  outcome: "fooled" | "went" | "kept_away";
}
/**
 * As Jack, they began with `spaces` in `times` of `runs`, or were on that way when they died.
 */
export interface UsualRoute {
  code: "usual_route";
  spaces: number[];
  times: number;
  runs: number;
}
/**
 * As the Crypt, they laid such a `card` on each of `spaces` in at least three quarters of `runs`.
 */
export interface UsualSpaces {
  code: "usual_spaces";
  card: "trap" | "diamond";
  spaces: number[];
  runs: number;
}
/**
 * Spaces are 1 to 12, so space n is `path[n - 1]`.
 *
 * `total_runs` is 6, and grows by two with each tiebreak. `turn` is the seat that has a prompt.
 * `landed` is Jack's route so far, and `reach` every space that he can still land on.
 * `unseen` counts the path's cards that are not up. `deck` is what a spade trap draws from.
 * `trick` is that of the last finished run, and null if it showed Jack nothing that he could act on.
 * A view that an earlier release stored has none.
 */
export interface View {
  run: number;
  total_runs: number;
  jack: 0 | 1;
  turn: (0 | 1) | null;
  phase: "arrange" | "reveal" | "move" | "throw" | "over";
  path: Space[];
  position: number;
  landed: number[];
  moves: number[];
  cards: MovementCard[];
  reach: number[];
  carrying: number;
  unseen: SuitCounts;
  deck: DeckCounts;
  runs: Run[];
  trick?: Trick | null;
  scores: number[];
}
