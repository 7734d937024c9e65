// How each event is animated. Nothing here shows an outcome early.
import words from "messages:yukatan_jack/table";
import throwWords from "messages:yukatan_jack/throw";
import type { Seat, Timing } from "../../../kit/contract";
import { soundUnlessSkipped } from "../../../kit/sound";
import { cardPlayed, turnedUp } from "./interim-views";
import { outcomeOf, type ThrowPlayback } from "../throw/throw-playback.svelte";
import type { Status, Suit } from "../types";
import type { Drew, Finished, GameEvent, Moved, Revealed, Rolled, Thrown, View } from "../wire";

const HOP = 220;
const FLIP = 420;
/** Long enough to see that something has happened. What it set going finishes by itself. */
const GLANCE = 200;
const SUSPENSE = 900;
const READING = 1000;
export const GEM_FLIGHT = 500;

const { caption } = words;

export interface Gems {
  kind: "found" | "banked" | "spilled";
  count: number;
  seat: Seat;
}

/** What an animation changes. */
interface Display {
  readonly throwPlayback: ThrowPlayback;
  view: View;
  line: Status | null;
  trap: { event: Drew | Rolled; shown: boolean } | null;
  gems: Gems | null;
  dying: boolean;
}

export async function animateEvent(
  display: Display,
  event: GameEvent,
  next: View,
  timing: Timing,
): Promise<void> {
  switch (event.kind) {
    case "arranged":
      say(display, caption.arranged);
      display.view = next;
      soundUnlessSkipped(timing, "flip");
      return timing.motion(GLANCE);
    case "revealed":
      return reveal(display, event, timing);
    case "moved":
      return move(display, event, timing);
    case "found":
      display.gems = { kind: "found", count: 1, seat: display.view.jack };
      soundUnlessSkipped(timing, "chime");
      await timing.motion(GEM_FLIGHT);
      display.view = { ...display.view, carrying: event.carrying };
      return;
    case "drew":
    case "rolled":
      return animateTrap(display, event, timing);
    case "thrown":
      return animateThrow(display, event, timing);
    case "finished":
      return finish(display, event, timing);
  }
}

function say(display: Display, title: string, detail = "") {
  display.line = { title, detail };
}

async function reveal(display: Display, event: Revealed, timing: Timing) {
  say(display, caption.revealed);
  for (const { space, suit } of event.cards) {
    display.view = turnedUp(display.view, space, suit);
    soundUnlessSkipped(timing, "flip");
    await timing.motion(120);
  }
}

async function move(display: Display, event: Moved, timing: Timing) {
  say(display, caption.moving(event));
  display.view = cardPlayed(display.view, event.card);
  for (let step = 1; step <= event.steps; step++) {
    display.view = { ...display.view, position: event.start + step };
    await timing.motion(HOP);
    soundUnlessSkipped(timing, "hop", step);
  }
  if (!event.was_up) {
    await timing.motion(HOP);
    display.view = turnedUp(display.view, event.space, event.suit);
    soundUnlessSkipped(timing, "flip");
    await timing.motion(FLIP);
  }
  say(display, caption.landed[event.suit]);
  // Spikes and diamonds go on to animations of their own. For a blade, the path is about to leave the screen.
  if (event.suit === "C") await timing.motion(2 * GLANCE);
  if (event.suit === "H") await timing.motion(GLANCE);
}

async function animateTrap(display: Display, event: Drew | Rolled, timing: Timing) {
  const odds = event.kind === "drew" ? caption.deckOdds(display.view.deck) : caption.dieOdds;
  say(display, caption.landed.S, odds);
  display.trap = { event, shown: false };
  soundUnlessSkipped(timing, "roll");
  await timing.motion(SUSPENSE);
  display.trap = { event, shown: true };
  if (event.kind === "drew") await timing.motion(FLIP);
  say(display, caption[event.kind](event), odds);
  display.dying = event.killed;
  soundUnlessSkipped(timing, event.killed ? "thud" : "crack");
  await timing.hold(READING);
  display.trap = null;
}

async function animateThrow(display: Display, event: Thrown, timing: Timing) {
  say(display, caption.throwing);
  await display.throwPlayback.play(event, timing);
  say(display, throwWords.outcome[outcomeOf(event)]);
  display.dying = event.killed;
  await timing.hold(READING);
  display.throwPlayback.clear();
  // The board shows the throw's scene for as long as the phase is the throw.
  display.view = { ...display.view, phase: "move" };
}

async function finish(display: Display, event: Finished, timing: Timing) {
  const count = display.view.carrying;
  display.view = { ...display.view, carrying: 0, landed: event.landed, reach: [] };
  if (count) {
    display.gems = { kind: event.survived ? "banked" : "spilled", count, seat: event.jack };
    if (event.survived) soundUnlessSkipped(timing, "chime", 2);
    await timing.motion(GEM_FLIGHT + 100 * count);
  }
  say(display, caption.finished);
  display.view = { ...display.view, runs: [...display.view.runs, event], scores: event.scores, trick: null };
  for (const [index, suit] of [...event.path].entries()) {
    if (display.view.path[index].up) continue;
    display.view = turnedUp(display.view, index + 1, suit as Suit);
    soundUnlessSkipped(timing, "flip");
    await timing.motion(40);
  }
  await timing.motion(GLANCE);
}
