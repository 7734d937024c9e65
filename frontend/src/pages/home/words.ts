// The home page's words.
import type { Rivalry } from "../../api/wire";

export const words = {
  title: (waiting: number) => (waiting ? `(${waiting}) Your move` : "Two-player card games"),
  tagline: "Two players · one deck · no mercy",
  invite: "Invite a friend",
  lesson: "New to it? Learn in three minutes",
  playComputer: "Play computer",
  computerSettings: (level: string) => `Computer: ${level}`,
  computerSettingsLabel: (level: string) => `Computer: ${level}. Choose level and options`,

  newTable: (game: string) => `New table: ${game}`,
  againstComputer: (game: string) => `${game} against the computer`,
  level: "Level",
  levelMeaning: {
    easy: "Makes a beginner’s mistakes.",
    medium: "A decent club player.",
    hard: "Plays to beat an expert.",
  },
  getLink: "Get the link",
  start: "Start",

  joinTable: "Join a table",
  code: "Table code or link",
  join: "Join",
  notACode: "A code has 12 letters and digits, like 7K2M-9QXD-4TWA. You can also paste any Facedown link.",
  noSuchCode: "No table has that code. Check it with whoever sent it.",

  yourTables: "Your tables",
  noTables: "None yet. Invite a friend, or play the computer.",
  tableWith: (game: string, opponent: string) => `${game} with ${opponent}`,
  practice: "Practice: it counts for nothing",
  yourMove: "Your move",
  yourMoveWithin: (timeLeft: string) => `Your move · ${timeLeft}`,
  offers: { draw: "Offers a draw", rematch: "Wants a rematch" },
  unread: (count: number) => (count === 1 ? "1 unread message" : `${count} unread messages`),
  listOffline: "The server can’t be reached, so this list may be out of date. Reconnecting…",
  waitingFor: (name: string) => `Waiting for ${name}`,
  waitingForAnyone: "Waiting for a second player",
  outcome: { won: "You won", lost: "You lost", drawn: "A draw", aborted: "Called off" },
  withScore: (outcome: string, mine: number, theirs: number) => `${outcome}, ${mine} to ${theirs}`,
  cancelTableOf: (game: string, date: string) => `Cancel the table of ${game} from ${date}`,
  showAll: (count: number) => `Show all ${count}`,

  yourClubs: "Your clubs",
  clubRound: (round: number) => `Your table in round ${round}`,
  clubTournament: "A tournament is open",
  startClub: "Start a club",
  clubPitch: "One link for a family, an office or a class: with challenges, ratings and tournaments.",
  clubName: "The club’s name",

  yourResults: "Your results",
  tally: ({ wins, losses, draws }: Rivalry) =>
    `${wins} won · ${losses} lost${draws ? ` · ${draws} drawn` : ""}`,
  pastMatch: (outcome: string, game: string, when: string) => `${outcome} · ${game} · ${when}`,

  earlierMatches: "Show earlier matches",

  version: (version: string) => `Facedown ${version}`,
  licences: "Licences",
  erase: "Erase my name and chat",
  eraseTitle: "Erase your name and chat?",
  eraseWarning:
    "Your name and all that you have said are removed from this server, for good. Your tables and results stay, without your name.",
  eraseYes: "Erase",
  erased: "Your name and chat are erased.",
  switchTo: (name: string) => `Switch back to ${name}`,

  redeemTitle: "Bring your tables here?",
  redeemWarning:
    "This link makes this browser the same player as the device that made it. Go on only if you made it yourself.",
  redeemKeeps: (warning: string, name: string) =>
    `${warning} The tables that you have here as ${name} are kept, and you can switch back.`,
  redeemYes: "Bring them",
  redeemed: (name: string) => `You are playing as ${name}.`,
  redeemSpentTitle: "That link no longer works",
  redeemSpent: "It has been used or replaced, or has run out. Make a new one on your other device.",
};
