import words from "messages:strategery/entry";
import type { GameEntry } from "../../kit/contract";
import Emblem from "./entry/Emblem.svelte";
import OptionsForm from "./entry/OptionsForm.svelte";
import Poster from "./entry/Poster.svelte";
import type { Strategery } from "./types";
import { SEATS } from "../../kit/seats";

const MOST_CARDS = 26;

const headStart: GameEntry<Strategery>["headStart"] = {
  shares: { 0: 0.13, 2: 0.19, 4: 0.27, 6: 0.34, 8: 0.48, 10: 0.56 },
  describe: (count) => words.moreCards({ count }),
  give(options, seat, size) {
    if (!size) return { ...options, hand_sizes: null };
    const fewer = Math.min(options.hand_size, MOST_CARDS - size);
    return {
      ...options,
      even_hands: false,
      hand_sizes: seat ? [fewer, fewer + size] : [fewer + size, fewer],
    };
  },
  given({ hand_sizes }) {
    const [first, second] = hand_sizes ?? [0, 0];
    return { seat: first > second ? 0 : 1, size: Math.abs(first - second) };
  },
};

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
  tournamentDefaults: { even_hands: true },
  headStart,
  describeOptions: ({ hand_size, hand_sizes, even_hands }, names) => [
    ...(hand_sizes
      ? SEATS.map((seat) => words.dealtTo({ name: names[seat], count: hand_sizes[seat] }))
      : [words.dealt({ count: hand_size })]),
    ...(even_hands ? [words.evenHands] : []),
  ],
  load: async () => (await import("./ui")).default,
  loadRules: async () => (await import("./rules/Rules.svelte")).default,
  loadLesson: async () => (await import("messages:strategery/lesson")).default,
};

export default entry;
