// The words of a match. A `who` or `whose` is a player's name, or null for the reader.
type Who = string | null;
type Attack = { who: Who } & Record<"attacker" | "from" | "defender" | "to" | "why", string>;

const RANKS: Record<string, string> = { A: "ace", T: "10", J: "jack", Q: "queen", K: "king" };
export const noun = (card: string) => RANKS[card.charAt(0)] ?? card.charAt(0);
export const a = (card: string) => `${"A8".includes(card.charAt(0)) ? "an" : "a"} ${noun(card)}`;
const whose = (who: Who) => (who === null ? "your" : `${who}’s`);
const Whose = (who: Who) => (who === null ? "Your" : `${who}’s`);
const does = (who: Who, you: string, they: string) => (who === null ? `You ${you}` : `${who} ${they}`);
const cards = (count: number) => (count === 1 ? "1 card" : `${count} cards`);

export const words = {
  you: "You",
  board: "Board",
  hand: (who: Who) => `${Whose(who)} hand`,
  emptyHand: "No cards in hand",
  inHand: (count: number) => `${count} in hand`,
  inPlay: "In play",
  ofFive: (count: number) => `${count} of 5`,
  countInPlay: (count: number) => `${count} of 5 in play`,
  pile: "Pile",
  pileHelp: "Win an attack to draw one.",
  pileEmpty: "Nothing is left to draw.",
  fallen: "Fallen",
  fallenCount: (count: number) => (count ? `Fallen · ${count}` : "Fallen"),
  noneFallen: "No card has fallen yet.",
  showFallen: (count: number) => `Fallen: ${cards(count)}. Show all`,
  quietWarning: (count: number, limit: number) =>
    `Quiet turns: ${count} of ${limit}. At ${limit} it is a draw.`,
  moves: "Moves",
  marks: "Marks",
  mark: {
    step: { name: "Steps", meaning: "one square" },
    slide: { name: "Slides", meaning: "any distance" },
    jump: { name: "Jumps", meaning: "as a knight" },
    strike: { name: "Strikes", meaning: "wins if it attacks" },
    slay: { name: "Slays", meaning: "13 or more" },
  },

  ready: "Ready",
  shuffle: "Pick for me",
  pass: "Pass",
  status: {
    setup: "Lay your row",
    move: "Your move",
    place: "Place a card?",
    laid: "Your row is down",
    watchSetup: "Set-up",
    turn: (who: Who) => `${Whose(who)} turn`,
    over: "Match over",
  },
  line: {
    lay: (left: number) =>
      left === 5 ? "Pick five cards for your home row." : `Pick ${left} more for your home row.`,
    rowFull: "Swap any cards you like, then press Ready.",
    holdLaid: (card: string) => `Pick a square to swap with, or the ${noun(card)} again to take it back.`,
    holdGap: (square: string) => `Pick a card for ${square}.`,
    holdSpare: (card: string) => `Pick the card that your ${noun(card)} replaces.`,
    pickPiece: "Pick a piece to see where it can go.",
    pickTarget: (card: string) => `Pick a marked square to move your ${noun(card)}.`,
    pickCard: "Pick a card from your hand, or pass.",
    pickSquare: (card: string) => `Pick a free square for your ${noun(card)}.`,
    pickCarrier: "Put the 3 on any piece, even theirs.",
    moment: "One moment…",
    waitBoth: "Both players are laying their rows.",
    waitRow: (name: string) => `Waiting for ${name} to lay a row.`,
    waitMove: (name: string) => `Waiting for ${name} to move.`,
    waitPlace: (name: string) => `Waiting for ${name} to place a card, or pass.`,
  },
  confirm: {
    move: (card: string, to: string) => `Move your ${noun(card)} to ${to}?`,
    attack: (card: string, defender: string, to: string) =>
      `Attack the ${noun(defender)} on ${to} with your ${noun(card)}?`,
    place: (card: string, square: string) => `Put your ${noun(card)} on ${square}?`,
    pass: "End your turn without placing a card?",
  },
  refusal: {
    three: "A 3 can’t start on the board: it only goes on a piece.",
    homeRow: "Cards start on your home row, nearest you.",
    short: (left: number) => `Your row needs ${left} more ${left === 1 ? "card" : "cards"}.`,
    notYet: "It is not your turn yet.",
    stuck: (card: string) => `Your ${noun(card)} is hemmed in by your own pieces.`,
    noPiece: "Pick one of your own pieces first.",
    moveFirst: "Move a piece first. You may place a card after that.",
    full: "Five of your cards are in play. You can place again once one falls.",
    moved: "You have moved. Pick a card from your hand, or pass.",
    needsPiece: "A 3 goes on a piece, never on a free square.",
    taken: "That square is taken. Only a 3 goes on a piece.",
    step: (card: string) => `Your ${noun(card)} moves only one square.`,
    slide: () => "A queen goes in a straight line, never through a piece.",
    jump: () => "A jack jumps as a knight: two squares, then one aside.",
  },
  about: (who: Who, card: string, movement: string, power: string | null) =>
    `${Whose(who)} ${noun(card)} ${movement}${power === null ? "" : `, and ${power}`}.`,
  trait: {
    step: "steps one square",
    slide: "slides any distance",
    jump: "jumps as a knight",
    strike: "wins whenever it attacks",
    slay: "can take anything of 13 or more",
  },
  hint: {
    setup: "High cards win fights, but aces and jacks win whenever they attack.",
    move: "Take all their pieces to win. Attacks show their outcome.",
    place: "With fewer than five cards in play, you may add one after each move.",
  },

  square: {
    empty: (square: string) => `${square}, empty.`,
    hidden: (square: string, who: Who) => `${square}, ${whose(who)} face-down card.`,
    laid: (square: string, name: string) => `${square}, your ${name}.`,
    piece: (square: string, who: Who, name: string, value: number) =>
      `${square}, ${whose(who)} ${name}, value ${value}.`,
    three: (who: Who) => `It carries ${whose(who)} 3.`,
    target: "It can go here.",
    lastFrom: "The last move started here.",
    lastTo: "The last move ended here.",
  },
  laidCard: (name: string) => `${name}, in your row`,

  ifYouAttack: "If you attack",
  lastAttack: "Last attack",
  goal: "How to win",
  goalHelp: "Take every enemy piece.",
  values: "A is 1, J is 11, Q is 12 and K is 13.",
  attacksHelp:
    "In an attack the higher value wins, and equal values both fall. Aces, jacks and 2s have powers of their own.",
  versus: "vs",
  outcomeLabel: {
    wins: (rank: string) => `${rank} wins`,
    loses: (rank: string) => `${rank} loses`,
    both: () => "Both fall",
  },
  why: {
    strikes: (card: string) => `${a(card)} wins whenever it attacks`,
    aceDefends: "an ace loses whenever it is attacked",
    slays: "a 2 beats anything of 13 or more",
    higher: (high: number, low: number) => `${high} beats ${low}`,
    equal: (value: number) => `both are worth ${value}`,
  },
  attack: {
    wins: (who: Who, attacker: string, defender: string, why: string) =>
      `${Whose(who)} ${noun(attacker)} takes the ${noun(defender)}: ${why}.`,
    loses: (who: Who, attacker: string, defender: string, why: string) =>
      `${Whose(who)} ${noun(attacker)} attacks the ${noun(defender)} and falls: ${why}.`,
    both: (who: Who, attacker: string, defender: string, why: string) =>
      `${Whose(who)} ${noun(attacker)} and the ${noun(defender)} fall together: ${why}.`,
  },
  preview: {
    wins: (defender: string, why: string) => `You would take the ${noun(defender)}: ${why}.`,
    loses: (defender: string, why: string) => `You would lose to the ${noun(defender)}: ${why}.`,
    both: (defender: string, why: string) => `You would fall with the ${noun(defender)}: ${why}.`,
  },

  log: {
    dealt: (count: number) => `Each player is dealt ${cards(count)}.`,
    laid: (who: Who) => `${does(who, "lay", "lays")} a row, face down.`,
    row: (who: Who, row: string[]) => `${Whose(who)} row: ${row.map(noun).join(", ")}.`,
    first: (who: Who) => `${does(who, "move", "moves")} first.`,
    moved: (who: Who, card: string, from: string, to: string) =>
      `${Whose(who)} ${noun(card)}, ${from} to ${to}.`,
    attacked: {
      wins: ({ who, attacker, from, defender, to, why }: Attack) =>
        `${Whose(who)} ${noun(attacker)} from ${from} takes the ${noun(defender)} on ${to}: ${why}.`,
      loses: ({ who, attacker, from, defender, to, why }: Attack) =>
        `${Whose(who)} ${noun(attacker)} from ${from} attacks the ${noun(defender)} on ${to} and falls: ${why}.`,
      both: ({ who, attacker, from, defender, to, why }: Attack) =>
        `${Whose(who)} ${noun(attacker)} from ${from} attacks the ${noun(defender)} on ${to}, and they fall together: ${why}.`,
    },
    drew: (who: Who) => `${does(who, "draw", "draws")} a card.`,
    placed: (who: Who, card: string, square: string) =>
      `${does(who, "place", "places")} ${a(card)} on ${square}.`,
    stacked: (who: Who, owner: Who, card: string, square: string, value: number) =>
      `${does(who, "put", "puts")} a 3 on ${whose(owner)} ${noun(card)} at ${square}, now worth ${value}.`,
    passed: (who: Who) => `${does(who, "place", "places")} no card.`,
  },
  result: {
    eliminated: (loser: Who) => `${Whose(loser)} last piece fell.`,
    together: "The last two pieces fell together.",
    quiet: (limit: number) => `${limit} turns passed with no attack and no card placed.`,
  },
  suggested: {
    setup: "This is a good row. Change it, or press Ready.",
    move: (card: string, from: string, to: string) =>
      `A good move: your ${noun(card)} from ${from} to ${to}.`,
    place: (card: string, square: string) => `A good choice: your ${noun(card)} on ${square}.`,
    pass: "A good choice: pass, and keep your cards.",
  },
};
