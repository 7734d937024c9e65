import type { MissedView, StateMessage } from "../api/wire";
import { Playback } from "./playback.svelte";

const isSame = (one: unknown, other: unknown) => JSON.stringify(one) === JSON.stringify(other);

/** Turns the server's states, with the gaps and repeats that reconnecting brings, into playback. */
export class MatchStates {
  readonly playback: Playback<StateMessage>;
  /** The server's newest state, which may be ahead of what is on show. */
  latest = $state.raw<StateMessage>();
  /** The current match's events, by version. */
  history = $state.raw<unknown[][]>([]);
  /** Counts the times that play did not run on from the step before. Each gets a fresh board. */
  resets = $state(0);
  /** Called with each step as it comes on show. */
  onShown: ((state: StateMessage) => void) | undefined;

  #received: unknown[][] | undefined;
  #missed: MissedView[] = [];

  constructor() {
    this.playback = new Playback((state) => this.onShown?.(state));
  }

  /** The history comes just before the state that it leads to. */
  takeHistory(events: unknown[][], missed: MissedView[] = []): void {
    this.#received = events;
    this.#missed = missed;
  }

  /** The viewer has changed, so the next state starts afresh even if its version is the same. */
  changeViewer(): void {
    this.latest = undefined;
  }

  /** Returns false if steps were missed, and the history must be asked for again. */
  take(state: StateMessage): boolean {
    const received = this.#received?.length ? this.#received : undefined;
    const before = this.#leadsTo(state, received) ? this.latest : undefined;
    const missed = this.#missed.filter(({ version }) => version >= (before?.version ?? 0));
    this.#received = undefined;
    this.#missed = [];
    if (before?.version === state.version) {
      this.latest = state;
      return true;
    }

    const earlier = received ?? (before ? this.history : []);
    if (earlier.length < state.version) return false;
    const step = { ...state, events: received?.[state.version] ?? state.events };
    const first = !this.latest;
    this.history = [...earlier.slice(0, state.version), step.events];
    this.latest = step;

    if (before?.version === state.version - 1) {
      this.playback.push(step);
    } else if (missed.length) {
      const [last, ...since] = missed.map((view) => this.#pastState(view, state));
      this.resets++;
      this.playback.catchUp(last, [...since, step]);
    } else {
      this.resets++;
      this.playback.jump(step);
      if (!first) this.onShown?.(step);
    }
    return true;
  }

  /** After a backup was restored, play may have reached the same versions by other moves. */
  #leadsTo(state: StateMessage, received: unknown[][] | undefined): boolean {
    const { latest, history } = this;
    if (latest?.match !== state.match) return false;
    if (latest.version === state.version && !isSame(latest.view, state.view)) return false;
    return !received || isSame(history, received.slice(0, history.length));
  }

  #pastState({ version, view }: MissedView, now: StateMessage): StateMessage {
    const events = this.history[version];
    return { ...now, version, view, events, prompt: null, result: null, waiting: [false, false] };
  }
}
