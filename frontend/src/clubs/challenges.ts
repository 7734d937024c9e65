import type { Challenge, Invitation, Terms } from "../api/wire";
import { findGame } from "../games";
import { requestAsPlayer } from "../common/player";
import { go } from "../common/router.svelte";
import { tableOnShow } from "../common/table-on-show.svelte";
import words from "messages:app/common";
import { describeClock } from "../common/describe";

export async function accept({ id }: Challenge): Promise<void> {
  const { confirmLeaving } = tableOnShow;
  if (confirmLeaving && !(await confirmLeaving())) return;
  const { code } = await requestAsPlayer<Invitation>("POST", `challenges/${id}/accept`);
  go(`r/${code}`, { confirmed: tableOnShow.confirmLeaving === confirmLeaving });
}

/** Declines a challenge to me, or withdraws my own. */
export const dismiss = ({ id }: Challenge): Promise<void> => requestAsPlayer("DELETE", `challenges/${id}`);

export const gameName = (key: string): string => findGame(key)?.words.name ?? key;

/** The options, clock and pace, without the game's name. */
export const describeTerms = ({ game, options, clock, pace }: Terms): string =>
  [
    ...(findGame(game)?.describeOptions(options, ["", ""]) ?? []),
    describeClock(clock),
    words.paces[pace],
  ].join(" · ");
