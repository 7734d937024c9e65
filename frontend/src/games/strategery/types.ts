import type { Action, Attacked, GameEvent, Habits, Note, Options, Piece, Prompt, View } from "./wire";

export interface Strategery {
  options: Options;
  view: View;
  prompt: Prompt;
  action: Action;
  event: GameEvent;
  note: Note;
  habits: Habits;
  observation: unknown;
}

export type Outcome = Attacked["outcome"];
export type Rule = Attacked["rule"];

/** An attack, made or only previewed. */
export interface Attack {
  attacker: Piece;
  defender: Piece;
  outcome: Outcome;
  rule: Rule;
}
