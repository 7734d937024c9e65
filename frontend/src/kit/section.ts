// What a `messages:` module runs: scripts/messages/plugin.js gives it the compiled messages.
import format, { type CompiledMessage, type FormatOptions, type FormatValues } from "icu-minify/format";
import { LANGUAGE } from "messages:languages";

type Compiled = CompiledMessage | { [key: string]: Compiled };

const formatters: FormatOptions["formatters"] = {
  getDateTimeFormat: (...given) => new Intl.DateTimeFormat(...given),
  getNumberFormat: (...given) => new Intl.NumberFormat(...given),
  getPluralRules: (...given) => new Intl.PluralRules(...given),
};

/** The same tree, in which a message with placeholders is a function of their values. */
export function section(tree: Compiled): unknown {
  if (typeof tree === "string") return tree;
  if (Array.isArray(tree))
    return (values: FormatValues<string>) => format(tree, LANGUAGE, values, { formatters });
  return Object.fromEntries(Object.entries(tree).map(([key, part]) => [key, section(part)]));
}
