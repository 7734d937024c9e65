import words from "messages:strategery/entry";
import type { GameEntry } from "../../kit/contract";
import Emblem from "./entry/Emblem.svelte";
import OptionsForm from "./entry/OptionsForm.svelte";
import Poster from "./entry/Poster.svelte";
import type { Strategery } from "./types";

const entry: GameEntry<Strategery> = {
  key: "strategery",
  words,
  theme: {
    "--night": "#061610",
    "--ground": "#0a251b",
    "--panel": "#0e3225",
    "--line": "#2f5c49",
    "--edge": "#7aa591",
    "--text-soft": "#b5d0c1",
    "--poster": "#0a2e21",
  },
  Poster,
  Emblem,
  OptionsForm,
  describeOptions: (options) => [words.dealt({ count: options.hand_size })],
  load: async () => (await import("./ui")).default,
  loadRules: async () => (await import("./rules/Rules.svelte")).default,
  loadDossier: async () => (await import("./dossier")).default,
  loadLesson: async () => (await import("messages:strategery/lesson")).default,
};

export default entry;
