// Generated from the Python types by scripts/wire_types.py. Do not edit.

export type Prompt = SetupPrompt | MovePrompt | PlacePrompt;
export type Action = SetupAction | MoveAction | PlaceAction | PassAction;
export type GameEvent = Dealt | Laid | Revealed | Moved | Attacked | Placed | Passed | Ended;

/**
 * An attack, with both pieces as they stood. If `drew`, the attacker took a card from the pile.
 */
export interface Attacked {
  from: string;
  to: string;
  kind: "attacked";
  seat: 0 | 1;
  attacker: Piece;
  defender: Piece;
  outcome: "wins" | "loses" | "both";
  rule: "strikes" | "ace_defends" | "slays" | "higher" | "equal";
  drew: boolean;
}
/**
 * A face-up piece. `value` includes its 3s.
 */
export interface Piece {
  owner: 0 | 1;
  card: string;
  threes: Three[];
  value: number;
}
/**
 * A 3 on a piece. `owner` placed it, and need not own the piece.
 */
export interface Three {
  owner: 0 | 1;
  card: string;
}
/**
 * A piece, by its card and its square.
 */
export interface CardOn {
  card: string;
  square: string;
}
/**
 * Each seat was dealt `hand_size` cards, unless `hand_sizes` says otherwise.
 */
export interface Dealt {
  kind: "dealt";
  hand_size: number;
  hand_sizes?: number[];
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
 * `trades`: of the turns that offered a new trade, those on which they made one, against even odds.
 */
export interface Habits {
  rows: number;
  places: RowPlaces[];
  trades: Rate;
}
/**
 * How often such a `card` stood on each of `files` a to e, of the rows that had one.
 */
export interface RowPlaces {
  card: "highest" | "Q" | "J" | "A" | "2";
  files: Rate[];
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
 * A seat laid its row, face down.
 */
export interface Laid {
  kind: "laid";
  seat: 0 | 1;
}
/**
 * The latest move. `outcome` is null unless it attacked; `placed` is where a card went after it.
 */
export interface LastMove {
  from: string;
  to: string;
  seat: 0 | 1;
  outcome: ("wins" | "loses" | "both") | null;
  placed: string | null;
}
/**
 * A legal move. An attack has its `outcome` for the attacker, and the `rule` that decides it.
 */
export interface Move {
  from: string;
  to: string;
  outcome: ("wins" | "loses" | "both") | null;
  rule?: "strikes" | "ace_defends" | "slays" | "higher" | "equal";
}
export interface MoveAction {
  from: string;
  to: string;
  kind: "move";
}
/**
 * Make one of `moves`.
 */
export interface MovePrompt {
  kind: "move";
  moves: Move[];
}
/**
 * A piece moved to an empty square.
 */
export interface Moved {
  from: string;
  to: string;
  kind: "moved";
  seat: 0 | 1;
  piece: Piece;
}
/**
 * What the mover should have played on what they knew, on the board as it stood before the step.
 *
 * `card` is the piece that `better` moves or the card that it places, and null for a pass or a row.
 * `good` has the moves or placings that are about as good, `better` among them.
 */
export interface Note {
  better: SetupAction | MoveAction | PlaceAction | PassAction;
  card: string | null;
  why: WhyAttack | WhyExposes | WhyThreatens | WhyOther;
  good: (SetupAction | MoveAction | PlaceAction | PassAction)[];
}
/**
 * `cards` go on files a to e, whichever seat lays them.
 */
export interface SetupAction {
  kind: "setup";
  cards: string[];
}
export interface PlaceAction {
  kind: "place";
  card: string;
  square: string;
}
/**
 * Ends the turn without placing.
 */
export interface PassAction {
  kind: "pass";
}
/**
 * `wins`: the better move takes `piece`, the opponent's last. `captures`: it takes `piece`.
 *
 * `attack_fails`: the move played attacked `piece`, and lost.
 */
export interface WhyAttack {
  kind: "wins" | "captures" | "attack_fails";
  piece: CardOn;
}
/**
 * The action played left the mover's `piece` to be taken by `to`. Squares are as after that action.
 */
export interface WhyExposes {
  kind: "exposes";
  piece: CardOn;
  to: CardOn;
}
/**
 * After the better action, the piece on its square could take any of `pieces`.
 */
export interface WhyThreatens {
  kind: "threatens";
  pieces: CardOn[];
}
/**
 * `keeps_card`: a pass beats the placing played. `uses_card`: a placing beats the pass played.
 *
 * `outlook`: nothing on the board shows it yet, but the next few turns go better.
 * `first_turns`: the better row does better in the first exchanges.
 */
export interface WhyOther {
  kind: "keeps_card" | "uses_card" | "outlook" | "first_turns";
}
export interface Options {
  /**
   * How many cards each player is dealt.
   */
  hand_size: number;
  /**
   * A house rule: each seat's own number of cards, in place of `hand_size`.
   */
  hand_sizes: [number, number] | null;
  /**
   * A house rule: both hands are of about average strength.
   */
  even_hands: boolean;
}
/**
 * A seat chose not to place a card.
 */
export interface Passed {
  kind: "passed";
  seat: 0 | 1;
}
/**
 * Place a card on one of its squares, or pass.
 */
export interface PlacePrompt {
  kind: "place";
  places: {
    [k: string]: string[];
  };
}
/**
 * `card` went on `square`, where `piece` now stands: the card itself, or the piece under a 3.
 */
export interface Placed {
  kind: "placed";
  seat: 0 | 1;
  card: string;
  square: string;
  piece: Piece;
}
/**
 * Both `rows` (files a to e) turned face up, and `first` was drawn to move first.
 */
export interface Revealed {
  kind: "revealed";
  rows: string[][];
  first: 0 | 1;
}
/**
 * Lay five of `cards` on your home row.
 */
export interface SetupPrompt {
  kind: "setup";
  cards: string[];
}
/**
 * A piece as a viewer sees it: `card` and `value` are null while it is face down.
 */
export interface ShownPiece {
  owner: 0 | 1;
  card: string | null;
  threes: Three[];
  value: number | null;
}
/**
 * `turn` is null in set-up and at the end. `hand` is sorted, and null for a watcher.
 *
 * `in_play` counts each seat's cards on the board, of five. The match is drawn when `quiet` reaches
 * `quiet_limit`. Only a replay with every card up has `open_hands`.
 */
export interface View {
  phase: "setup" | "move" | "place" | "over";
  turn: (0 | 1) | null;
  board: {
    [k: string]: ShownPiece;
  };
  hand: string[] | null;
  hands: number[];
  pile: number;
  fallen: string[];
  quiet: number;
  quiet_limit: number;
  in_play: number[];
  last: LastMove | null;
  open_hands?: string[][];
}
