// Makes each section of a catalogue a module, and writes the built page once for each language.
// So messages travel in the chunk that uses them: a visitor fetches one language, in no extra request.
import { createHash } from "node:crypto";
import { join } from "node:path";
import compile from "icu-minify/compile";
import { at, fileOf, LANGUAGES, mapMessages, read, SRC } from "./catalogues.js";
import { PSEUDO, pseudo } from "./pseudo.js";

const PREFIX = "messages:";

const OWN_NAMES = Object.fromEntries(
  LANGUAGES.map((language) => {
    const name = new Intl.DisplayNames(language, { type: "language", languageDisplay: "standard" }).of(
      language,
    );
    return [language, name[0].toUpperCase() + name.slice(1)];
  }),
);

/** French elides "de" and "que" before a vowel, so kit/section.ts decides once it has the name. */
const marked = (message, language) =>
  language === "fr"
    ? message.replace(/\b(de|que) (?=\{(name|host|opponent|\w+Name)\})/gi, "$1\u2063")
    : message;

/** A section such as "room/chat", or one message of it. What a language lacks is in English. */
function compiled(name, language) {
  const [catalogue, ...path] = name.split(/[/.]/);
  const english = at(read(catalogue, "en"), path);
  if (!english) throw new Error(`${fileOf(catalogue, "en")} has no ${path.join(".")}.`);
  const translated = at(read(catalogue, language), path);
  return mapMessages(english, (message, key) => {
    try {
      const result = compile(
        language === PSEUDO ? pseudo(message) : marked(at(translated, key) ?? message, language),
      );
      // An array makes the message a function, as in English, even if this language uses no placeholder.
      return typeof result === "string" && Array.isArray(compile(message)) ? [result] : result;
    } catch (error) {
      const place = `${fileOf(catalogue, language)}: ${[...path, ...key].join(".")}`;
      throw new Error(`${place} is no ICU message: ${error.message}`, { cause: error });
    }
  });
}

const escapeHtml = (text) => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");

const htmlIn = (language, html) =>
  html
    .replace('lang="en"', `lang="${language}"`)
    .replaceAll("assets/en/", `assets/${language}/`)
    .replace(/\{\{(.+?)\}\}/g, (_, name) => escapeHtml(compiled(name, language)));

/** From assets/en/a.js to assets/de/a.js, and from index.html to index.de.html. */
const fileIn = (language, file) =>
  file.startsWith("assets/en/") ? file.replace("/en/", `/${language}/`) : file.replace(".", `.${language}.`);

/** With `withPseudo`, the build also has the pseudo-language, which the browser tests need. */
export function messages({ withPseudo }) {
  const built = withPseudo ? [...LANGUAGES, PSEUDO] : LANGUAGES;
  // A slot is a global name that stands for a value in each language until the chunks are written.
  const slots = new Map();

  function slot(valueIn) {
    const values = Object.fromEntries(built.map((language) => [language, JSON.stringify(valueIn(language))]));
    // Named by its values, so that a changed translation gives its chunk a new name.
    const name = `__MESSAGES_${createHash("sha256").update(JSON.stringify(values)).digest("hex")}`;
    slots.set(name, values);
    return name;
  }

  const codeIn = (language, code) =>
    code.replace(/__MESSAGES_[\da-f]{64}/g, (name) => slots.get(name)[language]);

  return {
    name: "messages",
    resolveId: (id) => (id.startsWith(PREFIX) ? `\0${id}` : null),

    load(id) {
      if (!id.startsWith(`\0${PREFIX}`)) return null;
      const name = id.slice(PREFIX.length + 1);
      // The development server and the unit tests speak English.
      const value = this.environment.mode === "build" ? slot : (valueIn) => JSON.stringify(valueIn("en"));
      if (name === "languages")
        return `export const LANGUAGE = ${value(String)}, OWN_NAMES = ${JSON.stringify(OWN_NAMES)};`;
      this.addWatchFile(fileOf(name.split("/")[0], "en"));
      return `import { section } from ${JSON.stringify(join(SRC, "kit", "section.ts"))};
        export default section(${value((language) => compiled(name, language))});`;
    },

    generateBundle: {
      order: "post",
      handler(_options, bundle) {
        for (const file of Object.values(bundle)) {
          if (file.type !== "chunk" && !file.fileName.endsWith(".html")) continue;
          const [field, translate] = file.type === "chunk" ? ["code", codeIn] : ["source", htmlIn];
          for (const language of built.filter((language) => language !== "en")) {
            const source = translate(language, file[field]);
            this.emitFile({ type: "asset", fileName: fileIn(language, file.fileName), source });
          }
          file[field] = translate("en", file[field]);
        }
      },
    },
  };
}
