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

/** Rounded down, in the largest unit of which there are two. */
export const roughDuration = (seconds: number): string => inUnit(seconds, (size) => seconds >= 2 * size);

export function ago(seconds: number): string {
  if (seconds < UNITS.minute) return words.justNow;
  const [unit, size] = largestUnit((size) => seconds >= size);
  return new Intl.RelativeTimeFormat(LANGUAGE).format(-Math.floor(seconds / size), unit);
}

export const date = (seconds: number): string =>
  new Date(seconds * 1000).toLocaleString(LANGUAGE, { dateStyle: "medium", timeStyle: "short" });
