// What this browser saw of each match while it was in play, to hold the server to afterwards.
import type { Seat } from "../../kit/contract";
import { readStored, writeStored } from "../../kit/storage";

const STORE = "seenMatches";
const MOST_MATCHES = 200;

export interface SeenMatch {
  match: string;
  commitment: string;
  /** The version at which the commitment was first seen. */
  version: number;
  /** Null for a watcher. */
  seat: Seat | null;
}

/** Oldest first. They are read afresh each time, since another tab may have written some. */
function stored(): SeenMatch[] {
  const matches = readStored<SeenMatch[]>(STORE, []);
  return Array.isArray(matches) ? matches : [];
}

export const seenMatch = (match: string): SeenMatch | undefined =>
  stored().find((seen) => seen?.match === match);

/** The first sight stands, so a server can't replace its commitment later. */
export function rememberMatch(seen: SeenMatch): void {
  if (!seenMatch(seen.match)) writeStored(STORE, [...stored(), seen].slice(-MOST_MATCHES));
}
