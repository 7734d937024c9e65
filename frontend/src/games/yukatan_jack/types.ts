import type {
  Action,
  GameEvent,
  Habits,
  Note,
  Observation,
  Options,
  Prompt,
  SuitCounts,
  Thrown,
  View,
} from "./wire";

export interface Jack {
  options: Options;
  view: View;
  prompt: Prompt;
  action: Action;
  event: GameEvent;
  note: Note;
  habits: Habits;
  observation: Observation;
}

export type Suit = keyof SuitCounts;
export type Missile = Thrown["missile"];

/** The status line: a few large words, and a sentence under them. */
export interface Status {
  title: string;
  detail: string;
}

export const KEY = "yukatan-jack";
export const SUITS: Suit[] = ["S", "C", "D", "H"];
export const EMBLEMS = { S: "spike", C: "blade", D: "gem", H: "ankh" } as const;
