import { TYPE } from "@formatjs/icu-messageformat-parser";
import { at, mapMessages } from "./catalogues.js";
import { isPrinted, placeholders, takesNumber } from "./placeholders.js";

const names = (nodes) => new Set(nodes.map((node) => node.value));

function faultsOfMessage(english, message, language) {
  const [given, used] = [english, message].map(placeholders);
  const faults = [];
  for (const name of names(given.filter(isPrinted)).difference(names(used.filter(isPrinted))))
    faults.push(`leaves out {${name}}`);
  for (const name of names(used).difference(names(given))) faults.push(`has an unknown {${name}}`);
  for (const name of names(used.filter(takesNumber))
    .intersection(names(given))
    .difference(names(given.filter(takesNumber))))
    faults.push(`takes {${name}} for a number`);
  for (const node of used) {
    if (node.type === TYPE.tag) faults.push("has a tag");
    // A style that is no ::skeleton would be ignored, and so would a percent sign.
    if (typeof node.style === "string") faults.push(`has an unknown style for {${node.value}}`);
    if (node.type !== TYPE.plural) continue;
    // The forms that the counts of a card game take. French has another for millions.
    const rules = new Intl.PluralRules(language, { type: node.pluralType });
    const counts = Array.from({ length: 101 }, (_, count) => count).filter(
      (count) => !(`=${count}` in node.options),
    );
    const needed = new Set(counts.map((count) => rules.select(count)));
    const inflects = given.some((each) => each.value === node.value && each.options?.one);
    for (const form of needed)
      if (inflects && !(form in node.options)) faults.push(`lacks the plural form "${form}"`);
  }
  return faults;
}

/** All that is wrong with a translation of a catalogue, a sentence each. */
export function faults(english, translated, language) {
  const found = [];
  mapMessages(english, (source, path) => {
    const message = at(translated, path);
    const note = (fault) => found.push(`${path.join(".")} ${fault}`);
    if (typeof message !== "string" || !message.trim()) return note("is missing");
    try {
      faultsOfMessage(source, message, language).forEach(note);
    } catch (error) {
      note(`is no ICU message: ${error.message}`);
    }
  });
  mapMessages(
    translated,
    (_, path) => at(english, path) === undefined && found.push(`${path.join(".")} is not in English`),
  );
  return found;
}
