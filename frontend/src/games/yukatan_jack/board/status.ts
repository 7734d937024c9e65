import words from "messages:yukatan_jack/table";
import type { Perspective, Seat } from "../../../kit/contract";
import { listSpaces } from "../path/list-spaces";
import type { Input } from "../input/input.svelte";
import type { Animator } from "./animator.svelte";
import type { Status } from "../types";
import type { Prompt, Run, View } from "../wire";
import { describeTrick } from "../describe";
import { bestRoute } from "../path/best-route";

const { status } = words;

/** What to do now, or whom we wait for. */
export function statusOf(
  animator: Animator,
  input: Input,
  perspective: Perspective,
  { replay, prompt, lesson }: { replay: boolean; prompt: Prompt | null; lesson?: boolean },
): Status {
  const { view, ended } = animator;
  if (animator.line) return animator.line;
  // Between tries, the lesson's own words say what happened.
  if (lesson && !prompt) return { title: "", detail: "" };
  if (ended) return endStatus(ended, view, perspective);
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
      if (held)
        return { ...status.arrange, detail: status.swap({ suit: input.suits[held - 1], space: held }) };
      const best = bestRoute(prompt, input.suits);
      return best ? { ...status.arrange, detail: status.bestRoute(best) } : status.arrange;
    }
    case "reveal": {
      if (prompt?.kind === "reveal" && prompt.suggested?.join() === picked.join())
        return { ...status.reveal, detail: status.revealAny(listSpaces(picked)) };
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

function endStatus(run: Run, view: View, { you }: Perspective): Status {
  const who = { you: run.jack === you };
  const title = run.death ? status.died({ ...who, space: run.death.space }) : status.survived(who);
  return { title, detail: view.trick === undefined ? scoreOf(run) : describeTrick(view.trick, run) };
}

const scoreOf = ({ death, score }: Run) =>
  death ? status.lost({ diamonds: death.carrying }) : status.scored({ diamonds: score });

/** What a finished run scored, and what comes next. */
export function outcomeOf(run: Run, view: View, you: Seat | null): string {
  const outcomeSentence = scoreOf(run);
  if (view.phase === "over") return outcomeSentence;
  if (inTiebreak(view) && view.run % 2 === 1) return status.tied({ outcomeSentence });
  return (view.turn === you ? status.yourTurn : status.goOn)({ outcomeSentence });
}

export const inTiebreak = (view: View) => view.run > 6;
