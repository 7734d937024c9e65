import words from "messages:room/table";
import type { Series } from "../../api/wire";
import type { Perspective } from "../../kit/contract";

/** Empty until a match has been finished. */
export function describeSeries(series: Series | undefined, { names, you }: Perspective): string {
  if (!series) return "";
  const { wins, draws } = series;
  if (wins[0] + wins[1] + draws === 0) return "";
  const leader = wins[1] > wins[0] ? 1 : 0;
  const tally = { score: `${wins[leader]}–${wins[1 - leader]}`, draws };
  if (wins[0] === wins[1]) return words.series.level(tally);
  return leader === you ? words.series.youLead(tally) : words.series.leads({ ...tally, name: names[leader] });
}
