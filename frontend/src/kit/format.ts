// Numbers, lists and times in the reader's language.
import words from "messages:app/time";
import { LANGUAGE } from "messages:languages";

export { LANGUAGE };

const UNITS = { day: 86_400, hour: 3600, minute: 60, second: 1 };

const largestUnit = (fits: (size: number) => boolean) =>
  (Object.entries(UNITS).find(([, size]) => fits(size)) ?? ["second", 1]) as [keyof typeof UNITS, number];

export const number = (value: number, options?: Intl.NumberFormatOptions): string =>
  value.toLocaleString(LANGUAGE, options);

export const percent = (share: number): string => number(share, { style: "percent" });

export const list = (items: string[], type: Intl.ListFormatType = "conjunction"): string =>
  // The page's English is British.
  new Intl.ListFormat(LANGUAGE === "en" ? "en-GB" : LANGUAGE, { type }).format(items);

function inUnit(seconds: number, fits: (size: number) => boolean): string {
  const [unit, size] = largestUnit(fits);
  return number(Math.floor(seconds / size), { style: "unit", unit, unitDisplay: "long" });
}

/** In the largest unit that says it exactly. */
export const duration = (seconds: number): string => inUnit(seconds, (size) => seconds % size === 0);

/** Rounded down, in the largest unit of which there are two. Days come with their hours. */
export function roughDuration(seconds: number): string {
  const rough = inUnit(seconds, (size) => seconds >= 2 * size);
  const rest = seconds % UNITS.day;
  if (seconds < 2 * UNITS.day || rest < UNITS.hour) return rough;
  return list([rough, inUnit(rest, (size) => size === UNITS.hour)], "unit");
}

/** The time until a deadline: to the second in its last hour. */
export function countdown(seconds: number): string {
  const whole = Math.ceil(seconds);
  if (whole >= UNITS.hour) return roughDuration(whole);
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, "0")}`;
}

export function ago(seconds: number): string {
  if (seconds < UNITS.minute) return words.justNow;
  const [unit, size] = largestUnit((size) => seconds >= size);
  return new Intl.RelativeTimeFormat(LANGUAGE).format(-Math.floor(seconds / size), unit);
}

export const date = (seconds: number): string =>
  new Date(seconds * 1000).toLocaleString(LANGUAGE, { dateStyle: "medium", timeStyle: "short" });

/** What parts two sentences. Japanese and Chinese put no space after a full stop. */
export const GAP = /^(ja|zh)/.test(LANGUAGE) ? "" : " ";

export const sentences = (each: string[]): string => each.join(GAP);
