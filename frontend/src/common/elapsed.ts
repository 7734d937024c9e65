import { createSubscriber } from "svelte/reactivity";

const subscribe = createSubscriber((update) => {
  const timer = setInterval(update, 100);
  return () => clearInterval(timer);
});

/** The time by a server's clock, in Unix seconds. A device's own may be wrong. */
export class ServerClock {
  #ahead = 0;

  set(now: number): void {
    this.#ahead = now - Date.now() / 1000;
  }

  /** Whatever reads it is kept up to date. */
  secondsUntil(time: number): number {
    return Math.max(0, time - this.#ahead - secondsSince(0));
  }
}

/** The seconds since a `Date.now()`. Whatever reads it is kept up to date. */
export function secondsSince(moment: number): number {
  subscribe();
  return Math.max(0, Date.now() - moment) / 1000;
}
