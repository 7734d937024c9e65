import words from "messages:yukatan_jack/table";
import type { Perspective } from "../../../kit/contract";
import { listSpaces } from "../path/list-spaces";
import type { Input } from "../input/input.svelte";
import type { Animator } from "./animator.svelte";
import type { Status } from "../types";
import type { Run, View } from "../wire";

const { status } = words;

/** What to do now, or whom we wait for. */
export function statusOf(
  animator: Animator,
  input: Input,
  perspective: Perspective,
  replay: boolean,
): Status {
  const { view, ended } = animator;
  if (animator.line) return animator.line;
  if (ended) return endStatus(ended, view, perspective, replay);
  if (view.phase === "over" || view.turn === null) return { title: status.over, detail: status.stopped };
  if (view.turn !== perspective.you) {
    const name = perspective.names[view.turn];
    const detail =
      view.phase === "throw" && view.jack === perspective.you ? status.aimedAt : status.doing[view.phase];
    return { title: replay ? status.toPlay({ name }) : status.waiting({ name }), detail };
  }
  const { picked } = input;
  switch (view.phase) {
    case "arrange": {
      const [held] = picked;
      return held
        ? { ...status.arrange, detail: status.swap({ suit: input.suits[held - 1], space: held }) }
        : status.arrange;
    }
    case "reveal": {
      const detail =
        [status.reveal.detail, status.revealMore][picked.length] ?? status.revealReady(listSpaces(picked));
      return { ...status.reveal, detail };
    }
    case "move":
      return { ...status.move, detail: animator.latest || status.move.detail };
    case "throw":
      return { title: status.throw, detail: status.throwDetail({ diamonds: view.carrying }) };
  }
}

function endStatus(
  { jack, death, score }: Run,
  view: View,
  perspective: Perspective,
  replay: boolean,
): Status {
  const you = jack === perspective.you;
  const title = death ? status.died({ you, space: death.space }) : status.survived({ you });
  const outcomeSentence = death
    ? status.lost({ diamonds: death.carrying })
    : status.scored({ diamonds: score });
  if (replay || view.phase === "over") return { title, detail: outcomeSentence };
  if (inTiebreak(view) && view.run % 2 === 1) return { title, detail: status.tied({ outcomeSentence }) };
  return {
    title,
    detail: (view.turn === perspective.you ? status.yourTurn : status.goOn)({ outcomeSentence }),
  };
}

export const inTiebreak = (view: View) => view.run > 6;
