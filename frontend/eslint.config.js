import js from "@eslint/js";
import svelte from "eslint-plugin-svelte";
import globals from "globals";
import ts from "typescript-eslint";

const READ_ATTRIBUTES =
  "/^(aria-(label|description|roledescription|valuetext)|alt|label|legend|placeholder|text|title)$/";
const WORD = "/[A-Za-z]{2}/";
const SENTENCE = "/^[A-Z][a-z’']* [a-z]|[a-z] [a-z]+[.!?…]$/";

// All that a player reads or hears stands in a words.ts, so that it can be translated.
const strayWords = [
  `:not(SvelteStyleElement) > SvelteText[value=${WORD}]`,
  `SvelteAttribute[key.name=${READ_ATTRIBUTES}] > SvelteLiteral[value=${WORD}]`,
  `SvelteMustacheTag > Literal[value=/^[A-Z][a-z]/]`,
  `SvelteMustacheTag > ConditionalExpression > Literal[value=/^[A-Z][a-z]/]`,
  `:not(NewExpression[callee.name=/Error$/]) > Literal[value=${SENTENCE}]`,
  `TemplateElement[value.raw=${SENTENCE}]`,
].map((selector) => ({ selector, message: "Put a player's words in a words.ts." }));

export default ts.config(
  js.configs.recommended,
  ts.configs.recommended,
  svelte.configs.recommended,
  { languageOptions: { globals: { ...globals.browser, ...globals.node } } },
  { files: ["**/*.svelte", "**/*.svelte.ts"], languageOptions: { parserOptions: { parser: ts.parser } } },
  {
    files: ["src/**"],
    ignores: ["**/*[wW]ords.ts"],
    rules: { "no-restricted-syntax": ["error", ...strayWords] },
  },
);
