export const words = {
  goal: "Strategery is a duel on twenty squares, fought with one deck of cards. Take every enemy piece to win.",
  setup: {
    title: "Lay your row",
    text: "You are dealt a secret hand. Both players lay five cards face down on their home row at the same time, and then all ten turn up. Your pieces are the ivory arches; theirs are the ebony shields.",
  },
  move: {
    title: "Move a piece",
    text: "Each turn you must move one piece: to a free square, or onto an enemy piece to attack it.",
    step: "Most cards step one square, in any direction.",
    slide: "A queen slides any distance in a straight line or a diagonal, but never through a piece.",
    jump: "A jack jumps as a chess knight does, over anything.",
  },
  attack: {
    title: "Attack",
    text: "A number card is worth its number, an ace 1, a jack 11, a queen 12 and a king 13. The first of these that applies decides:",
    strikes: "An attacking ace or jack always wins.",
    ace_defends: "An ace that is attacked always loses.",
    slays: "A 2 beats any piece worth 13 or more.",
    higher: "The higher value wins.",
    equal: "With equal values, both fall.",
    after:
      "The loser leaves the board for good, with every 3 on it. An attacker that wins takes the square, and its player draws a card if the pile has any.",
  },
  place: {
    title: "Then place a card, if you wish",
    text: "While fewer than five of your cards are on the board, you may put one from your hand on any free square.",
    three:
      "A 3 goes on a piece instead, and adds 3 to its value. A piece can carry several. Each counts among the five cards of the player who placed it, and shows in that player’s colours. The coin is the total.",
  },
  end: {
    title: "The end",
    text: "A player with no piece on the board loses, however many cards are left in their hand.",
  },
  controls: {
    title: "Controls",
    text: "Tap a piece or a card and then its square, or drag it there. Arrow keys move about the board and the hand, Enter chooses, and Escape puts a piece back.",
    confirm:
      "With “Confirm each move” on in the table’s menu, a move waits for Confirm or Enter, and Escape takes it back. It starts on in slow matches.",
  },
  rulings: {
    title: "Rulings",
    text: "The original leaves some points open. This table settles them so:",
    list: [
      "The board is five squares wide and four deep.",
      "A 3 can’t be laid in set-up. If a hand has fewer than five other cards, both hands are dealt again, unseen.",
      "Who moves first is drawn at random, once both rows are down.",
      "An attacking ace or jack wins even against an ace or a 2.",
      "A 2 beats 13 or more whether it attacks or defends.",
      "With equal values, both pieces fall.",
      "A defender that wins stays where it is, and draws nothing.",
      "A 3 may go on an enemy piece, which keeps its owner. Lift their queen to 15, and your 2 can take it.",
      "You lose the moment your last piece falls, before any placing. A 3 on an enemy piece is not a piece. If both last pieces fall together, it is a draw.",
      "Fifty turns in a row with no attack and no card placed is a draw. The fiftieth may still place a card.",
    ],
  },
  credit: "Strategery was first posted at the Halfbakery:",
  source: "halfbakery.com/idea/Strategery",
};
