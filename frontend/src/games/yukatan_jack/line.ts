import type { Cast } from "../../table/contract";
import { who } from "../../table/seats";
import type { Choices } from "./choices.svelte";
import type { Stage } from "./stage.svelte";
import type { Line } from "./types";
import type { Run, View } from "./wire";
import { words } from "./words";

const { call } = words;

/** What to do now, or whom we wait for. */
export function lineOf(stage: Stage, choices: Choices, cast: Cast, replay: boolean): Line {
  const { view, ended } = stage;
  if (stage.line) return stage.line;
  if (ended) return endLine(ended, view, cast, replay);
  if (view.phase === "over" || view.turn === null) return { title: call.over, detail: call.stopped };
  if (view.turn !== cast.you) {
    const name = cast.names[view.turn];
    const detail = view.phase === "throw" && view.jack === cast.you ? call.aimedAt : call.doing[view.phase];
    return { title: replay ? call.toPlay(name) : call.waiting(name), detail };
  }
  const { picked } = choices;
  switch (view.phase) {
    case "arrange": {
      const [held] = picked;
      return held ? { ...call.arrange, detail: call.swap(choices.suits[held - 1], held) } : call.arrange;
    }
    case "reveal": {
      const detail = [call.reveal.detail, call.revealMore][picked.length] ?? call.revealReady(picked);
      return { ...call.reveal, detail };
    }
    case "move":
      return { ...call.move, detail: stage.latest || call.move.detail };
    case "throw":
      return { title: call.throw, detail: call.throwDetail(view.carrying) };
  }
}

function endLine({ jack, death, score }: Run, view: View, cast: Cast, replay: boolean): Line {
  const title = death ? call.died(who(jack, cast), death.space) : call.survived(who(jack, cast));
  const outcome = death ? call.lost(death.carrying) : call.scored(score);
  if (replay || view.phase === "over") return { title, detail: outcome };
  if (inTiebreak(view) && view.run % 2 === 1) return { title, detail: call.tied(outcome) };
  return { title, detail: view.turn === cast.you ? call.yourTurn(outcome) : call.goOn(outcome) };
}

export const inTiebreak = (view: View) => view.run > 6;
