// Generated from the Python types by scripts/wire_types.py. Do not edit.

export type ServerMessage =
  | RoomMessage
  | StateMessage
  | ChatMessage
  | HistoryMessage
  | ShowingMessage
  | HintMessage
  | ErasedMessage
  | RoomsMessage
  | CallsMessage
  | ErrorMessage
  | AckMessage
  | DowntimeMessage
  | PongMessage
  | ClubMessage
  | ClubsMessage
  | ClubRowsMessage;
export type ClientMessage =
  Hello | Ping | Looking | Read | Hint | ShowPosition | Act | Chat | Agree | Decline | End | SetReviewing;

/**
 * The effect of the message with this id is on disk.
 */
export interface AckMessage {
  type: "ack";
  id: string;
}
export interface Act {
  id?: string | null;
  match?: string | null;
  version?: number | null;
  type: "act";
  prompt: string;
  action: unknown;
}
/**
 * Offers, or accepts the other player's offer. With `accept`, it never offers.
 */
export interface Agree {
  id?: string | null;
  match?: string | null;
  version?: number | null;
  type: "draw" | "rematch";
  accept?: boolean;
}
export interface AlertSwitch {
  on: boolean;
}
/**
 * Without an action, it only asks for the prompt.
 */
export interface Attempt {
  options?: {
    [k: string]: unknown;
  } | null;
  action?: unknown;
}
export interface Attempted {
  prompt: unknown;
  events: unknown[];
}
/**
 * I am in the next round, which starts by itself.
 */
export interface Break {
  kind: "break";
  round: number;
  until: number;
}
export interface CallsMessage {
  type: "calls";
  calls: MyCall[];
}
/**
 * A table at which I am wanted now.
 */
export interface MyCall {
  code: string;
  game: string;
  match: string;
  opponent: Named;
  pace: "live" | "slow";
  club: string | null;
  seen: boolean;
  kind: "ready" | "waiting" | "away";
  seconds: number | null;
}
/**
 * Whoever holds a seat.
 */
export interface Named {
  name: string;
  bot: ("easy" | "medium" | "hard") | null;
  declared_bot?: true;
}
export interface Challenge {
  id: string;
  challenger: string;
  opponent: string | null;
  terms: Terms;
  expires_at: number;
  status: "open" | "accepted" | "declined" | "withdrawn";
  room: string | null;
}
/**
 * What is played, and how fast.
 */
export interface Terms {
  game: string;
  options: {
    [k: string]: unknown;
  };
  clock: Clock | null;
  pace: "live" | "slow";
}
export interface Clock {
  seconds: number;
  increment: number;
}
/**
 * It has a `text`, or the key of a quick `phrase`.
 */
export interface Chat {
  id?: string | null;
  match?: string | null;
  version?: number | null;
  type: "chat";
  text?: string;
  phrase?: "good_luck" | "well_played" | "good_game" | "oops" | "one_moment" | "thanks";
}
export interface ChatMessage {
  type: "chat";
  seat: 0 | 1;
  name: string;
  text: string;
  phrase?: string;
  number: number;
}
/**
 * `tournament` is the latest one, and `pairings` its latest round.
 */
export interface ClubInfo {
  id: string;
  name: string;
  notice: string;
  meeting: Meeting | null;
  members: Member[];
  namesakes: {
    [k: string]: number;
  };
  former: {
    [k: string]: string;
  };
  challenges: Challenge[];
  playing: ClubRoom[];
  results: RatedMatch[];
  tournaments: ListedTournament[];
  tournament: TournamentSummary | null;
  pairings: ShownPairing[];
}
export interface Meeting {
  at: number;
  place: string;
}
export interface Member {
  id: string;
  name: string;
  online: boolean;
  organiser: boolean;
  declared_bot: boolean;
  ratings: {
    [k: string]: ShownRating;
  };
}
export interface ShownRating {
  rating: number;
  matches: number;
  provisional: boolean;
}
export interface ClubRoom {
  room: string;
  game: string;
  players: string[];
}
export interface RatedMatch {
  match: string;
  game: string;
  players: string[];
  winner: (0 | 1) | null;
  ruled: ("corrected" | "forfeit") | null;
  ratings: number[];
  ended_at: number;
}
export interface ListedTournament {
  id: string;
  terms: Terms;
  planned_rounds: number | null;
  created_at: number;
  champions: string[];
}
export interface TournamentSummary {
  id: string;
  terms: Terms;
  planned_rounds: number | null;
  created_at: number;
  champions: string[];
  rounds_begun: number;
  finished: boolean;
  break_seconds: number | null;
  next_round_at: number | null;
  standings: Standing[];
  rulings: Ruling[];
}
export interface Standing {
  player: string;
  points: number;
  tiebreak: number;
  wins: number;
  rank: number;
  withdrawn: boolean;
  sitting_out: boolean;
}
/**
 * What an organiser did to a tournament.
 */
export interface Ruling {
  number: number;
  by: string;
  at: number;
  kind: "add" | "withdraw" | "forfeit" | "correct" | "replay" | "stop";
  players: string[];
  round?: number;
  winner?: (0 | 1) | null;
  can_undo: boolean;
  undone_by?: string;
}
export interface ShownPairing {
  board: number;
  room: string | null;
  match: string | null;
  players: string[];
  result: PairingResult | null;
  points: number[];
  deadline: number | null;
}
/**
 * A forfeit or a bye with no winner is worth nothing. Any other result with none is a draw.
 */
export interface PairingResult {
  winner: (0 | 1) | null;
  reason:
    | (
        | "score"
        | "eliminated"
        | "quiet"
        | "resigned"
        | "agreed"
        | "time"
        | "abandoned"
        | "aborted"
        | "forfeit"
      )
    | ("bye" | "corrected");
}
/**
 * The first has every field of a ClubInfo. Later ones have those that have changed.
 */
export interface ClubMessage {
  type: "club";
  changed: {
    [k: string]: unknown;
  };
}
export interface ClubRows {
  club: PageClub;
  names: {
    [k: string]: Name;
  };
  members: {
    [k: string]: Member;
  };
  challenges: {
    [k: string]: Challenge;
  };
  playing: {
    [k: string]: ClubRoom;
  };
  results: {
    [k: string]: RatedMatch;
  };
  tournaments: {
    [k: string]: ListedTournament;
  };
  standings: {
    [k: string]: PageStanding;
  };
  pairings: {
    [k: string]: ShownPairing;
  };
  rulings: {
    [k: string]: Ruling;
  };
  mine: PageMine;
}
export interface PageClub {
  id: string;
  name: string;
  notice: string;
  meeting: Meeting | null;
  member_count: number;
  online_count: number;
  tournament: PageTournament | null;
  may_open_tournament: boolean;
  has_more: boolean;
}
export interface PageTournament {
  id: string;
  terms: Terms;
  planned_rounds: number | null;
  created_at: number;
  champions: string[];
  rounds_begun: number;
  finished: boolean;
  break_seconds: number | null;
  next_round_at: number | null;
  round: number;
  is_latest: boolean;
  changed_at: number;
  stopped: boolean;
  plain_buchholz: boolean;
  entrant_count: number;
  board_count: number;
  open_count: number;
  may_start: boolean;
  may_add: boolean;
}
export interface Name {
  name: string;
  declared_bot: boolean;
  number: number | null;
}
export interface PageStanding {
  player: string;
  points: number;
  tiebreak: number;
  wins: number;
  rank: number;
  withdrawn: boolean;
  sitting_out: boolean;
  rounds: PlayerRound[];
}
export interface PlayerRound {
  kind: "played" | "forfeit" | "bye" | "absent" | "open";
  opponent: string | null;
  points: number;
  tiebreak: number;
  match: string | null;
}
/**
 * My own rows, wherever they come in their lists.
 */
export interface PageMine {
  member: Member | null;
  standing: PageStanding | null;
  pairing: ShownPairing | null;
  may_enter: boolean;
  names: {
    [k: string]: Name;
  };
}
/**
 * Changes to ClubRows, by table and key. A socket's first message has `now`, and starts from nothing.
 */
export interface ClubRowsMessage {
  type: "club_rows";
  changed: {
    [k: string]: {
      [k: string]: unknown;
    };
  };
  removed: {
    [k: string]: string[];
  };
  now?: number;
}
export interface ClubsMessage {
  type: "clubs";
  clubs: MyClub[];
  now: number;
}
/**
 * A club as it concerns one member.
 */
export interface MyClub {
  id: string;
  code: string;
  name: string;
  challenges: Challenge[];
  pairings: MyPairing[];
  tournament_rooms: string[];
  entering: string | null;
  wanted: Break | SittingOut | null;
  names: {
    [k: string]: string;
  };
  namesakes: {
    [k: string]: number;
  };
}
export interface MyPairing {
  tournament: string;
  round: number;
  room: string;
}
/**
 * I am paired again once I enter again. A tournament that is over takes me back only `until` then.
 */
export interface SittingOut {
  kind: "sitting_out";
  tournament: string;
  until: number | null;
}
export interface Created {
  id: string;
}
/**
 * Turns down the other player's offer, or takes back your own.
 */
export interface Decline {
  id?: string | null;
  match?: string | null;
  version?: number | null;
  type: "decline";
  offer: "draw" | "rematch" | "next";
}
export interface DeviceInfo {
  id: string;
  label: string | null;
  current: boolean;
  last_seen: number;
}
/**
 * Habits in one game, from the latest `matches`, which are at most `window`.
 */
export interface Dossier {
  game: string;
  matches: number;
  window: number;
  mine: unknown;
  theirs: unknown;
}
/**
 * The server stood still for so many seconds, and charged them to nobody.
 */
export interface DowntimeMessage {
  type: "downtime";
  seconds: number;
  clocks: number[] | null;
}
export interface End {
  id?: string | null;
  match?: string | null;
  version?: number | null;
  type: "resign" | "claim";
}
/**
 * The last event of every match, whether its rules ended it or a step from outside them.
 */
export interface Ended {
  kind: "ended";
  winner: (0 | 1) | null;
  reason:
    "score" | "eliminated" | "quiet" | "resigned" | "agreed" | "time" | "abandoned" | "aborted" | "forfeit";
}
/**
 * That seat's player has erased their chat lines.
 */
export interface ErasedMessage {
  type: "erased";
  seat: 0 | 1;
}
export interface ErrorMessage {
  code:
    | "invalid"
    | "stale"
    | "illegal"
    | "unauthorized"
    | "forbidden"
    | "not_found"
    | "full"
    | "rate_limited"
    | "unavailable"
    | "internal";
  message: string;
  reason: string | null;
  values: {
    [k: string]: string | number;
  };
  type: "error";
  id?: string;
}
export interface GameInfo {
  key: string;
  name: string;
  options: {
    [k: string]: unknown;
  };
}
export interface GivenPassphrase {
  passphrase: string;
}
export interface HeadToHead {
  opponent: string;
  game: string;
  wins: number;
  losses: number;
  draws: number;
}
export interface Hello {
  type: "hello";
  token?: string | null;
  history?: boolean;
  looking?: boolean;
  show?: {
    [k: string]: unknown;
  };
  calls?: boolean;
}
export interface Hint {
  id?: string | null;
  match?: string | null;
  version?: number | null;
  type: "hint";
}
export interface HintMessage {
  type: "hint";
  prompt: string;
  action: unknown;
}
/**
 * Between `room` and the first `state`, for a `hello` that asked for it.
 */
export interface HistoryMessage {
  type: "history";
  events: unknown[][];
  chat: ChatMessage[];
  read_chat: number | null;
  missed: MissedView[];
}
export interface MissedView {
  version: number;
  view: unknown;
}
export interface Invitation {
  code: string;
  url: string;
}
export interface Joined {
  seat: 0 | 1;
  greeting?: unknown[];
}
export interface LessonExercise {
  key: string;
  start: LessonStep;
  prompt: unknown;
  answer: unknown;
}
export interface LessonStep {
  view: unknown;
  events: unknown[];
  waiting: boolean[];
}
export interface LessonInfo {
  options: {
    [k: string]: unknown;
  };
  exercises: LessonExercise[];
}
/**
 * `mistake` is null for a right action. `steps` has that action's, and then the opponent's.
 */
export interface LessonTried {
  mistake: string | null;
  steps: LessonStep[];
}
/**
 * Without an action, it asks to be shown the answer.
 */
export interface LessonTry {
  exercise: string;
  action?: unknown;
}
export interface LivelyMatch {
  room: string;
  game: string;
  names: Name[];
  quiet_for: number;
}
/**
 * Whether a person is attending this socket's page.
 */
export interface Looking {
  type: "looking";
  value: boolean;
  idle?: number | null;
  id?: string | null;
}
export interface MatchHeading {
  id: string;
  game: string;
  options: {
    [k: string]: unknown;
  };
  names: string[];
  bots?: (("easy" | "medium" | "hard") | null)[];
  declared_bots?: boolean[];
  commitment: string;
}
export interface MatchInfo {
  id: string;
  game: string;
  options: {
    [k: string]: unknown;
  };
  names: string[];
  bots?: (("easy" | "medium" | "hard") | null)[];
  declared_bots?: boolean[];
  commitment: string;
  result: Result | null;
  record: {
    [k: string]: unknown;
  } | null;
}
export interface Result {
  winner: (0 | 1) | null;
  reason:
    "score" | "eliminated" | "quiet" | "resigned" | "agreed" | "time" | "abandoned" | "aborted" | "forfeit";
}
export interface MemberRecord {
  history: {
    [k: string]: RatingPoint[];
  };
  head_to_head: HeadToHead[];
}
export interface RatingPoint {
  at: number;
  rating: number;
}
export interface MyRoom {
  code: string;
  game: string;
  your_turn: boolean;
  seat: 0 | 1;
  opponent: Opponent | null;
  match: string | null;
  result: Result | null;
  scores: number[] | null;
  updated_at: number;
  pace: "live" | "slow";
  seen: boolean[];
  begun: boolean;
  waiting: boolean[];
  clocks: number[] | null;
  offer: ("draw" | "rematch") | null;
  unread: number;
  practice: boolean;
  club: string | null;
}
export interface Opponent {
  name: string;
  bot: ("easy" | "medium" | "hard") | null;
  declared_bot?: true;
  id: string;
}
export interface Naming {
  name: string;
}
export interface NewBreak {
  break_seconds: number | null;
}
export interface NewChallenge {
  options?: {
    [k: string]: unknown;
  } | null;
  clock?: NewClock | null;
  pace?: "live" | "slow";
  game: string;
  opponent?: string | null;
}
export interface NewClock {
  seconds: number;
  increment?: number;
}
export interface NewEntrant {
  player: string;
}
export interface NewMeeting {
  at: number;
  place?: string;
}
/**
 * What is left out stays as it is.
 */
export interface NewNoticeboard {
  notice?: string;
  meeting?: NewMeeting | null;
}
/**
 * A private server needs its passphrase, or the code of a club or of a room with a free seat.
 */
export interface NewPlayer {
  name: string;
  passphrase?: string | null;
  invitation?: string | null;
  bot?: boolean;
}
/**
 * A room's code and a seat, or a club's code and a member's id.
 */
export interface NewRecoveryRequest {
  room?: string;
  seat?: number;
  club?: string;
  player?: string;
}
export interface NewRoom {
  options?: {
    [k: string]: unknown;
  } | null;
  clock?: NewClock | null;
  pace?: "live" | "slow";
  from?: PracticeSource | null;
  game?: string;
  bot?: ("easy" | "medium" | "hard") | null;
  first_to?: number | null;
  follows?: string | null;
}
/**
 * The version of a finished match that a practice room goes on from, and the player's seat.
 */
export interface PracticeSource {
  match: string;
  version: number;
  seat: 0 | 1;
}
/**
 * With no `winner`, a forfeit gives nobody a point, and a correction makes a draw.
 */
export interface NewRuling {
  kind: "forfeit" | "correct" | "replay";
  winner?: (0 | 1) | null;
  expected?: PairingResult | null;
  room?: string | null;
}
/**
 * A browser's PushSubscription.
 */
export interface NewSubscription {
  endpoint: string;
  keys: PushKeys;
}
export interface PushKeys {
  p256dh: string;
  auth: string;
}
export interface NewTerms {
  options?: {
    [k: string]: unknown;
  } | null;
  clock?: NewClock | null;
  pace?: "live" | "slow";
  game: string;
}
export interface NewTournament {
  options?: {
    [k: string]: unknown;
  } | null;
  clock?: NewClock | null;
  pace?: "live" | "slow";
  game: string;
  rounds?: number | null;
  break_seconds?: number | null;
}
export interface Offers {
  draw: (0 | 1) | null;
  rematch: (0 | 1) | null;
}
/**
 * Practice went on from this version of a match, in `seat`. `seed` made the steps up to it.
 */
export interface Origin {
  match: string;
  version: number;
  seat: 0 | 1;
  seed: string;
}
/**
 * What `chance` did, what the other player's `hidden` cards did, and the review's own error.
 */
export interface Parts {
  chance: number;
  hidden: number;
  rest: number;
}
export interface PastMatch {
  id: string;
  game: string;
  seat: 0 | 1;
  result: Result;
  ended_at: number;
}
export interface Ping {
  type: "ping";
}
export interface Player {
  id: string;
  name: string;
}
export interface PongMessage {
  type: "pong";
}
export interface Problem {
  code:
    | "invalid"
    | "stale"
    | "illegal"
    | "unauthorized"
    | "forbidden"
    | "not_found"
    | "full"
    | "rate_limited"
    | "unavailable"
    | "internal";
  message: string;
  reason: string | null;
  values: {
    [k: string]: string | number;
  };
}
export interface Proposal {
  code: string;
  seat: 0 | 1;
}
export interface PushKey {
  key: string;
}
/**
 * How far the player has followed: to a `version` of a `match`, and to the `chat` line of that number.
 */
export interface Read {
  type: "read";
  match?: string | null;
  version?: number | null;
  chat?: number | null;
  id?: string | null;
}
export interface Recovery {
  secret: string;
  url: string;
}
export interface RecoveryRequest {
  code: string;
  secret: string;
}
export interface Redemption {
  secret: string;
}
export interface Replay {
  id: string;
  game: string;
  options: {
    [k: string]: unknown;
  };
  names: string[];
  bots?: (("easy" | "medium" | "hard") | null)[];
  declared_bots?: boolean[];
  commitment: string;
  seed: string;
  result: Result;
  practice: Origin[] | null;
  you: (0 | 1) | null;
  steps: ReplayStep[];
}
/**
 * One version of a match. Version 0, the deal, has no seat and no action.
 */
export interface ReplayStep {
  seat: (0 | 1) | null;
  action: unknown;
  events: unknown[];
  views: unknown[];
  open: unknown;
}
export interface Retried {
  loss: number;
}
export interface Retry {
  seat: 0 | 1;
  action: unknown;
}
/**
 * `verdicts` go by version, from 0, and `seats` by seat. `turning_points` has each swing's version.
 */
export interface Review {
  verdicts: Verdict[];
  turning_points: number[];
  swings: Swing[];
  seats: SeatSummary[];
}
/**
 * `standing` is seat 0's expected share after the step. It is 0 or 1 only once the match is over.
 *
 * `loss` is what the mover gave away and could have foreseen, and `luck` is the rest of the change in
 * `standing`, for seat 0, which `parts` splits by cause. `gain` is how much better than a middling action
 * this one was, if it lost nothing and the standing did not fall.
 * `note` is for the game's own page to draw, and every loss has one.
 */
export interface Verdict {
  standing: number;
  loss: number;
  luck: number;
  parts: Parts;
  gain: number;
  note: unknown;
}
/**
 * A turning point. `seat` made the mistake, had the luck, or gained by a hidden card.
 */
export interface Swing {
  version: number;
  cause: "mistake" | "luck" | "hidden";
  seat: 0 | 1;
  size: number;
}
/**
 * `best` and `worst` are versions, the worst first. The others are this seat's totals.
 */
export interface SeatSummary {
  best: number | null;
  worst: number[];
  loss: number;
  luck: number;
  parts: Parts;
}
export interface ReviewProgress {
  progress: number;
  review: Review | null;
}
/**
 * My finished matches against one opponent.
 */
export interface Rivalry {
  opponent: Opponent;
  wins: number;
  losses: number;
  draws: number;
  matches: PastMatch[];
}
export interface Role {
  organiser: boolean;
}
export interface RoomInfo {
  code: string;
  game: string;
  options: {
    [k: string]: unknown;
  };
  you: (0 | 1) | null;
  seats: (Seated | null)[];
  match: string | null;
  offers: Offers;
  clock: Clock | null;
  pace: "live" | "slow";
  practice: PracticeSource | null;
  club: string | null;
  watchers: number;
  series: Series;
  showing: Showing | null;
  reviewing: boolean[];
  next: Proposal | null;
  next_taken: boolean;
  follows: string | null;
  commitment: string | null;
  seen: boolean[];
  begun: boolean;
  present: boolean[] | null;
  deadline_in: number | null;
  may_call_off: boolean[];
  claim_after: number;
  claim_in: (number | null)[];
}
export interface Seated {
  name: string;
  bot: ("easy" | "medium" | "hard") | null;
  declared_bot?: true;
  online: boolean;
}
/**
 * The room's finished matches, but for aborts and forfeits.
 */
export interface Series {
  wins: number[];
  draws: number;
  first_to?: number;
  winner?: (0 | 1) | null;
}
/**
 * The position of a finished match that a room reviews, and the `seat` that chose it.
 *
 * `seen_by` hides what that seat didn't know, `choice` asks about the next step, and `point` names a place.
 */
export interface Showing {
  seat: 0 | 1;
  match: string;
  version: number;
  seen_by?: 0 | 1;
  choice?: boolean;
  point?: string;
}
export interface RoomMessage {
  code: string;
  game: string;
  options: {
    [k: string]: unknown;
  };
  you: (0 | 1) | null;
  seats: (Seated | null)[];
  match: string | null;
  offers: Offers;
  clock: Clock | null;
  pace: "live" | "slow";
  practice: PracticeSource | null;
  club: string | null;
  watchers: number;
  series: Series;
  showing: Showing | null;
  reviewing: boolean[];
  next: Proposal | null;
  next_taken: boolean;
  follows: string | null;
  commitment: string | null;
  seen: boolean[];
  begun: boolean;
  present: boolean[] | null;
  deadline_in: number | null;
  may_call_off: boolean[];
  claim_after: number;
  claim_in: (number | null)[];
  type: "room";
  build: string;
}
/**
 * On a player's own socket.
 */
export interface RoomsMessage {
  type: "rooms";
  rooms: MyRoom[];
}
/**
 * Who a browser's cookie says that it is, and the limits that its page must follow.
 */
export interface Session {
  player: Player | null;
  former: Player[];
  has_recovery: boolean;
  has_clubs?: boolean;
  max_name_length: number;
  max_chat_length: number;
  private: boolean;
  may_invite: boolean;
  banned: boolean;
  home_url: string;
  reach: "machine" | "others" | "tunnel";
  version: string;
  build: string;
}
/**
 * Whether this player has the room's review open.
 */
export interface SetReviewing {
  id?: string | null;
  match?: string | null;
  version?: number | null;
  type: "reviewing";
  value: boolean;
}
/**
 * Tables of rows, in no order. `club` has its fields for rows.
 */
export interface SharedRows {
  club: PageClub;
  names: {
    [k: string]: Name;
  };
  members: {
    [k: string]: Member;
  };
  challenges: {
    [k: string]: Challenge;
  };
  playing: {
    [k: string]: ClubRoom;
  };
  results: {
    [k: string]: RatedMatch;
  };
  tournaments: {
    [k: string]: ListedTournament;
  };
  standings: {
    [k: string]: PageStanding;
  };
  pairings: {
    [k: string]: ShownPairing;
  };
  rulings: {
    [k: string]: Ruling;
  };
}
/**
 * In a `hello`: what a club's page shows.
 */
export interface Show {
  rows: number;
  tournament?: string;
  round?: number;
  find?: string;
}
/**
 * Shows the room a position of one of its finished matches. Showing explains the other fields.
 */
export interface ShowPosition {
  type: "show";
  match: string;
  version: number;
  seen_by?: number;
  choice?: boolean;
  point?: string;
  id?: string | null;
}
export interface ShowingMessage {
  seat: 0 | 1;
  match: string;
  version: number;
  seen_by?: 0 | 1;
  choice?: boolean;
  point?: string;
  type: "showing";
}
/**
 * One of: a token, a link's secret, the id of a player that this browser was, or a new player's name.
 */
export interface SignIn {
  token?: string;
  secret?: string;
  player?: string;
  name?: string;
}
export interface SignedIn {
  id: string;
  name: string;
  token: string;
}
export interface StateMessage {
  type: "state";
  match: string;
  version: number;
  view: unknown;
  prompt: unknown;
  events: unknown[];
  result: Result | null;
  clocks: number[] | null;
  waiting: boolean[];
}
export interface Subscribed {
  endpoint: string;
}
/**
 * What a club's room shows of its club.
 */
export interface TableInClub {
  name: string;
  code: string | null;
  round: number | null;
  match: string | null;
  numbers: (number | null)[] | null;
  ratings: number[] | null;
  ratings_before: number[] | null;
}
export interface TournamentInfo {
  id: string;
  terms: Terms;
  planned_rounds: number | null;
  created_at: number;
  champions: string[];
  rounds_begun: number;
  finished: boolean;
  break_seconds: number | null;
  next_round_at: number | null;
  standings: Standing[];
  rulings: Ruling[];
  rounds: ShownPairing[][];
  names: {
    [k: string]: string;
  };
  namesakes: {
    [k: string]: number;
  };
}
export interface TournamentState {
  id: string;
  terms: Terms;
  planned_rounds: number | null;
  created_at: number;
  champions: string[];
  rounds_begun: number;
  finished: boolean;
  break_seconds: number | null;
  next_round_at: number | null;
}
export interface Transfer {
  secret: string;
  url: string;
  expires_in: number;
}
