import type { ReplayStep } from "../net/wire";
import { Playback, type Frame } from "../shell/match/playback.svelte";
import { clamp, type Place } from "./place";

export type Shown = Frame & Place;

/** Where a replay is. One step forward is animated, and any other move is a jump. */
export class Cursor {
  /** Where it is going. The board follows, as `shown`. */
  place: Place;
  /** Whether it steps on by itself. */
  running = $state(false);
  /** Counts the times that the board must start afresh. */
  cuts = $state(0);

  readonly last: number;
  readonly playback = new Playback<Shown>();
  readonly #steps: ReplayStep[];

  constructor(steps: ReplayStep[], place: Place) {
    this.#steps = steps;
    this.last = steps.length - 1;
    this.place = $state.raw(place);
    this.playback.jump(this.#frame());
  }

  get shown(): Shown {
    return this.playback.shown as Shown;
  }

  /** Animates the next step. */
  advance(): void {
    if (this.place.version === this.last) return;
    this.playback.skip();
    this.place = { ...this.place, version: this.place.version + 1 };
    this.playback.push(this.#frame());
  }

  jump(change: Partial<Place>): void {
    const { version, seat, open } = { ...this.place, ...change };
    if (this.playback.playing || seat !== this.place.seat || open !== this.place.open) this.cuts++;
    this.place = { version: clamp(version, this.last), seat, open };
    this.playback.jump(this.#frame());
  }

  seek(version: number): void {
    this.running = false;
    this.jump({ version });
  }

  readonly commands = {
    first: () => this.seek(0),
    back: () => this.seek(this.place.version - 1),
    play: () => {
      this.running = !this.running;
      if (!this.running) return;
      if (this.place.version === this.last) this.jump({ version: 0 });
      else this.advance();
    },
    forward: () => {
      this.running = false;
      this.advance();
    },
    last: () => this.seek(this.last),
  };

  #frame(): Shown {
    const { version, seat, open } = this.place;
    const step = this.#steps[version];
    return { ...this.place, view: open ? step.open : step.views[seat], events: step.events };
  }
}
