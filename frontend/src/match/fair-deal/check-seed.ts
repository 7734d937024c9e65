// A browser offers no hashing over plain HTTP, so a library does it.
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, hexToBytes } from "@noble/hashes/utils.js";
import { seenMatch } from "./seen-matches";

/** `since` is the version from which this browser knew the commitment, or null if it only has it now. */
export interface SeedCheck {
  fits: boolean;
  since: number | null;
}

/** Checks a revealed seed against the commitment given with it, and against the one seen during play. */
export function checkSeed(match: string, seed: string, commitment: string): SeedCheck {
  const seen = seenMatch(match);
  const digest = /^([0-9a-f]{2})+$/i.test(seed) ? bytesToHex(sha256(hexToBytes(seed))) : null;
  const fits = digest === commitment && (!seen || digest === seen.commitment);
  return { fits, since: seen?.version ?? null };
}
