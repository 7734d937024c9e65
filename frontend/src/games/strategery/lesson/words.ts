import type { LessonWords } from "../../../kit/contract";

export const words: LessonWords = {
  exercises: {
    values: {
      title: "The higher value wins",
      task: "Most pieces step one square, in any direction. Step onto an enemy to attack it. Pick your 9, and take a piece that it beats.",
      done: "9 beats 7, and a winning attack draws a card.",
      mistakes: {
        lower: "10 beats 9, so the attacker fell. Look for a lower number.",
        equal: "With equal values, both fall. Look for a lower number.",
        quiet: "That square was empty. To attack, move onto an enemy piece.",
      },
    },
    place: {
      title: "Bring in a card",
      task: "After a move, with fewer than five cards in play, you may add one. Put your king, worth 13, on any free square.",
      done: "That is a whole turn: move one piece, then place a card if you wish.",
      mistakes: { passed: "Passing is allowed, but a card in your hand can’t fight. Pick the king." },
    },
    ace: {
      title: "The ace strikes first",
      task: "An ace is worth only 1, yet it wins whenever it attacks. Take their last piece.",
      done: "Taking the last piece wins the match. But guard your aces: one that is attacked always loses.",
      mistakes: {
        lower: "A king is worth 13, and beats your 10. The ace doesn’t care about values.",
        quiet: "An ace that is attacked always loses, so don’t wait. Move it onto the king.",
      },
    },
    jack: {
      title: "The jack jumps",
      task: "A jack also wins whenever it attacks. It jumps as a chess knight: two squares, then one aside. Take the queen.",
      done: "Over your own pieces, and 11 takes 12. When a jack is attacked, it is just an 11.",
      mistakes: {
        lower: "A queen is worth 12, more than any number card. Use the jack.",
        quiet: "The queen is still there. From b1, your jack jumps straight onto her.",
      },
    },
    two: {
      title: "The 2 fells giants",
      task: "A queen slides any distance, and is worth 12. A humble 2 can take anything worth 13 or more. Take the king.",
      done: "It works in defence too: a king that attacks a 2 falls.",
      mistakes: {
        lower: "She gets there, but 13 beats 12. This is a job for the 2.",
        quiet: "The king is still there. Your 2 stands next to him.",
      },
    },
    three: {
      title: "A 3 adds three",
      task: "You have moved, and their 10 is about to attack your 8. A 3 is never a piece: it goes on one, and adds 3. Save your 8.",
      done: "8 and 3 make 11, so the 10 fell. The 3 stays on its piece, and counts among your five cards.",
      mistakes: {
        theirs: "That is allowed, but now their 10 is worth 13. Put the 3 on your own piece.",
        passed: "Now their 10 can take your last piece. Put the 3 on your 8.",
      },
    },
    lift: {
      title: "A poisoned gift",
      task: "A 3 may go on an enemy piece too. Their queen is worth 12: just too little for your 2 to beat. Change that.",
      done: "She took your 9, but she is worth 15 now.",
      mistakes: {
        yours: "Neither a 5 nor a 12 beats a queen. What if she were worth 13 or more?",
        passed: "At 12 she beats both of your pieces. Put the 3 on her.",
      },
    },
    slay: {
      title: "Spring the trap",
      task: "Take her, and win the match.",
      done: "A 2 can take anything worth 13 or more, however it got there.",
      mistakes: { quiet: "The queen is still there. Move your 2 onto her." },
    },
  },
  summary:
    "A match begins with each player laying five cards from a secret hand on their home row. Take every enemy piece to win.",
};
