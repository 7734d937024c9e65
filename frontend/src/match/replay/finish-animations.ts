import type { Attachment } from "svelte/attachments";

/** Ends the deals, slides and flips that a jump sets off, before they are drawn. It runs when `jumps` changes. */
export function finishAnimations(jumps: number): Attachment<HTMLElement> {
  return (board) => {
    void jumps;
    const frame = requestAnimationFrame(() => {
      for (const animation of board.getAnimations({ subtree: true }))
        if (animation.effect?.getComputedTiming().endTime !== Infinity) animation.finish();
    });
    return () => cancelAnimationFrame(frame);
  };
}
