import { tick } from "svelte";
import type { Attachment } from "svelte/attachments";
import { on } from "svelte/events";
import type { TableMode } from "./table-mode";

/** Lets a press on a board's `data-point` point at it, and marks whatever is pointed at. */
export const pointing =
  (table: TableMode): Attachment<HTMLElement> =>
  (board) => {
    const { point } = table;
    void [table.cursor.shown, table.cursor.resets]; // a new position may bring new elements
    void tick().then(() => {
      for (const place of board.querySelectorAll<HTMLElement>("[data-point]"))
        place.toggleAttribute("data-pointed", place.dataset.point === point);
    });
    return on(board, "click", ({ target }) => {
      const pressed = (target as Element).closest<HTMLElement>("[data-point]")?.dataset.point;
      if (pressed) table.pointAt?.(pressed);
    });
  };
