// Players' names and text, made safe to put into a sentence.
import words from "messages:app/common";

/** Marks that turn the text after them. Version 0.1.0 accepted them in names. */
const OVERRIDES = /[\u2028-\u202e\u2066-\u2069]/g;
const RIGHT_TO_LEFT =
  /[\u0590-\u08ff\u200f\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;
const VISIBLE = /[^\s\p{Default_Ignorable_Code_Point}]/u;

/** Text that can't reorder what stands around it, even in a title or a label, where `<bdi>` can't go. */
export function isolate(text: string): string {
  const plain = text.replace(OVERRIDES, "");
  return RIGHT_TO_LEFT.test(plain) ? `\u2068${plain}\u2069` : plain;
}

/** The name that the server keeps for a player who gave none. */
export const GUEST = "Guest";

/** The server keeps these in English, and each reader sees them in their own language. */
const DEFAULT_NAMES = new Map([
  [GUEST, words.guest],
  ["Anonymous", words.anonymous],
  ...Object.keys(words.levels).map((level) => [`Computer (${level})`, words.computer({ level })] as const),
]);

export const displayName = (name: string): string =>
  DEFAULT_NAMES.get(name) ?? (VISIBLE.test(name) ? isolate(name) : words.guest);

/** The names of different players, with a number after those that are alike. */
export function displayNames<Names extends string[]>(names: [...Names]): Names {
  const shown = names.map(displayName);
  const keys = shown.map((name) => name.normalize().toLowerCase());
  return shown.map((name, index) => {
    const key = keys[index];
    if (keys.indexOf(key) === keys.lastIndexOf(key)) return name;
    return words.numbered({ name, number: keys.slice(0, index + 1).filter((other) => other === key).length });
  }) as Names;
}
