// The interface between the page and a game's folder. Live play and replays both use it.
import type { Component, Snippet } from "svelte";
import type { Opponent, Result } from "../api/wire";

export type Seat = 0 | 1;

/** A game's wire types, from its generated wire.ts. */
export interface GameTypes {
  options: unknown;
  view: unknown;
  prompt: unknown;
  action: unknown;
  event: unknown;
  note: unknown;
  habits: unknown;
  /** `unknown` in a game with no bot that learns. */
  observation: unknown;
}

/* eslint-disable-next-line @typescript-eslint/no-explicit-any -- the page passes each game its own types, unread */
export type AnyGameTypes = Record<keyof GameTypes, any>;

/** Who plays, and through whose eyes. */
export interface Perspective {
  names: [string, string];
  /** The seat to call "you": null for a watcher, and in a replay. */
  you: Seat | null;
  /** The seat whose side is nearest. */
  near: Seat;
}

/** A step to animate. The page describes the `ended` event itself, and leaves it out. */
export interface Step<G extends GameTypes> {
  view: G["view"];
  events: G["event"][];
}

/** The waits of an animation, which end early when it is skipped. */
export interface Timing {
  /** True once skipped, while the tab is hidden, and when several steps are waiting: finish at once. */
  readonly skipped: boolean;
  /** Waits for a motion. It ends at once when skipped, and under reduced motion. */
  motion(ms: number): Promise<void>;
  /** Waits so that something can be read. It ends at once only when skipped. */
  hold(ms: number): Promise<void>;
}

export interface BoardProps<G extends GameTypes> {
  options: G["options"];
  perspective: Perspective;
  /** The view, prompt, waiting and result change only after `play` has shown the step that changed them. */
  view: G["view"];
  /** Null also while a step is playing, and while an action is on its way. */
  prompt: G["prompt"] | null;
  /** Names the prompt among all matches, as the key of its draft. It stays while an action is on its way. */
  promptKey: string | null;
  /** Whether the player wants to confirm each move. A `Submitter` sees to that. */
  confirming: boolean;
  waiting: boolean[];
  result: Result | null;
  /** In a replay nothing waits for a press, and the view may jump to any step. */
  replay: boolean;
  /** A lesson's position is part of no match: it has no score, and nobody is waited for. */
  lesson?: boolean;
  /** The position was not played to on this board, so it opens with no look back at what led to it. */
  staged?: boolean;
  /** In a replay, the review's note on the step on show or, with a `suggestion`, on the next one. */
  note: G["note"] | null;
  /** An action to show and not to play: a hint, or the review's better move. Each new object is shown afresh. */
  suggestion: G["action"] | null;
  act(action: G["action"]): void;
  /** Opens the dossier on the opponent, for a board with a pause to offer it in. Only a player has one. */
  openDossier?: () => void;
  /** A seat's presence and clock, small enough to sit beside its name. */
  badge: Snippet<[Seat]>;
  /** The match in words, for a board with room for it. It fills its parent, and scrolls. */
  log: Snippet;
  /** The result, with the rematch and replay buttons: a panel to show once `result` is set. */
  ending: Snippet;
}

export interface BoardExports<G extends GameTypes> {
  /** Animates from the view on show to `step.view`. The page then passes that view as a prop. */
  play(step: Step<G>, timing: Timing): Promise<void>;
}

export interface NoteProps<G extends GameTypes> {
  note: G["note"];
  /** The board shows the position in which the step was chosen, rather than the one that it made. */
  choice: boolean;
  perspective: Perspective;
}

/** The part of a game that is loaded only for a replay. */
export interface GameReview<G extends GameTypes> {
  /** The review's words on one step. */
  Review: Component<NoteProps<G>>;
  /** The action that was better than the one played, or null if none was. */
  better(note: G["note"]): G["action"] | null;
}

/** The part of a game that is loaded only for a match, a lesson or a replay. */
export interface GameUi<G extends GameTypes> {
  /** Fills its parent, which is a CSS size container, without scrolling. `data-point` names what can be pointed at. */
  Board: Component<BoardProps<G>, BoardExports<G>>;
  loadReview(): Promise<GameReview<G>>;
  /** An event as a sentence for the log and for screen readers, or null to leave it out. */
  describeEvent(event: G["event"], perspective: Perspective): string | null;
  /** The words for a result that the rules gave, such as "7 diamonds to 5". */
  describeResult(result: Result, view: G["view"], perspective: Perspective): string;
}

/** The part of a game that is loaded only for a dossier. */
export interface GameDossier<G extends GameTypes> {
  /** Draws one player's habits, in a column from 260px wide. `mine` if they are the reader's. */
  Habits: Component<{ habits: G["habits"]; mine: boolean }>;
  /** Whether an open dossier should be read again after this event. */
  addsTo(event: G["event"]): boolean;
  /** What a bot that learns has noticed of the reader, as a sentence. */
  describeObservation?: (observation: G["observation"]) => string;
}

/** What a lesson says, by the keys and codes of the game's lesson.py. */
export interface LessonWords {
  exercises: Record<string, { title: string; task: string; done: string; mistakes: Record<string, string> }>;
  /** The last word: what a whole match adds to the exercises. */
  summary: string;
}

/** A house rule that favours one seat, by a size from 1. */
export interface HeadStart<Options> {
  /** The sizes on offer, from 0, each with the points that it gets `easy` against `medium` in docs/playtests.md. */
  shares: Record<number, number>;
  /** A size in words, such as "2 diamonds". */
  describe(size: number): string;
  /** The options with that head start in place of any other. A size of 0 is none. */
  give(options: Options, seat: Seat, size: number): Options;
  given(options: Options): { seat: Seat; size: number };
}

/** The small part of a game that the home page needs. */
export interface GameEntry<G extends GameTypes> {
  key: string;
  words: { name: string; kicker: string; pitch: string; credit: string };
  /** Custom properties that colour the page for this game, such as `--ground`, and `--poster` for its card. */
  theme: Record<string, string>;
  /** The picture on the game's card. It fills its parent. */
  Poster: Component;
  /** A small emblem. It fills its parent. */
  Emblem: Component;
  /** Options that a new table has on this page, in place of the server's defaults. */
  defaults?: Partial<G["options"]>;
  /** The same, for a new tournament. */
  tournamentDefaults?: Partial<G["options"]>;
  /** Edits the options, which start as the defaults. A first invitation is spared the house rules. */
  OptionsForm: Component<{ options: G["options"]; houseRules?: boolean }, object, "options">;
  headStart: HeadStart<G["options"]>;
  /** The options as short phrases, for an invitation. The names are by seat. */
  describeOptions(options: G["options"], names: Perspective["names"]): string[];
  load(): Promise<GameUi<G>>;
  /** The illustrated rules, with the rulings. */
  loadRules(): Promise<Component>;
  /** For a game in which an opponent's habits are worth knowing. */
  loadDossier?(): Promise<GameDossier<G>>;
  /** The levels of the computer that say what they noticed after a match. */
  learners?: Opponent["bot"][];
  /** For a game that has a lesson. */
  loadLesson?(): Promise<LessonWords>;
}
