// The replay page's words.
const percent = (share: number) => share.toLocaleString("en", { style: "percent" });

export const words = {
  title: (game: string, first: string, second: string) => `${first} against ${second} · ${game} replay`,
  players: (first: string, second: string) => `${first} against ${second}`,
  about: "About this match",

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
  count: (version: number, last: number) => `${version} / ${last}`,

  viewpoint: "Seen as",
  everyCard: "All cards up",
  link: "Link",
  linkTitle: "A link to this step",
  linkHelp: (version: number) => `It opens the replay at step ${version}, seen as you see it now.`,

  review: "How it swung",
  reviewing: (progress: number) => `Weighing every decision: ${percent(progress)}`,
  reviewLater: "The server is busy. The review will start as soon as it can.",
  reviewProgress: "Review",
  standing: (first: string, second: string, share: number) =>
    `Chances: ${first} ${percent(share)}, ${second} ${percent(1 - share)}.`,
  loss: (name: string, share: number) =>
    `Against the best choice, ${name} gave away ${percent(share)} of the match.`,
  chart: (name: string, start: number, lowest: number, highest: number, end: number) =>
    `A chart of ${name}’s chances. They start at ${percent(start)}, range from ${percent(lowest)} to ${percent(highest)}, and end at ${percent(end)}.`,
  ahead: (name: string) => `${name} ahead`,
  figures: "The chart as a table",
  percent,
  turningPoints: "Turning points",
  noTurningPoints: "No single step swung this match.",
  turningPoint: (version: number, name: string, before: number, after: number) =>
    `Step ${version}: ${name} ${percent(before)} → ${percent(after)}`,

  fair: "Fair deal",
  fairHow:
    "All of this match’s chance came from one secret seed. Both players were shown its fingerprint, the commitment, from the first step, so the seed could not be changed later.",
  commitment: "Commitment",
  seed: "Seed",
  seedFits: "This browser has checked that the seed’s SHA-256 is the commitment.",
  seedDiffers: "The seed’s SHA-256 is not the commitment.",
  download: "Download the record",
  verifyHow: "To play it all again from the seed, and check every step:",
  verify: (file: string) => `facedown verify ${file}`,
  notProved: "It does not prove that the host never read the seed, or did not pick it.",
};
