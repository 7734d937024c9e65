// The words for a room, which players know as a table.
import type { Series } from "../../api/wire";
import type { Perspective } from "../../kit/contract";

const twoDigits = (value: number) => String(value).padStart(2, "0");
const seconds = (count: number) => (count === 1 ? "1 second" : `${count} seconds`);
const watchers = (count: number) => (count ? `${count} watching.` : "Nobody is watching.");

function timeLeft(left: number): string {
  if (left < 10) return `0:0${(Math.floor(left * 10) / 10).toFixed(1)}`;
  const [hours, minutes, rest] = [left / 3600, (left / 60) % 60, left % 60].map(Math.floor);
  if (hours >= 24) return `${Math.floor(hours / 24)}d ${hours % 24}h`;
  return hours ? `${hours}h ${twoDigits(minutes)}m` : `${minutes}:${twoDigits(rest)}`;
}

/** Empty until a match has been finished. */
function series(tally: Series | undefined, { names, you }: Perspective): string {
  if (!tally || tally.wins[0] + tally.wins[1] + tally.draws === 0) return "";
  const leader = tally.wins[1] > tally.wins[0] ? 1 : 0;
  const score = `${tally.wins[leader]}–${tally.wins[1 - leader]}`;
  const drawn = tally.draws ? `, with ${tally.draws} drawn` : "";
  if (tally.wins[0] === tally.wins[1]) return `The series is level at ${score}${drawn}.`;
  return `${leader === you ? "You lead" : `${names[leader]} leads`} the series ${score}${drawn}.`;
}

export const words = {
  noRoom: "No such table",
  noRoomAdvice: "Check the link or the code with whoever sent it. An old table may have been cleared away.",
  roomGoneAdvice:
    "This table has been cancelled, or removed by the server’s host, or cleared away as unused.",
  unknownGame: "This table’s game is newer than this page.",

  invites: (host: string, game: string) => `${host} invites you to ${game}`,
  play: "Play",
  watch: "Watch",
  lesson: {
    first: "New to it? Learn in three minutes first",
    meanwhile: "Learn the game while you wait",
    joined: (name: string) => `${name} has joined. The match waits for you.`,
    begun: "The match has begun.",
    toTable: "Go to the table",
    back: "Back to the table",
  },
  occupied: (first: string, second: string) => `${first} and ${second} are at this table`,
  seatTaken: "Someone else sat down first",
  full: "Both seats are taken, but you can watch.",
  yourSeatElsewhere:
    "Is one of the seats yours? In the browser where you took it, open the menu and choose “Play on another device”.",
  settings: "This table’s options",
  pace: { live: "Live play", slow: "Slow play, over days" },

  inviteFriend: "Invite a friend",
  sendLink: "Send this link. The match starts when they press Play.",
  link: "This table’s link",
  scanOrType: "They can also scan this, or type the table’s code on the home page:",
  invitation: (game: string) => `Play ${game} with me`,
  awaiting: (count: number) => `Waiting for a second player… ${count ? watchers(count) : ""}`,
  hostWaits: (host: string) => `${host} is waiting for an opponent`,
  watchOrSit:
    "You will see the match as soon as it starts. The seat is still free, if you would rather play.",
  takeSeat: "Take the seat",

  against: (game: string, opponent: string) => `${game} with ${opponent}`,
  between: (game: string, first: string, second: string) => `${game}: ${first} and ${second}`,
  yourTurn: "Your turn",
  yourTurnAt: (subject: string) => `Your turn! ${subject}`,

  outage: {
    link: "Reconnecting…",
    refused: "The server can’t be reached. Reconnecting…",
    down: "The server is down. Nothing is lost.",
    restarting: "The server is restarting. Nothing is lost.",
    unavailable: "The server can’t save just now. Still trying…",
  },
  outageWithClocks: {
    link: "Reconnecting… The clocks may be running.",
    refused:
      "The server seems to be down, which stops the clocks. If it is your connection, they may be running.",
    down: "The server is down. Nothing is lost, and the clocks are stopped.",
    restarting: "The server is restarting. Nothing is lost, and the clocks are stopped.",
    unavailable: "The server can’t save just now, so the clocks are stopped. Still trying…",
  },
  downtime: (count: number) =>
    `The server stood still for ${seconds(count)}. That time was charged to nobody.`,

  notHereYet: (name: string) => `${name} isn’t here yet.`,
  clocksWait: "No clock runs until they come.",
  nobodyCanLose: "Nobody can lose until they come.",
  callOff: "Call off",

  presence: { here: "Here", reconnecting: "Reconnecting", away: "Away", bot: "Computer player" },
  watchers,
  timeLeft,
  clockRunning: "Clock running:",
  clockStopped: "Clock stopped:",

  waitsForYou: (name: string, more: number) =>
    more ? `${name} and ${more} more are waiting for your move.` : `${name} is waiting for your move.`,
  nextTable: "Next table",

  offers: "Offers and claims",
  offerDraw: "Offer a draw",
  drawSent: "You offered a draw.",
  drawOffered: (name: string) => `${name} offers a draw.`,
  offerGone: { draw: "No draw was agreed.", rematch: "No rematch was agreed." },
  accept: "Accept",
  decline: "Decline",
  withdraw: "Take back",
  resign: "Resign",
  resignTitle: "Resign this match?",
  resignWarning: (opponent: string) => `${opponent} will win. This can’t be undone.`,
  left: (name: string) => `${name} has left.`,
  claimIn: (count: number) => `You can claim the win in ${seconds(count)}.`,
  theyClaimIn: (name: string, count: number) => `${name} can claim the win in ${seconds(count)}.`,
  claim: "Claim the win",

  hint: "Hint",
  practice: "Practice: it counts for nothing.",
  backToReview: "Back to the review",

  result: "Result",
  series,
  rematch: "Rematch",
  acceptRematch: "Accept",
  rematchSent: (name: string) => `Rematch offered. Waiting for ${name}…`,
  rematchOffered: (name: string) => `${name} wants a rematch.`,
  replay: "Replay",

  chat: "Chat",
  chatUnread: (count: number) => (count ? `Chat, ${count} unread` : "Chat"),
  chatLines: "Messages",
  chatIsEmpty: "Nothing has been said yet.",
  chatIsMuted: "Others’ messages are hidden.",
  muteChat: "Mute chat",
  message: "Say something",
  send: "Send",
  sending: "Sending…",
  said: (name: string, text: string) => `${name}: ${text}`,
  phrases: ["Good luck!", "Well played", "Good game", "Oops!", "One moment", "Thanks!"],
  watchersListen: "Watchers can read along, but can’t talk to the players.",

  menu: "Menu",
  thisTable: "This table",
  nameOfYou: (name: string) => `${name} (you)`,
  inviteWatchers: "Invite someone to watch",
  watchInvitation: (game: string) => `Watch our match of ${game}`,
  watchersSee: "Watchers see only what both players can see.",
  confirmMoves: "Confirm each move",
  hintsAgain: "Show the hints again",
  commitment: "Fair deal",
  commitmentShort: (start: string) => `Fair deal ${start}`,
  commitmentMeaning:
    "All chance in this match comes from one secret seed, and this is its fingerprint. The replay shows the seed, so you can check that it was never changed.",
};
