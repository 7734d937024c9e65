import words from "messages:room/table";
import type { Series } from "../../api/wire";
import type { Perspective } from "../../kit/contract";
import { other } from "../../kit/seats";

/** Empty until a match has been finished. */
export function describeSeries(series: Series | undefined, { names, you }: Perspective): string {
  if (!series) return "";
  const { wins, draws, winner = null } = series;
  if (wins[0] + wins[1] + draws === 0) return "";
  const leader = wins[1] > wins[0] ? 1 : 0;
  const tally = { score: `${wins[leader]}–${wins[1 - leader]}`, draws };
  if (winner !== null) return words.series.final(tally);
  if (wins[0] === wins[1]) return words.series.level(tally);
  return leader === you ? words.series.youLead(tally) : words.series.leads({ ...tally, name: names[leader] });
}

/** The score of a series with an end, with the nearer seat's wins first. Empty for any other. */
export function describeScore(series: Series | undefined, { near }: Perspective): string {
  if (!series?.first_to) return "";
  return words.series.score({
    score: `${series.wins[near]}–${series.wins[other(near)]}`,
    wins: series.first_to,
  });
}

export const describeSeriesWinner = (
  { winner = null }: Series,
  { names, you }: Perspective,
): string | null => (winner === null ? null : words.series.won({ you: winner === you, name: names[winner] }));
