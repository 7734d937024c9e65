// The replay page's words.
const percent = (share: number) => `${Math.round(100 * share)}%`;
const points = (count: number) => (count === 1 ? "1 point" : `${count} points`);

export const words = {
  title: (game: string, first: string, second: string) => `${first} against ${second} · ${game} replay`,
  players: (first: string, second: string) => `${first} against ${second}`,
  about: "About this match",
  summary: "Summary",
  storyHelp:
    "Best is how much a move beat a middling one. Luck is chance, and what a player could not foresee.",

  unknown: "No such match",
  unknownAdvice: "No match has this link. Check that all of it was copied.",
  inPlay: "Still in play",
  inPlayAdvice: "A replay shows every secret, so it opens only once the match is over.",
  unknownGame: "This page does not know that match’s game.",

  controls: "Replay controls",
  first: "First step",
  back: "Step back",
  play: "Play",
  pause: "Pause",
  forward: "Step forward",
  last: "Last step",
  withKey: (label: string, key: string) => `${label} (${key})`,
  keys: { first: "Home", back: "←", play: "Space", forward: "→", last: "End" },
  step: "Step",
  thisStep: "This step",
  stepOf: (version: number, last: number) => `Step ${version} of ${last}`,
  beforeStep: (version: number) => `Before step ${version}`,
  played: (sentence: string) => `Played: ${sentence}`,
  showBetter: "Show the better move",
  count: (version: number, last: number) => `${version} / ${last}`,

  viewpoint: "Seen as",
  everyCard: "All cards up",
  link: "Link",
  linkTitle: "A link to this step",
  linkHelp: "It opens the replay at this position, seen as you see it now.",

  review: "How it swung",
  standing: (first: string, second: string, chances: number) =>
    `Chances: ${first} ${chances}%, ${second} ${100 - chances}%.`,
  loss: (name: string, loss: number, before: number, after: number) =>
    `This choice cost ${name} ${points(loss)}: ${before}% → ${after}%.`,
  gain: (gain: number) => `A good choice, worth ${points(gain)} more than a middling one.`,
  luck: (name: string, luck: number, before: number, after: number) =>
    `Luck ${luck < 0 ? "cost" : "gave"} ${name} ${points(Math.abs(luck))}: ${before}% → ${after}%.`,
  chart: (name: string, start: number, lowest: number, highest: number, end: number) =>
    `A chart of ${name}’s chances. They start at ${percent(start)}, range from ${percent(lowest)} to ${percent(highest)}, and end at ${percent(end)}.`,
  ahead: (name: string) => `${name} ahead`,
  figures: "The chart as a table",
  percent: (chances: number) => `${chances}%`,
  turningPoints: "Turning points",
  noTurningPoints: "No single step swung this match.",
  swing: {
    mistake: (version: number, name: string, before: number, after: number) =>
      `Step ${version}: a mistake by ${name}, ${before}% → ${after}%`,
    luck: (version: number, name: string, before: number, after: number) =>
      `Step ${version}: luck for ${name}, ${before}% → ${after}%`,
  },

  learn: {
    mine: "Learn from my mistakes",
    theirs: (name: string) => `Learn from ${name}’s mistakes`,
    label: "Learning from mistakes",
    title: (number: number, count: number) => `Mistake ${number} of ${count}`,
    ask: (loss: number) => `That choice cost ${points(loss)} of your chances. Find a better one.`,
    answer: {
      played: "That is what was played. Try something else.",
      poor: "There is better than that. Try again.",
      good: "Yes, that is a good move.",
    },
    score: (found: number, count: number) => `You found ${found} of ${count} by yourself.`,
    reveal: "Show the answer",
    next: "Next mistake",
    done: "Finish",
    close: "Close",
    retry: "Try again",
  },
  practice: {
    open: "Play from here",
    help: "Play on from this position against the computer. Cards that were dealt or laid stay, and all chance from here on is fresh. It counts for nothing.",
    was: (version?: number) =>
      version === undefined
        ? "This was practice, and counts for nothing."
        : `This was practice from step ${version} of another match, and counts for nothing.`,
    level: "The computer’s level",
    as: (name: string) => `Play ${name}’s side`,
  },

  fair: "Fair deal",
  fairHow:
    "All of this match’s chance came from one secret seed. Both players were shown its fingerprint, the commitment, from the first step, so the seed could not be changed later.",
  commitment: "Commitment",
  seed: "Seed",
  download: "Download the record",
  verifyHow: "This page checks only the seed. To check that every card and roll followed from it:",
  verify: (file: string) => `facedown verify ${file}`,
  notProved: "It does not prove that the host never read the seed, or did not pick it.",
};
