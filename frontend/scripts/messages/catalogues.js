// Reads the catalogues: each messages/ folder in src/ has a file for each language.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";

export const SRC = join(import.meta.dirname, "..", "..", "src");

export const LANGUAGES = readdirSync(join(SRC, "messages")).map((file) => basename(file, ".json"));

/** Each catalogue's folder, by the name of the folder that holds it. */
export const CATALOGUES = Object.fromEntries(
  readdirSync(SRC, { recursive: true })
    .filter((path) => basename(path) === "messages")
    .map((path) => [path === "messages" ? "app" : basename(dirname(path)), join(SRC, path)]),
);

export const fileOf = (catalogue, language) => join(CATALOGUES[catalogue], `${language}.json`);

export function read(catalogue, language) {
  const file = fileOf(catalogue, language);
  try {
    return existsSync(file) ? JSON.parse(new TextDecoder().decode(readFileSync(file))) : {};
  } catch (error) {
    throw new Error(`${file} is not JSON: ${error.message}`, { cause: error });
  }
}

/** The same tree, with `change(message, path)` in place of each message. */
export const mapMessages = (tree, change, path = []) =>
  typeof tree !== "object" || !tree
    ? change(tree, path)
    : Object.fromEntries(
        Object.entries(tree).map(([key, part]) => [key, mapMessages(part, change, [...path, key])]),
      );

export const at = (tree, path) => path.reduce((part, key) => part?.[key], tree);
