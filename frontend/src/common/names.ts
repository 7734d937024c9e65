// Players' names and text, made safe to put into a sentence. The service worker uses this too: no DOM here.
import words from "messages:app/common";
import type { Named } from "../api/wire";

/** Unicode marks that break a line or change the direction of the text after them. Version 0.1.0 accepted them in names. */
const OVERRIDES = /[\u2028-\u202e\u2066-\u2069]/g;
const RIGHT_TO_LEFT =
  /[\u0590-\u08ff\u200f\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;
const VISIBLE = /[^\s\p{Default_Ignorable_Code_Point}]/u;

/** Keeps right-to-left text from reordering its sentence. Unlike `<bdi>`, it works in a title or a label. */
export function isolate(text: string): string {
  const plain = text.replace(OVERRIDES, "");
  return RIGHT_TO_LEFT.test(plain) ? `\u2068${plain}\u2069` : plain;
}

/** The name that the page registers for a player who gave none. */
export const GUEST = "Guest";

/** The default name and an erased player's are stored in English, and shown in the reader's language. */
const TRANSLATED = new Map([
  [GUEST, words.guest],
  ["Anonymous", words.anonymous],
]);

export const folded = (name: string): string => name.normalize().toLowerCase();

const looksLikeComputer = (name: string) =>
  Object.keys(words.levels).some((level) => folded(words.computer({ level })) === folded(name));

/** A name that a player chose. One that reads like the computer's is marked as a player's. */
export function displayName(name: string): string {
  if (!VISIBLE.test(name)) return words.guest;
  const shown = TRANSLATED.get(name) ?? isolate(name);
  return looksLikeComputer(shown) ? words.namesake({ name: shown }) : shown;
}

interface Occupant {
  name: string;
  bot?: Named["bot"];
  declared_bot?: boolean;
}

/** A player or the computer, which only `bot` tells apart: a player may take any name. */
export function occupantName({ name, bot, declared_bot }: Occupant): string {
  if (bot) return words.computer({ level: bot });
  // The badge comes first, so that it shows where a long name is cut short.
  return declared_bot ? words.bot({ name: displayName(name) }) : displayName(name);
}

/** The shown names of different players, with a number after those that are alike. */
export function numberAlike<Names extends string[]>(names: [...Names]): Names {
  const keys = names.map(folded);
  return names.map((name, index) => {
    const key = keys[index];
    if (keys.indexOf(key) === keys.lastIndexOf(key)) return name;
    return words.numbered({ name, number: keys.slice(0, index + 1).filter((other) => other === key).length });
  }) as Names;
}
