import { markRefusedRepeat } from "./aria-disabled";
import { now, pressFollows } from "./presses";

interface Given<Action> {
  /** Whether the player wants to confirm each move. */
  confirming(): boolean;
  send(action: Action): void;
}

/** Sends a board's actions. It drops stray presses, and holds a move until it is confirmed. */
export class Submitter<Action> {
  /** The move that waits to be confirmed. */
  chosen = $state.raw<Action | null>(null);

  readonly #given: Given<Action>;
  #open = false;
  #promptKey: string | null = null;
  #shown = now();

  constructor(given: Given<Action>) {
    this.#given = given;
  }

  /** Sets the prompt on show, or null. A prompt that comes back after a null counts as seen already. */
  show(promptKey: string | null): void {
    this.#open = promptKey !== null;
    this.chosen = null;
    if (promptKey === null || promptKey === this.#promptKey) return;
    this.#promptKey = promptKey;
    this.#shown = now();
    markRefusedRepeat(this.#shown);
  }

  /** For a move that a single gesture makes. */
  choose(action: Action): void {
    if (!this.#given.confirming()) this.submit(action);
    else if (this.#isMeant()) {
      this.chosen = action;
      this.#shown = now();
    }
  }

  /** For an action that was prepared first, and has a button of its own to send it. */
  submit(action: Action): void {
    if (!this.#isMeant()) return;
    this.chosen = null;
    this.#given.send(action);
  }

  confirm(): void {
    if (this.chosen !== null) this.submit(this.chosen);
  }

  cancel(): void {
    this.chosen = null;
  }

  #isMeant(): boolean {
    return this.#open && pressFollows(this.#shown);
  }
}
