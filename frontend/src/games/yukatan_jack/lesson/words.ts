import type { LessonWords } from "../../../kit/contract";

export const words: LessonWords = {
  exercises: {
    diamond: {
      title: "Cross the path",
      task: "You are Jack. Each movement card takes you exactly that far, and only the card you land on counts. Land on the diamond.",
      done: "One diamond.",
      mistakes: {
        spikes: "Those are spikes, which kill about half the time. The diamond is three steps away.",
        blind: "That card was face down, and half of those were traps. The diamond is three steps away.",
      },
    },
    traps: {
      title: "Dodge the traps",
      task: "Before each move the Crypt shows you two more cards. Spikes and blades can kill; a heart is safe. Take the safe step.",
      done: "Safe.",
      mistakes: {
        blade: "On a blade the Crypt gets a throw at you. If you die, your diamonds are lost.",
        blind: "You were lucky: half of the face-down cards were traps. The heart on 5 was a sure thing.",
      },
    },
    route: {
      title: "Plan a route",
      task: "You play each card once, and have 1, 2 and 4 left. Which first step leads on to the diamond on 11, and avoids the spikes?",
      done: "A gamble, and it came off.",
      mistakes: {
        spikes: "That leads to 11, but by way of the spikes. Play the same two cards the other way round.",
        stranded: "From 6, your 2 and 4 land on 8 or 10, and then 12. The diamond on 11 is out of reach.",
      },
    },
    collect: {
      title: "Follow it through",
      task: "The Crypt shows a diamond on 10, but no card of yours lands there. Take the one that you planned for.",
      done: "Two diamonds.",
      mistakes: { blade: "That is a blade, and your 4 would then pass the diamond by. Play the 4 first." },
    },
    exit: {
      title: "Get out alive",
      task: "Your cards add up to 12, so you always end on the last space, whatever lies there. Play your last card.",
      done: "Out alive, so all three diamonds score. Had you died, none would. Now swap sides.",
      mistakes: {},
    },
    lay: {
      title: "Lay the path",
      task: "You are the Crypt. Jack’s first move lands on 1, 2, 3 or 4. Tap two cards to swap them, until at least three of those are traps. Then seal the path.",
      done: "Jack sees only the backs. Change your pattern from run to run: he sees each path when its run ends.",
      mistakes: { gentle: "Fewer than three of spaces 1 to 4 hold spikes or a blade. Swap more traps in." },
    },
    bluff: {
      title: "Bluff with the truth",
      task: "Jack is on 5 with 1, 2 and 4, as you were. But this 7 is a blade. Lure him there: show a diamond beyond it, and the trap on the other way to that diamond.",
      done: "He reasoned just as you did.",
      mistakes: {
        warned: "Now he sees the blade, and will step round it. Keep 7 face down.",
        gift: "The diamond on 6 is one step away: he will simply take it. Keep it hidden.",
        unbaited: "Nothing draws him to 7 yet. His 4 goes from there to the diamond on 11: show him that.",
        open: "Good bait, but he may go by way of 9 instead. Show him the spikes there too.",
      },
    },
    throw: {
      title: "Topple him",
      task: "On a blade, you throw. Pull back and let go, or set the aim and press Throw. It takes a hard blow to his head.",
      done: "Toppled, and his diamond is lost. Even the best aim kills only about six times in ten.",
      mistakes: {
        weak: "Too soft. Use full power, at about 17°.",
        high: "Too steep: the card glides, and tends to sail over him. Try about 17°.",
        low: "Too flat: a low blow only rocks him. Try about 17°.",
        unlucky: "A fair aim, but every hand shakes. Full power at about 17° does best. Throw again.",
      },
    },
  },
  summary:
    "A match is six runs, or more in a tiebreak, and you are Jack in every other one. Whoever brings out more diamonds wins.",
};
