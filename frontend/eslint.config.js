import { readdirSync } from "node:fs";
import { join } from "node:path";
import js from "@eslint/js";
import { createNodeResolver, importX } from "eslint-plugin-import-x";
import svelte from "eslint-plugin-svelte";
import globals from "globals";
import ts from "typescript-eslint";

const READ_ATTRIBUTES =
  "/^(aria-(label|description|roledescription|valuetext)|alt|label|legend|placeholder|text|title)$/";
const WORD = "/[A-Za-z]{2}/";
const SENTENCE = "/^[A-Z][a-z’']* [a-z]|[a-z] [a-z]+[.!?…]$/";

// All that a player reads or hears is a message in a catalogue, so that it can be translated.
const strayWords = [
  `:not(SvelteStyleElement) > SvelteText[value=${WORD}]`,
  `SvelteAttribute[key.name=${READ_ATTRIBUTES}] > SvelteLiteral[value=${WORD}]`,
  `SvelteMustacheTag > Literal[value=/^[A-Z][a-z]/]`,
  `SvelteMustacheTag > ConditionalExpression > Literal[value=/^[A-Z][a-z]/]`,
  `:not(NewExpression[callee.name=/Error$/]) > Literal[value=${SENTENCE}]`,
  `TemplateElement[value.raw=${SENTENCE}]`,
].map((selector) => ({ selector, message: "Put a player's words in a messages/en.json." }));

const src = (...path) => join(import.meta.dirname, "src", ...path);
const foldersIn = (name) =>
  readdirSync(src(name), { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map((entry) => `${name}/${entry.name}`);

// A folder imports only itself and the layers before it: so no game imports a game, and no page a page.
const LAYERS = [
  ["api"],
  ["kit"],
  foldersIn("games"),
  ["games/index.ts"],
  ["common"],
  ["match", "notifier"],
  ["clubs"],
  foldersIn("pages"),
];
const zones = LAYERS.flatMap((layer, index) =>
  layer.map((folder) => ({
    target: src(folder),
    from: src(),
    except: [folder, ...LAYERS.slice(0, index).flat()],
    message: "See LAYERS in eslint.config.js.",
  })),
);

export default ts.config(
  { ignores: ["**/messages.d.ts"] },
  js.configs.recommended,
  ts.configs.recommended,
  svelte.configs.recommended,
  { languageOptions: { globals: { ...globals.browser, ...globals.node } } },
  { files: ["**/*.svelte", "**/*.svelte.ts"], languageOptions: { parserOptions: { parser: ts.parser } } },
  {
    files: ["src/**"],
    plugins: { "import-x": importX },
    settings: { "import-x/resolver-next": [createNodeResolver({ extensions: [".ts", ".js"] })] },
    rules: {
      "import-x/no-restricted-paths": ["error", { zones }],
      "no-restricted-syntax": ["error", ...strayWords],
    },
  },
);
