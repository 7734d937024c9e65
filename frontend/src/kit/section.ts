// What a `messages:` module runs: scripts/messages/plugin.js gives it the compiled messages.
import format, { type CompiledMessage, type FormatOptions, type FormatValues } from "icu-minify/format";
import { LANGUAGE } from "messages:languages";

type Compiled = CompiledMessage | { [key: string]: Compiled };

/** A formatter is slow to make, and a match's log says every step again after each move. */
function cached<Given extends unknown[], Made>(make: (...given: Given) => Made) {
  const made = new Map<string, Made>();
  return (...given: Given): Made => {
    const key = JSON.stringify(given);
    if (!made.has(key)) made.set(key, make(...given));
    return made.get(key)!;
  };
}

const formatters: FormatOptions["formatters"] = {
  getDateTimeFormat: cached((...given) => new Intl.DateTimeFormat(...given)),
  getNumberFormat: cached((...given) => new Intl.NumberFormat(...given)),
  getPluralRules: cached((...given) => new Intl.PluralRules(...given)),
};

/** The build puts U+2063 between a French "de" or "que" and a name. A name may begin with a mark of direction. */
export const elided = (text: string): string =>
  text.replace(/e\u2063(?=\p{Cf}*[aeiouàâæéèêëîïôœùûü])/giu, "’").replaceAll("\u2063", " ");

/** The same tree, in which a message with placeholders is a function of their values. */
export function section(tree: Compiled): unknown {
  if (typeof tree === "string") return tree;
  if (Array.isArray(tree))
    return (values: FormatValues<string>) => elided(format(tree, LANGUAGE, values, { formatters }) as string);
  return Object.fromEntries(Object.entries(tree).map(([key, part]) => [key, section(part)]));
}
