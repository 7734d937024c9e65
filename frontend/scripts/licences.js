import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

const PACKAGE = /^.*node_modules\/(@[^/]+\/)?[^./][^/]*/;

function licence(folder) {
  const { name, version } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  const file = readdirSync(folder).find((file) => /^licen[cs]e/i.test(file));
  if (!file) throw new Error(`${name} is part of the page, but has no licence file.`);
  return `${name} ${version}\n\n${readFileSync(join(folder, file), "utf8").trim()}\n`;
}

/** Writes licences.txt for every package in the page. Vite's own `build.license` misses the fonts. */
export const licences = () => ({
  name: "licences",
  applyToEnvironment: ({ name }) => name === "client",
  generateBundle(_options, bundle) {
    const sources = Object.values(bundle).flatMap((file) => file.moduleIds ?? file.originalFileNames);
    const folders = new Set(sources.flatMap((source) => PACKAGE.exec(source)?.[0] ?? []));
    const texts = [...new Set([...folders].map(licence))].sort();
    this.emitFile({ type: "asset", fileName: "licences.txt", source: texts.join(`\n${"=".repeat(72)}\n\n`) });
  },
});
