// The table that is to follow this one: offering it, and what its terms are.
import words from "messages:room/settings";
import type { NewRoom, RoomInfo } from "../../api/wire";
import { describeClock } from "../../common/describe";
import { requestAsPlayer } from "../../common/player";
import { findGame } from "../../games";
import type { Perspective } from "../../kit/contract";
import { go } from "../../common/router.svelte";

export const propose = ({ code }: RoomInfo, terms: NewRoom) =>
  requestAsPlayer("POST", "rooms", { ...terms, follows: code });

/** From a what-if, to the review that it came from. */
export const backToReview = ({ you, follows, practice }: RoomInfo) =>
  go(`r/${follows}`, { state: { reviewing: practice?.match, watching: you === null }, confirmed: true });

/** A room's terms as short phrases. The names are by seat. */
export function describeTerms(room: RoomInfo, names: Perspective["names"]): string[] {
  const { first_to } = room.series;
  return [
    ...(findGame(room.game)?.describeOptions(room.options, names) ?? []),
    describeClock(room.clock),
    words.pace[room.pace],
    ...(first_to ? [words.firstTo({ wins: first_to })] : []),
  ];
}
