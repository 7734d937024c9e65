// How each event is acted out. Nothing here shows an outcome before its moment.
import type { Tempo } from "../../table/contract";
import { cue } from "../../table/sound";
import { cardPlayed, turnedUp } from "./pictures";
import type { Stage } from "./stage.svelte";
import type { Suit } from "./types";
import type { Drew, Finished, GameEvent, Moved, Revealed, Rolled, Thrown, View } from "./wire";
import { words } from "./words";

const HOP = 220;
const FLIP = 420;
const SUSPENSE = 900;
const READING = 1000;
export const GEM_FLIGHT = 700;

const { drama } = words;

export async function perform(stage: Stage, event: GameEvent, next: View, tempo: Tempo): Promise<void> {
  switch (event.kind) {
    case "arranged":
      say(stage, drama.arranged);
      stage.view = next;
      cue(tempo, "flip");
      return tempo.motion(700);
    case "revealed":
      return reveal(stage, event, tempo);
    case "moved":
      return move(stage, event, tempo);
    case "found":
      stage.gems = { kind: "found", count: 1, seat: stage.view.jack };
      cue(tempo, "chime");
      await tempo.motion(GEM_FLIGHT);
      stage.view = { ...stage.view, carrying: event.carrying };
      return;
    case "drew":
    case "rolled":
      return spring(stage, event, tempo);
    case "thrown":
      return hurl(stage, event, tempo);
    case "finished":
      return finish(stage, event, tempo);
  }
}

function say(stage: Stage, title: string, detail = "") {
  stage.line = { title, detail };
}

async function reveal(stage: Stage, event: Revealed, tempo: Tempo) {
  say(stage, drama.revealed);
  for (const { space, suit } of event.cards) {
    stage.view = turnedUp(stage.view, space, suit);
    cue(tempo, "flip");
    await tempo.motion(120);
  }
  await tempo.motion(FLIP);
}

async function move(stage: Stage, event: Moved, tempo: Tempo) {
  say(stage, drama.moving(event.steps));
  stage.view = cardPlayed(stage.view, event.card);
  for (let step = 1; step <= event.steps; step++) {
    stage.view = { ...stage.view, position: event.start + step };
    await tempo.motion(HOP);
    cue(tempo, "hop", step);
  }
  if (!event.was_up) {
    await tempo.motion(HOP);
    stage.view = turnedUp(stage.view, event.space, event.suit);
    cue(tempo, "flip");
    await tempo.motion(FLIP);
  }
  say(stage, drama.landed[event.suit]);
  if (event.suit !== "D") await tempo.motion(500);
}

async function spring(stage: Stage, event: Drew | Rolled, tempo: Tempo) {
  const { black, red } = stage.view.deck;
  const odds = event.kind === "drew" ? drama.odds(black, red) : drama.dieOdds;
  say(stage, drama.landed.S, odds);
  stage.trap = { event, shown: false };
  cue(tempo, "roll");
  await tempo.motion(SUSPENSE);
  stage.trap = { event, shown: true };
  if (event.kind === "drew") await tempo.motion(FLIP);
  say(stage, drama[event.kind](event.killed), odds);
  stage.dying = event.killed;
  cue(tempo, event.killed ? "thud" : "crack");
  await tempo.hold(READING);
  stage.trap = null;
}

async function hurl(stage: Stage, event: Thrown, tempo: Tempo) {
  say(stage, drama.throwing);
  await stage.flight.play(event, tempo);
  say(stage, drama.thrown(event.killed, event.hit !== null));
  stage.dying = event.killed;
  await tempo.hold(READING);
  stage.flight.clear();
  // The board shows the range for as long as the phase is the throw.
  stage.view = { ...stage.view, phase: "move" };
}

async function finish(stage: Stage, event: Finished, tempo: Tempo) {
  const count = stage.view.carrying;
  stage.view = { ...stage.view, carrying: 0, landed: event.landed, reach: [] };
  if (count) {
    stage.gems = { kind: event.survived ? "banked" : "spilled", count, seat: event.jack };
    if (event.survived) cue(tempo, "chime", 2);
    await tempo.motion(GEM_FLIGHT + 100 * count);
  }
  say(stage, drama.finished);
  stage.view = { ...stage.view, runs: [...stage.view.runs, event], scores: event.scores };
  for (const [index, suit] of [...event.path].entries()) {
    if (stage.view.path[index].up) continue;
    stage.view = turnedUp(stage.view, index + 1, suit as Suit);
    cue(tempo, "flip");
    await tempo.motion(90);
  }
  await tempo.motion(FLIP);
}
