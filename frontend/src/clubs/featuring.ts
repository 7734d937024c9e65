import type { LivelyMatch } from "../api/wire";

/** Seconds without a move after which a match gives way to a livelier one. */
const QUIET_AFTER = 60;
const TURNS_EACH = 4;

/** Chooses the projector's match, once a turn: each of the lively ones in its turn. */
export class Featuring {
  #current: LivelyMatch | undefined;
  #turn = 0;
  #showingResult = false;
  /** By room, the turn in which it was last chosen. */
  #chosenAt = new Map<string, number>();

  /** `inPlay` has the liveliest first. */
  next(inPlay: LivelyMatch[]): LivelyMatch | undefined {
    this.#turn++;
    const chosenAt = ({ room }: LivelyMatch) => this.#chosenAt.get(room) ?? -1;
    const current = inPlay.find(({ room }) => room === this.#current?.room);
    // A match that has ended stays for one more turn, so that its result can be read.
    this.#showingResult = !!this.#current && !current && !this.#showingResult;
    if (this.#showingResult) return this.#current;

    const lively = inPlay.filter(({ quiet_for }) => quiet_for < QUIET_AFTER);
    const hasTimeLeft = current && lively.includes(current) && this.#turn - chosenAt(current) < TURNS_EACH;
    const chosen = hasTimeLeft
      ? current
      : (lively.toSorted((a, b) => chosenAt(a) - chosenAt(b))[0] ?? inPlay[0]);
    if (chosen && !hasTimeLeft) this.#chosenAt.set(chosen.room, this.#turn);
    return (this.#current = chosen);
  }
}
