// Writes src/messages.d.ts from the English messages, so that a wrong key or placeholder is a type error.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { CATALOGUES, read, SRC } from "./catalogues.js";
import { isPrinted, placeholders, takesNumber } from "./placeholders.js";

function typeOfValue(uses) {
  if (uses.some(takesNumber)) return "number";
  return uses.some(isPrinted) ? "string | number" : "string | number | boolean | null";
}

const record = (entries) => `{ ${entries.map(([key, type]) => `"${key}": ${type};`).join(" ")} }`;

function typeOf(tree) {
  if (typeof tree !== "string") return record(Object.entries(tree).map(([key, part]) => [key, typeOf(part)]));
  const values = Object.entries(Object.groupBy(placeholders(tree), (node) => node.value));
  if (!values.length) return "string";
  return `(values: ${record(values.map(([name, uses]) => [name, typeOfValue(uses)]))}) => string`;
}

const modules = Object.keys(CATALOGUES).flatMap((catalogue) =>
  Object.entries(read(catalogue, "en")).map(
    ([section, tree]) =>
      `declare module "messages:${catalogue}/${section}" { const words: ${typeOf(tree)}; export default words; }`,
  ),
);
modules.push(
  `declare module "messages:languages" { export const LANGUAGE: string; export const OWN_NAMES: Record<string, string>; }`,
);
writeFileSync(join(SRC, "messages.d.ts"), `${modules.join("\n")}\n`);
