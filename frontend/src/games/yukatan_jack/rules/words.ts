export const words = {
  lead: "One of you is Jack, an explorer who must walk a path of twelve face-down cards. The other is the Crypt, who laid them. Jack wants diamonds; the Crypt wants him dead. Out-guess each other.",
  match: {
    title: "The match",
    text: "A match is six runs. Who is Jack first is drawn at random, and you swap after each run. If Jack gets out alive he scores a point for every diamond that he landed on. If he dies, the run scores nothing. The higher total wins.",
  },
  run: {
    title: "A run",
    steps: [
      { name: "Deal.", text: "One of the twelve cards is dealt to the last space. Only the Crypt sees it." },
      { name: "Arrange.", text: "The Crypt lays the other eleven face down, in any order." },
      {
        name: "Reveal.",
        text: "Before each move the Crypt turns up two cards of its choice, as bait or as warning.",
      },
      {
        name: "Move.",
        text: "Jack plays a movement card and goes exactly that far. The card that he lands on turns up and takes effect. Those that he passes do nothing.",
      },
    ],
    repeat:
      "Reveals and moves take turns until Jack is dead or out of cards. His cards are 1, 2, 2, 3 and 4, played once each. They add up to 12, so he always ends on the last space.",
    example: "Playing 1, 2, 2, 3 and 4 here, Jack lands on four diamonds and meets no trap: a perfect run.",
  },
  cards: {
    title: "The cards of the path",
    S: {
      name: "Three spikes (spades)",
      text: "The deck’s top card is shown. Black kills Jack; red spares him.",
    },
    C: {
      name: "Three blades (clubs)",
      text: "The Crypt throws a card at Jack’s pawn. If it topples, he is dead.",
    },
    D: { name: "Four diamonds", text: "Jack picks it up. It counts only if he gets out alive." },
    H: { name: "Two safe cards (hearts)", text: "Nothing happens." },
  },
  throw: {
    title: "The throw",
    text: "Pull the sling back and let go, or set the angle and the power. The first aim offered is a fair one, full power makes it better, and your last aim is kept. Your hand shakes a little, so no aim is sure: the best kills about six times in ten. “Throw for me” makes a decent throw, which kills a little under half the time.",
    open: { card: "Practise with the card", boulder: "Practise with the boulder" },
  },
  options: {
    title: "Options",
    items: [
      {
        name: "Boulder.",
        text: "On spikes a 20-sided die is rolled: odd kills, even spares. On a blade the Crypt flicks the die at the pawn from two card lengths away.",
      },
      {
        name: "One reveal only.",
        text: "The Crypt turns up two cards before Jack’s first move, and no more.",
      },
      {
        name: "Tiebreak.",
        text: "It is on unless you turn it off. If the totals are equal, you play one more run each, until they differ. Equal totals after 16 runs are a draw.",
      },
    ],
  },
  keys: {
    title: "Controls",
    taps: "Jack moves by playing a movement card. Tapping the path only tells him what a card does.",
    confirm:
      "With “Confirm each move” on in the table’s menu, a move waits for Confirm or Enter, and Escape takes it back. It starts on in slow matches.",
    text: "Arrow keys move along the path and the movement cards, Enter chooses, and Escape puts a card back. Jack can also press 1 to 4. On the Throw button, up and down set the angle, and left and right the power.",
  },
  rulings: {
    title: "Our rulings",
    lead: "The original leaves some points open. This table settles them so:",
    items: [
      "Equal totals lead to the tiebreak. At a table that has it turned off, they are a draw.",
      "The cards are fixed. Jack moves with A♠ 2♣ 2♥ 3♦ 4♠. The path is the 8 to 10 of spades and of clubs, the 7 to 10 of diamonds, and the 9 and 10 of hearts. The other 35 are the deck: 17 black and 18 red.",
      "The deck is shuffled whole before each run. A card drawn from it stays out until the run ends.",
      "Cards that have been turned up stay up.",
      "The Crypt may turn up any face-down card: the last one, and those behind Jack, too.",
      "When two cards or fewer are still face down at a reveal, they turn up by themselves.",
      "The card on space 12 takes effect like any other: Jack must survive it, and a diamond there counts.",
      "When a run ends, its whole path is shown to everyone.",
    ],
  },
  credit:
    "Yukatan Jack and the Crypt of Ra is a game by Spoiled Flush Games. The words and pictures here are ours.",
  creditLink: "The original rules, at spoiledflushgames.com",
};
