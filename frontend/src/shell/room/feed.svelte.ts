import type { StateMessage } from "../../net/wire";
import { Playback } from "../match/playback.svelte";

/** Turns a room's states, with the gaps and repeats that reconnecting brings, into playback. */
export class Feed {
  readonly playback: Playback<StateMessage>;
  /** The truth, which may be ahead of what is on show. */
  latest = $state.raw<StateMessage>();
  /** The current match's events, by version. */
  history = $state.raw<unknown[][]>([]);
  /** Counts the times that play did not run on from the step before. Each gets a fresh board. */
  cuts = $state(0);
  /** Told of each step as it comes on show. */
  onShown: ((state: StateMessage) => void) | undefined;

  #told: unknown[][] | undefined;

  constructor() {
    this.playback = new Playback((state) => this.onShown?.(state));
  }

  /** The history comes just before the state that it leads to. */
  takeHistory(events: unknown[][]): void {
    this.#told = events;
  }

  /** The viewer has changed, so the next state starts afresh even if its version is the same. */
  recast(): void {
    this.latest = undefined;
  }

  /** Returns false if steps were missed, and the history must be asked for again. */
  take(state: StateMessage): boolean {
    const before = this.latest?.match === state.match ? this.latest : undefined;
    const told = this.#told?.length ? this.#told : undefined;
    this.#told = undefined;
    if (before?.version === state.version) {
      this.latest = state;
      return true;
    }

    const earlier = told ?? (before ? this.history : []);
    if (earlier.length < state.version) return false;
    const step = { ...state, events: told?.[state.version] ?? state.events };
    const first = !this.latest;
    this.history = [...earlier.slice(0, state.version), step.events];
    this.latest = step;

    if (before?.version === state.version - 1) {
      this.playback.push(step);
    } else {
      this.cuts++;
      this.playback.jump(step);
      if (!first) this.onShown?.(step);
    }
    return true;
  }
}
