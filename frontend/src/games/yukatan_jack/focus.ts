import type { Attachment } from "svelte/attachments";

/** Takes the focus when this becomes the place for the next action, unless the player is busy elsewhere. */
export function lead(active: boolean): Attachment<HTMLElement> {
  return (element) => {
    const focused = document.activeElement;
    const busy = focused?.closest("dialog[open], [role=menu], textarea, input:not([type=range])");
    if (active && !busy) element.focus({ preventScroll: true });
  };
}
