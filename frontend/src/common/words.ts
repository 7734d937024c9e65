// The words that all pages share. Each page has a words.ts of its own too.
import type { Clock, Named } from "../api/wire";

const LOCALE = "en";
const UNITS = { day: 86_400, hour: 3600, minute: 60, second: 1 };

const largestUnit = (fits: (size: number) => boolean) =>
  (Object.entries(UNITS).find(([, size]) => fits(size)) ?? ["second", 1]) as [keyof typeof UNITS, number];

function duration(seconds: number): string {
  const [unit, size] = largestUnit((size) => seconds % size === 0);
  return (seconds / size).toLocaleString(LOCALE, { style: "unit", unit, unitDisplay: "long" });
}

function timeLeft(seconds: number): string {
  const [unit, size] = largestUnit((size) => seconds >= 2 * size);
  return `${Math.floor(seconds / size).toLocaleString(LOCALE, { style: "unit", unit, unitDisplay: "long" })} left`;
}

function ago(seconds: number): string {
  if (seconds < UNITS.minute) return "just now";
  const [unit, size] = largestUnit((size) => seconds >= size);
  return new Intl.RelativeTimeFormat(LOCALE).format(-Math.floor(seconds / size), unit);
}

const levels = { easy: "Easy", medium: "Medium", hard: "Hard" };

/** The badge comes first, so that it shows where a long name is cut short. */
const badged = (name: string, declaredBot = false) => (declaredBot ? `[BOT] ${name}` : name);

export const words = {
  product: "Facedown",
  title: (page: string) => `${page} · Facedown`,
  home: "Facedown home",
  toHome: "Back to the games",
  guest: "Guest",
  numbered: (name: string, number: number) => `${name} (${number})`,
  loading: "Setting the table…",
  cancel: "Cancel",
  tryAgain: "Try again",

  ago,
  timeLeft,
  date: (seconds: number) =>
    new Date(seconds * 1000).toLocaleString(LOCALE, { dateStyle: "medium", timeStyle: "short" }),
  levels,
  paces: { live: "Live", slow: "Slow" },
  badged,
  opponent: ({ name, bot, declared_bot }: Named) =>
    bot ? `Computer (${levels[bot].toLowerCase()})` : badged(name, declared_bot),
  clock: (clock: Clock | null) => {
    if (!clock) return "No clock";
    const each = `${duration(clock.seconds)} each`;
    return clock.increment ? `${each}, plus ${duration(clock.increment)} a move` : each;
  },

  yourName: "Your name",
  noAccount: "No account needed.",
  nameSaved: "Name saved.",

  rules: "Rules",
  howToPlay: "How to play",
  rulesOf: (game: string) => `How to play ${game}`,
  sound: "Sound",

  copy: "Copy",
  copied: "Copied",
  copyByHand: "This browser would not copy it. The link is selected, so you can copy it yourself.",
  share: "Share",
  qr: "The same link as a QR code",
  localTitle: "This link works only on this computer.",
  localNetwork: "For other devices on your network, start the server with:",
  localShare: "For a friend anywhere:",
  tunnel: "This server’s address changes each time it starts, and this link stops working then.",

  cancelTable: "Cancel the table",
  cancelTableTitle: "Cancel this table?",
  cancelTableWarning: "Nobody has joined it. Its link will stop working.",
  keepTable: "Keep it",

  otherDevice: "Play on another device",
  transferPurpose: "Open this link there, and your name and all your tables will be in both places.",
  transferLink: "Your private link",
  transferPrivate: "Keep it to yourself: whoever opens it can play as you.",
  transferLasts: (minutes: number) => `It works once, within ${duration(minutes * 60)}.`,
  transferReplaces: "Any link that you made before it no longer works.",
  transferUsed: "Used it already? Make a new link in its place",
  transferExpired: "That link has run out.",
  transferAgain: "Make a new link",

  unexpected: "Something went wrong on this page. Nothing is lost: your matches are kept on the server.",
  failed: "That didn’t load",
  notLoaded: "Part of the page could not be fetched. Check your connection, then try again.",
  noPage: "Nothing here",
  noPageAdvice: "There is no page at this address.",
};
