// A pseudo-language: English with accents and longer words, which shows where a translation would not fit.
import { parse, TYPE } from "@formatjs/icu-messageformat-parser";
import { printAST } from "@formatjs/icu-messageformat-parser/printer.js";

export const PSEUDO = "en-XA";

const ACCENTED = { a: "á", e: "é", i: "í", o: "ö", u: "ü" };

/** With each vowel twice, English is about a third longer. */
const lengthen = (text) => text.replace(/[aeiou]/gi, (vowel) => vowel + ACCENTED[vowel.toLowerCase()]);

function lengthenAll(nodes) {
  for (const node of nodes) {
    if (node.type === TYPE.literal) node.value = lengthen(node.value);
    for (const branch of Object.values(node.options ?? {})) lengthenAll(branch.value);
  }
  return nodes;
}

export const pseudo = (message) => printAST(lengthenAll(parse(message)));
