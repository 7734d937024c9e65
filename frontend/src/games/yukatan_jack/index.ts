import words from "messages:yukatan_jack/entry";
import { addSymbols } from "../../kit/art";
import type { GameEntry } from "../../kit/contract";
import Emblem from "./entry/Emblem.svelte";
import symbols from "./art/poster.svg?raw";
import Poster from "./entry/Poster.svelte";
import "./art/tokens.css";
import OptionsForm from "./entry/OptionsForm.svelte";
import { KEY, type Jack } from "./types";
import { SEATS } from "../../kit/seats";

addSymbols(symbols);

const headStart: GameEntry<Jack>["headStart"] = {
  shares: { 0: 0.29, 1: 0.41, 2: 0.5, 3: 0.63, 4: 0.74, 5: 0.83, 6: 0.89 },
  describe: (diamonds) => words.options.headStart({ diamonds }),
  give: (options, seat, size) => ({ ...options, head_start: seat ? [0, size] : [size, 0] }),
  given: ({ head_start: [first, second] = [0, 0] }) => ({
    seat: first > second ? 0 : 1,
    size: Math.abs(first - second),
  }),
};

const entry: GameEntry<Jack> = {
  key: KEY,
  words,
  theme: { "--poster": "#11235e" },
  Poster,
  Emblem,
  // Without it, good players draw three matches in ten.
  defaults: { tiebreak: true },
  OptionsForm,
  headStart,
  describeOptions: (options, names) => [
    ...SEATS.filter((seat) => options.head_start?.[seat]).map((seat) =>
      words.options.startsWith({ name: names[seat], diamonds: options.head_start[seat] }),
    ),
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
