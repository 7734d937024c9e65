// The words of a club's page and its projector view.
import type { HeadToHead, Ruling } from "../../api/wire";

const number = (value: number) => value.toLocaleString("en");

export const words = {
  number,
  noClub: "No such club",
  noClubAdvice: "Its link may have been replaced. Ask a member for the new one.",
  offline: "The server can’t be reached, so this page may be out of date. Reconnecting…",
  invitation: "Join to challenge the others, enter tournaments and have a rating.",
  join: "Join the club",
  invite: "Invite",
  link: "The club’s link",
  linkPurpose: "Whoever has this link can look in, and join.",
  replaceLink: "Replace the link",
  replaceWarning:
    "The present link and QR code stop working. Members stay, and find the club on their home page.",
  projector: "Projector view",
  scanToJoin: "Scan to join",
  leave: "Leave the club",
  leaveWarning:
    "You are withdrawn from its tournaments. Your rating and results stay, and the link can bring you back.",

  members: (here: number, all: number) => `Members · ${here} of ${all} here`,
  ladderOf: "Ladder of",
  here: "here",
  organiser: "organiser",
  you: "you",
  rating: (rating: number, provisional: boolean) => (provisional ? `${rating}?` : `${rating}`),
  provisional: "A rating with a ? rests on fewer than five matches.",
  unrated: "No rated match yet.",
  ratingChart: (game: string, first: number, last: number) => `${game}: from ${first} to ${last}`,
  headToHead: "Head to head",
  tally: ({ wins, losses, draws }: HeadToHead) =>
    `${wins} won · ${losses} lost${draws ? ` · ${draws} drawn` : ""}`,
  makeOrganiser: "Make an organiser",
  unmakeOrganiser: "Take the organiser’s role away",
  remove: "Remove from the club",
  removeWarning: (name: string) =>
    `${name} is withdrawn from its tournaments, and can’t come back by the present link.`,

  challenges: "Challenges",
  challenge: "Challenge",
  challengeMember: (name: string) => `Challenge ${name}`,
  challengeAnyone: "Challenge anyone",
  sendChallenge: "Send the challenge",
  challengesAnyone: (name: string, game: string) => `${name} challenges anyone to ${game}`,
  challengesMember: (name: string, opponent: string, game: string) =>
    `${name} challenges ${opponent} to ${game}`,
  accept: "Accept",
  decline: "Decline",
  withdraw: "Withdraw",
  game: "Game",

  playing: "Playing now",
  versus: (first: string, second: string) => `${first} and ${second}`,
  watch: "Watch",
  toTable: "Go to your table",
  results: "Recent results",
  beat: (winner: string, loser: string) => `${winner} beat ${loser}`,
  drew: (first: string, second: string) => `${first} and ${second} drew`,
  replay: "Replay",
  showAll: (count: number) => `Show all ${count}`,

  tournament: (game: string) => `Tournament: ${game}`,
  earlierTournaments: "Show the tournament of",
  newTournament: "New tournament",
  createTournament: "Open it for entries",
  format: "Format",
  formats: { all: "All play all", points: "Set rounds" },
  formatMeaning: { all: "Everyone meets everyone once.", points: "Each round pairs those with like points." },
  rounds: "Rounds",
  describeFormat: (rounds: number | null) =>
    rounds === null ? "All play all" : rounds === 1 ? "One round" : `${rounds} rounds, paired by points`,
  enter: "Enter",
  withdrawMe: "Withdraw from the tournament",
  withdrawWarning: "A match that is still open is forfeited. Points that were won stay.",
  addPlayer: "Add a member",
  withdrawPlayer: "Withdraw a player",
  choose: "Choose…",
  noEntrants: "Nobody has entered yet.",
  waitingToBegin: "An organiser starts the first round.",
  startRound: (round: number) => `Start round ${round}`,
  round: (round: number) => `Round ${round}`,
  finished: "The tournament is over.",
  stop: "End the tournament",
  stopWarning: "No more rounds are played. Matches that are still open are called off, and score nothing.",
  noShowRule: (when: string) => `Whoever has not come to their table by ${when} forfeits.`,
  bye: (name: string) => `${name} has a bye`,
  score: (first: number, second: number) => `${number(first)} – ${number(second)}`,
  decidedBy: { forfeit: "forfeit", corrected: "corrected" } as Record<string, string | undefined>,

  standings: "Standings",
  rank: "#",
  player: "Player",
  points: "Points",
  tiebreak: "Tie-break",
  withdrawn: "withdrawn",
  tiebreakRule: (allPlayAll: boolean) =>
    allPlayAll
      ? "Ties go by the points of the opponents that a player beat, and half of those that they drew with; then by wins."
      : "Ties go by the sum of the opponents’ points; then by wins.",
  crossTable: "Cross-table",
  crossTableKey:
    "Each round shows the points that were won, and the opponent’s number. An underlined one opens its replay.",
  cell: (points: number, opponent?: number) =>
    opponent ? `${number(points)} v ${opponent}` : `${number(points)} bye`,
  download: "Download as CSV",

  decide: "Decide",
  decideBetween: (first: string, second: string) => `Decide ${first} against ${second}`,
  forfeitTo: (name: string) => `Forfeit: a point to ${name}`,
  forfeitBoth: "Forfeit: no point to either",
  correctTo: (name: string) => `Correct: ${name} won`,
  correctToDraw: "Correct: a draw",
  playAgain: "Have them play it again",
  rulingNote: "Everyone sees that you did this. Ratings stay as the matches were played.",
  rulings: "What the organisers did",
  ruling({ kind, round, winner }: Ruling, by: string, [first, second]: string[]): string {
    const match = `round ${round}, ${first} against ${second}`;
    const won = winner === 0 ? first : winner === 1 ? second : null;
    return {
      add: `${by} added ${first}.`,
      withdraw: `${by} withdrew ${first}.`,
      stop: `${by} ended the tournament.`,
      replay: `${by} had ${match} played again.`,
      forfeit: won
        ? `${by} gave ${won} the point by forfeit in ${match}.`
        : `${by} gave nobody a point in ${match}.`,
      correct: won ? `${by} corrected ${match} to a win for ${won}.` : `${by} corrected ${match} to a draw.`,
    }[kind];
  },
};
