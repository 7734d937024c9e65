import type { Challenge, Invitation, Terms } from "../../api/wire";
import { findGame } from "../../games";
import { requestAsPlayer } from "../player";
import { go } from "../router.svelte";
import words from "messages:app/common";
import { describeClock } from "../describe";

export async function accept({ id }: Challenge): Promise<void> {
  go(`r/${(await requestAsPlayer<Invitation>("POST", `challenges/${id}/accept`)).code}`);
}

/** Declines one that is for me, or withdraws my own. */
export const dismiss = ({ id }: Challenge): Promise<void> => requestAsPlayer("DELETE", `challenges/${id}`);

export const gameName = (key: string): string => findGame(key)?.words.name ?? key;

/** All but the game's name. */
export const describeTerms = ({ game, options, clock, pace }: Terms): string =>
  [...(findGame(game)?.describeOptions(options) ?? []), describeClock(clock), words.paces[pace]].join(" · ");
