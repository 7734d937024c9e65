import { toStore } from "svelte/store";
import { roomLesson } from "./room-lesson.svelte";

/** A page that nobody has touched for this long may have been left lying. */
const UNATTENDED_AFTER = 60_000;
/** One that is hidden after this long was more likely left to lock than put away. */
const LOCKS_AFTER = 15_000;

// A screen reader clicks without a pointer.
const TOUCHES = ["pointerdown", "pointermove", "click", "keydown", "wheel", "focus"];

const inSight = () => !document.hidden && !roomLesson.open;

/** Whether a person is attending this room: it is in sight, and was opened, shown or touched lately. */
export class Looking {
  value = false;
  #touchedAt = Date.now();
  #timer: number | undefined;
  #lifetime = new AbortController();

  /** `idle` is the seconds for which nobody seems to have been there. */
  constructor(
    private onChange: (value: boolean, idle?: number) => void,
    attended = true,
  ) {
    const options = { signal: this.#lifetime.signal, capture: true, passive: true };
    // A script may move the focus, so only the window's own counts.
    for (const event of TOUCHES)
      addEventListener(event, this.#touch, { ...options, capture: event !== "focus" });
    document.addEventListener("visibilitychange", this.#touch, options);
    this.value = attended && inSight();
    // A store calls its subscriber at once, too.
    const unsubscribe = toStore(() => roomLesson.open).subscribe(() => attended && this.#touch());
    attended = true;
    this.#lifetime.signal.addEventListener("abort", unsubscribe);
  }

  close(): void {
    this.#lifetime.abort();
    clearTimeout(this.#timer);
  }

  #touch = () => {
    clearTimeout(this.#timer);
    this.#timer = window.setTimeout(() => this.#set(false), UNATTENDED_AFTER);
    this.#set(inSight());
    this.#touchedAt = Date.now();
  };

  #set(value: boolean) {
    if (value === this.value) return;
    this.value = value;
    const idle = Date.now() - this.#touchedAt;
    this.onChange(value, value || idle < LOCKS_AFTER ? undefined : idle / 1000);
  }
}
