// Work that a player has begun and the server does not have yet, kept in the browser under a key.
import { readStored, writeStored } from "./storage";

const STORE = "drafts";
const MOST_DRAFTS = 100;
const MOST_AGE_MS = 90 * 24 * 60 * 60 * 1000;

interface Draft {
  key: string;
  value: unknown;
  at: number;
}

/** Oldest first. They are read afresh each time, since another tab may have written some. */
function stored(): Draft[] {
  const drafts = readStored<Draft[]>(STORE, []);
  return Array.isArray(drafts) ? drafts.filter((draft) => Date.now() - draft?.at < MOST_AGE_MS) : [];
}

export const readDraft = <T>(key: string): T | undefined =>
  stored().find((draft) => draft.key === key)?.value as T | undefined;

export function writeDraft(key: string, value: unknown): void {
  const others = stored().filter((draft) => draft.key !== key);
  writeStored(STORE, [...others, { key, value, at: Date.now() }].slice(-MOST_DRAFTS));
}

/** Drops the drafts whose keys are `done`. */
export function dropDrafts(done: (key: string) => boolean): void {
  const drafts = stored();
  const left = drafts.filter((draft) => !done(draft.key));
  if (left.length < drafts.length) writeStored(STORE, left);
}

/** Version 0.1.0 kept one draft for each game, for any room. It goes to the first prompt that it fits. */
export function takeOldDraft<T>(name: string, fits: (draft: T) => boolean): T | undefined {
  const draft = readStored<T | null>(name, null);
  if (draft === null || !fits(draft)) return undefined;
  writeStored(name, null);
  return draft;
}
