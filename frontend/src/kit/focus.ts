// The focus follows the next action, so that a match can be played by keys alone.
import type { Attachment } from "svelte/attachments";

let byKey = false;
addEventListener("pointerdown", () => (byKey = false), { capture: true });
addEventListener("keydown", noteKey, { capture: true });

function noteKey(event: KeyboardEvent) {
  byKey = true;
  // A held Enter would press each control in turn, as the focus came to it.
  if (event.repeat && event.key === "Enter" && (event.target as Element).closest("main"))
    event.preventDefault();
}

/** Whether the player is typing or reading beside the board. */
export const busyElsewhere = (): boolean => !!document.activeElement?.closest("dialog[open], aside");

/** Its ring shows only to a player who is using keys. */
export function focus(element: HTMLElement | null): void {
  element?.focus({ preventScroll: true, focusVisible: byKey });
}

/** Takes the focus when this becomes the place for the next action. */
export function takeFocus(active: boolean): Attachment<HTMLElement> {
  return (element) => {
    if (active && !busyElsewhere()) focus(element);
  };
}
