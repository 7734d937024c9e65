import { toStore } from "svelte/store";
import { roomLesson } from "./room-lesson.svelte";

/** A page that nobody has touched for this long may have been left lying. */
const UNATTENDED_AFTER = 60_000;
/** One that is hidden after this long was more likely left to lock than put away. */
const LOCKS_AFTER = 15_000;

// A screen reader clicks without a pointer.
const TOUCHES = ["pointerdown", "pointermove", "click", "keydown", "wheel", "focus"];

const inSight = () => !document.hidden && !roomLesson.open;

/**
 * Whether a person is attending this room: it is in sight, and was opened, shown or touched lately.
 * To tell the server so is a sign, which can start the clocks. So that needs a touch since the deal, too.
 */
export class Looking {
  value: boolean;
  #touchedSinceDeal = true;
  #touchedAt = Date.now();
  /** What the present socket has said. */
  #said = false;
  #timer: number | undefined;
  #lifetime = new AbortController();

  /** `idle` is the seconds for which nobody seems to have been there. */
  constructor(
    private say: (value: boolean, idle?: number) => void,
    opened: boolean,
  ) {
    const options = { signal: this.#lifetime.signal, capture: true, passive: true };
    // A script may move the focus, so only the window's own counts.
    for (const event of TOUCHES)
      addEventListener(event, this.#touch, { ...options, capture: event !== "focus" });
    document.addEventListener("visibilitychange", this.#touch, options);
    this.value = opened && inSight();
    this.#expire();
    let first = true; // a store calls its subscriber at once
    const unsubscribe = toStore(() => roomLesson.open).subscribe(() => first || this.#touch());
    first = false;
    this.#lifetime.signal.addEventListener("abort", unsubscribe);
  }

  /** For a `hello`. Unless a match is in play, the next may have been dealt while the link was down. */
  forHello(inPlay: boolean): boolean {
    return (this.#said = inPlay && this.value && this.#touchedSinceDeal);
  }

  /** Call it with each `room`. */
  onRoom(newlyDealt: boolean): void {
    if (newlyDealt) this.#touchedSinceDeal = false;
    else if (this.value && this.#touchedSinceDeal && !this.#said) this.say((this.#said = true));
  }

  /** The server takes an action for a sign, though it may have waited in the outbox since the player left. */
  onActionTaken(): void {
    if (!this.value) this.say((this.#said = false));
  }

  close(): void {
    this.#lifetime.abort();
    clearTimeout(this.#timer);
  }

  #touch = () => {
    this.#expire();
    if (!inSight()) this.#lookAway();
    else if (!(this.#said && this.#touchedSinceDeal)) {
      this.value = this.#touchedSinceDeal = true;
      this.say((this.#said = true));
    }
    this.#touchedAt = Date.now();
  };

  #expire() {
    clearTimeout(this.#timer);
    this.#timer = window.setTimeout(() => this.#lookAway(), UNATTENDED_AFTER);
  }

  #lookAway() {
    if (!this.value) return;
    const idle = Date.now() - this.#touchedAt;
    this.value = this.#said = false;
    this.say(false, idle < LOCKS_AFTER ? undefined : idle / 1000);
  }
}
