import words from "messages:yukatan_jack/entry";
import { addSymbols } from "../../kit/art";
import type { GameEntry } from "../../kit/contract";
import Emblem from "./entry/Emblem.svelte";
import symbols from "./art/poster.svg?raw";
import Poster from "./entry/Poster.svelte";
import "./art/tokens.css";
import OptionsForm from "./entry/OptionsForm.svelte";
import { KEY, type Jack } from "./types";

addSymbols(symbols);

const entry: GameEntry<Jack> = {
  key: KEY,
  words,
  theme: { "--poster": "#11235e" },
  Poster,
  Emblem,
  // Without it, good players draw three matches in ten.
  defaults: { tiebreak: true },
  OptionsForm,
  describeOptions: (options) => [
    options.reveals === "once" ? words.options.onceSummary : words.options.eachMoveSummary,
    ...(options.boulder ? [words.options.boulderSummary] : []),
    ...(options.tiebreak ? [words.options.tiebreakSummary] : []),
  ],
  load: async () => (await import("./ui")).default,
  loadRules: async () => (await import("./rules/Rules.svelte")).default,
  loadDossier: async () => (await import("./dossier")).default,
  learners: ["medium", "hard"],
  loadLesson: async () => (await import("messages:yukatan_jack/lesson")).default,
};

export default entry;
