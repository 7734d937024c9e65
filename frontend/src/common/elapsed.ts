import { createSubscriber } from "svelte/reactivity";

const subscribe = createSubscriber((update) => {
  const timer = setInterval(update, 100);
  return () => clearInterval(timer);
});

/** The seconds since a `Date.now()`. Whatever reads it is kept up to date. */
export function secondsSince(moment: number): number {
  subscribe();
  return Math.max(0, Date.now() - moment) / 1000;
}
