// The class that scopes a component's styles is its number, which compresses far better than a hash.
import { readdirSync } from "node:fs";
import { join, relative, resolve } from "node:path";

const SOURCE = join(import.meta.dirname, "..", "src");
const components = readdirSync(SOURCE, { recursive: true })
  .filter((path) => path.endsWith(".svelte"))
  .sort();

export function cssHash({ filename, hash }) {
  const number = components.indexOf(relative(SOURCE, resolve(filename)));
  // A development server meets components that were written after it started.
  return `s-${number < 0 ? hash(filename) : number}`;
}
