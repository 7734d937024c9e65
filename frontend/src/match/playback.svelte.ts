import { tick } from "svelte";
import { on } from "svelte/events";
import type { AnyGameTypes, BoardExports } from "../kit/contract";
import { isEnding } from "./describe";
import { StepTiming } from "./timing.svelte";

/** A step's view and events, and whatever else must not show before they have. */
export interface Frame {
  view: unknown;
  events: unknown[];
}

/** With more steps than this waiting, animation gives way. A bot may send nearly as many in a row. */
const MOST_WAITING = 5;
/** A hidden tab keeps this many steps, to play when it is shown. */
const MOST_KEPT = 20;
/** Milliseconds to take in a position before a missed step changes it. */
const BEFORE_MISSED = 500;

/** Plays frames on a board, one at a time. All that could give a result away reads `shown`, and so waits. */
export class Playback<F extends Frame> {
  shown = $state.raw<F>();
  /** True from a frame's arrival until the last one is on show. */
  playing = $state(false);

  #board = $state.raw<BoardExports<AnyGameTypes>>();
  #onBoard: (() => void) | undefined;
  #onPush: (() => void) | undefined;
  #waiting: F[] = [];
  /** Those of the waiting frames that were missed. They never give way. */
  #missed: F[] = [];
  #timing: StepTiming | undefined;
  #skipping = false;
  #jumps = 0;

  /** `onShown` is called with each pushed frame as it comes on show. */
  constructor(private onShown: (frame: F) => void = () => {}) {}

  /** Without a board, frames are shown at once. Missed ones wait for it. */
  get board(): BoardExports<AnyGameTypes> | undefined {
    return this.#board;
  }

  set board(board: BoardExports<AnyGameTypes> | undefined) {
    this.#board = board;
    if (board) this.#onBoard?.();
  }

  get catchingUp(): boolean {
    return this.#missed.length > 0;
  }

  /** Goes back to the frame that was last seen, and plays all those since. */
  catchUp(seen: F, missed: F[]): void {
    this.jump(seen);
    this.#missed = missed;
    for (const frame of missed) this.push(frame);
  }

  /** Animates to a frame, after those before it. */
  push(frame: F): void {
    this.#waiting.push(frame);
    if (document.hidden && !this.#missed.includes(frame)) this.#missed = [...this.#missed, frame];
    this.#onPush?.();
    if (this.#crowded) this.#timing?.skip();
    if (!this.playing) this.#drain();
  }

  /** Shows a frame at once, and drops all that was still to play. */
  jump(frame: F): void {
    this.#jumps++;
    this.#waiting = [];
    this.#missed = [];
    this.#timing?.skip();
    this.#onPush?.();
    this.shown = frame;
  }

  /** Finishes every frame that has arrived. In a hidden tab, it finishes only the one that is playing. */
  skip = (): void => {
    this.#skipping = this.playing && !document.hidden;
    this.#timing?.skip();
  };

  get #crowded() {
    return this.#waiting.filter((frame) => !this.#missed.includes(frame)).length > MOST_WAITING;
  }

  async #drain() {
    this.playing = true;
    // The board is given its props, and after a jump mounted, before it is asked to play.
    await tick();
    if (this.catchingUp && !this.board) await new Promise<void>((mounted) => (this.#onBoard = mounted));
    for (; this.#waiting.length; await tick()) {
      if (document.hidden) await this.#untilShown();
      const frame = this.#waiting.shift();
      if (!frame) break;
      const jumps = this.#jumps;
      await this.#animate(frame);
      if (jumps !== this.#jumps) continue;
      this.shown = frame;
      this.onShown(frame);
    }
    this.playing = this.#skipping = false;
    this.#missed = [];
  }

  async #untilShown() {
    while (document.hidden && this.#waiting.length && this.#waiting.length <= MOST_KEPT) {
      let stop = () => {};
      await new Promise<void>((wake) => {
        this.#onPush = wake;
        stop = on(document, "visibilitychange", () => wake());
      });
      stop();
    }
  }

  async #animate(frame: F) {
    const { view, events } = frame;
    const timing = (this.#timing = new StepTiming());
    if (this.#skipping || document.hidden || this.#crowded) timing.skip();
    if (this.#missed.includes(frame)) await timing.motion(BEFORE_MISSED);
    try {
      const step = { view, events: events.filter((event) => !isEnding(event)) };
      await Promise.race([this.board?.play(step, timing), timing.overdue()]);
    } catch (error) {
      // A fault in an animation must not stop the match.
      reportError(error);
    }
  }
}
