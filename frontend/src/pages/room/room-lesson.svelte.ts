// Whether the lesson is on show in place of the room. It is an entry in the tab's history, so Back closes it.
import { on } from "svelte/events";
import { route } from "../../common/router.svelte";
import { tabState } from "../../common/tab-state";

let changes = $state(0);
let closing = false;

on(window, "popstate", () => {
  closing = false;
  changes++;
});

export const roomLesson = {
  get open(): boolean {
    void [changes, route.path];
    return tabState().lesson ?? false;
  },
  show(): void {
    if (roomLesson.open) return;
    history.pushState({ ...tabState(), lesson: true }, "");
    changes++;
  },
  close(): void {
    // Going back takes a moment, and a second press meanwhile would leave the room.
    if (closing) return;
    closing = true;
    history.back();
  },
};
