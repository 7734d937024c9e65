// How each event is animated. Nothing here shows an outcome early.
import type { Timing } from "../../../kit/contract";
import { soundUnlessSkipped } from "../../../kit/sound";
import { cardPlayed, turnedUp } from "./interim-views";
import type { Animator } from "./animator.svelte";
import type { Suit } from "../types";
import type { Drew, Finished, GameEvent, Moved, Revealed, Rolled, Thrown, View } from "../wire";
import { words } from "../words";

const HOP = 220;
const FLIP = 420;
const SUSPENSE = 900;
const READING = 1000;
export const GEM_FLIGHT = 700;

const { caption } = words;

export async function animateEvent(
  animator: Animator,
  event: GameEvent,
  next: View,
  timing: Timing,
): Promise<void> {
  switch (event.kind) {
    case "arranged":
      say(animator, caption.arranged);
      animator.view = next;
      soundUnlessSkipped(timing, "flip");
      return timing.motion(700);
    case "revealed":
      return reveal(animator, event, timing);
    case "moved":
      return move(animator, event, timing);
    case "found":
      animator.gems = { kind: "found", count: 1, seat: animator.view.jack };
      soundUnlessSkipped(timing, "chime");
      await timing.motion(GEM_FLIGHT);
      animator.view = { ...animator.view, carrying: event.carrying };
      return;
    case "drew":
    case "rolled":
      return animateTrap(animator, event, timing);
    case "thrown":
      return animateThrow(animator, event, timing);
    case "finished":
      return finish(animator, event, timing);
  }
}

function say(animator: Animator, title: string, detail = "") {
  animator.line = { title, detail };
}

async function reveal(animator: Animator, event: Revealed, timing: Timing) {
  say(animator, caption.revealed);
  for (const { space, suit } of event.cards) {
    animator.view = turnedUp(animator.view, space, suit);
    soundUnlessSkipped(timing, "flip");
    await timing.motion(120);
  }
  await timing.motion(FLIP);
}

async function move(animator: Animator, event: Moved, timing: Timing) {
  say(animator, caption.moving(event.steps));
  animator.view = cardPlayed(animator.view, event.card);
  for (let step = 1; step <= event.steps; step++) {
    animator.view = { ...animator.view, position: event.start + step };
    await timing.motion(HOP);
    soundUnlessSkipped(timing, "hop", step);
  }
  if (!event.was_up) {
    await timing.motion(HOP);
    animator.view = turnedUp(animator.view, event.space, event.suit);
    soundUnlessSkipped(timing, "flip");
    await timing.motion(FLIP);
  }
  say(animator, caption.landed[event.suit]);
  if (event.suit !== "D") await timing.motion(500);
}

async function animateTrap(animator: Animator, event: Drew | Rolled, timing: Timing) {
  const { black, red } = animator.view.deck;
  const odds = event.kind === "drew" ? caption.odds(black, red) : caption.dieOdds;
  say(animator, caption.landed.S, odds);
  animator.trap = { event, shown: false };
  soundUnlessSkipped(timing, "roll");
  await timing.motion(SUSPENSE);
  animator.trap = { event, shown: true };
  if (event.kind === "drew") await timing.motion(FLIP);
  say(animator, caption[event.kind](event.killed), odds);
  animator.dying = event.killed;
  soundUnlessSkipped(timing, event.killed ? "thud" : "crack");
  await timing.hold(READING);
  animator.trap = null;
}

async function animateThrow(animator: Animator, event: Thrown, timing: Timing) {
  say(animator, caption.throwing);
  await animator.throwPlayback.play(event, timing);
  say(animator, caption.thrown(event.killed, event.hit !== null));
  animator.dying = event.killed;
  await timing.hold(READING);
  animator.throwPlayback.clear();
  // The board shows the throw's scene for as long as the phase is the throw.
  animator.view = { ...animator.view, phase: "move" };
}

async function finish(animator: Animator, event: Finished, timing: Timing) {
  const count = animator.view.carrying;
  animator.view = { ...animator.view, carrying: 0, landed: event.landed, reach: [] };
  if (count) {
    animator.gems = { kind: event.survived ? "banked" : "spilled", count, seat: event.jack };
    if (event.survived) soundUnlessSkipped(timing, "chime", 2);
    await timing.motion(GEM_FLIGHT + 100 * count);
  }
  say(animator, caption.finished);
  animator.view = { ...animator.view, runs: [...animator.view.runs, event], scores: event.scores };
  for (const [index, suit] of [...event.path].entries()) {
    if (animator.view.path[index].up) continue;
    animator.view = turnedUp(animator.view, index + 1, suit as Suit);
    soundUnlessSkipped(timing, "flip");
    await timing.motion(90);
  }
  await timing.motion(FLIP);
}
