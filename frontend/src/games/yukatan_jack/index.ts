import { addSymbols } from "../../table/art";
import type { GameEntry } from "../../table/contract";
import Emblem from "./art/Emblem.svelte";
import symbols from "./art/poster.svg?raw";
import Poster from "./art/Poster.svelte";
import "./art/tokens.css";
import OptionsForm from "./OptionsForm.svelte";
import { KEY, type Jack } from "./types";
import { words } from "./words";

addSymbols(symbols);

const entry: GameEntry<Jack> = {
  key: KEY,
  words: words.entry,
  theme: { "--poster": "#11235e" },
  Poster,
  Emblem,
  OptionsForm,
  tellOptions: (options) => [
    options.reveals === "once" ? words.options.toldOnce : words.options.toldEachMove,
    ...(options.boulder ? [words.options.toldBoulder] : []),
    ...(options.tiebreak ? [words.options.toldTiebreak] : []),
  ],
  load: async () => (await import("./table")).default,
};

export default entry;
