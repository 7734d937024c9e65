// Makes smaller files of the fonts, for the characters of the page's own languages.
// Any other character, as in a player's name, still fetches the whole font's file.
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import fontverter from "fontverter";
import subsetFont from "subset-font";

const PACKAGES = join(import.meta.dirname, "..", "node_modules");
const FOLDER = join(PACKAGES, ".cache", "fonts");

const ASCII = String.fromCharCode(...Array.from({ length: 95 }, (_, index) => 32 + index));
const LETTERS = "àáâãäçèéêëíîïñóôõöùúûüœ";
const SIGNS = "\u00a0\u202f\u2068\u2069ßªº°¡¿«»‘’‚“”„–—…·×−";
const CHARACTERS = [...(ASCII + LETTERS + LETTERS.toUpperCase() + SIGNS)];

const subset = (font) => subsetFont(font, CHARACTERS.join(""), { targetFormat: "woff2" });
// Limelight's licence reserves its name for the unchanged font. So its WOFF, which unlike its WOFF2 has no
// hinting, is only packed again.
const repack = (font) => fontverter.convert(font, "woff2");

const FACES = [
  { family: "Jost", weight: 400, shrink: subset },
  { family: "Jost", weight: 600, shrink: subset },
  { family: "Limelight", weight: 400, shrink: repack },
];

/** Writes the font's file, and returns its rule. */
async function writeFace({ family, weight, shrink }) {
  const name = family.toLowerCase();
  const source = join(PACKAGES, "@fontsource", name, "files", `${name}-latin-${weight}-normal.woff`);
  await writeFile(join(FOLDER, `${name}-${weight}.woff2`), await shrink(await readFile(source)));
  const beyondAscii = CHARACTERS.slice(ASCII.length).map((each) => `U+${each.codePointAt(0).toString(16)}`);
  return `@font-face {
    font-family: ${family};
    font-weight: ${weight};
    font-display: swap;
    src: url(./${name}-${weight}.woff2) format("woff2");
    unicode-range: U+20-7e, ${beyondAscii.sort().join(", ")};
  }`;
}

/** Writes the fonts.css that src/kit/styles/index.css imports. */
export const fonts = () => ({
  name: "fonts",
  applyToEnvironment: ({ name }) => name === "client",
  async buildStart() {
    await mkdir(FOLDER, { recursive: true });
    const rules = [];
    for (const face of FACES) rules.push(await writeFace(face));
    await writeFile(join(FOLDER, "fonts.css"), rules.join("\n"));
  },
});
