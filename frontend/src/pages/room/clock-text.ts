import words from "messages:room/table";
import { number } from "../../kit/format";

const twoDigits = (value: number) => String(value).padStart(2, "0");

/** What a clock shows with this many seconds left. */
export function clockText(left: number): string {
  if (left < 10) return `0:0${number(Math.floor(left * 10) / 10, { minimumFractionDigits: 1 })}`;
  const [hours, minutes, seconds] = [left / 3600, (left / 60) % 60, left % 60].map(Math.floor);
  if (hours >= 24) return words.clock.shortDays({ days: Math.floor(hours / 24), hours: hours % 24 });
  if (hours) return words.clock.shortHours({ hours, minutes: twoDigits(minutes) });
  return `${minutes}:${twoDigits(seconds)}`;
}
