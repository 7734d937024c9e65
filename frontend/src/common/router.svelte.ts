/* eslint-disable svelte/prefer-svelte-reactivity -- these URLs are read once, and never change */
import { on } from "svelte/events";
import { tableOnShow } from "./table-on-show.svelte";

const base = document.baseURI;
// The server may write a relative base, which must not move when the address does.
document.querySelector("base")?.setAttribute("href", base);
const root = new URL(base).pathname;

/** The full address of one of the page's paths, such as `r/CODE`. */
export const address = (path: string): string => new URL(path, base).href;

// A chat app may take the punctuation after a link for a part of it. No path of ours ends in any.
function present() {
  const whole = location.pathname.slice(root.length);
  const isWord = /\p{L}/u.test(new URLSearchParams(`path=${whole}`).get("path")!);
  return whole.replace(/([^\w-]|%[0-9a-f]{2})+$/i, "") || (isWord ? whole : "");
}

let path = $state(present());

export const route = {
  get path() {
    return path;
  },
};

/** Shows another page without loading the document again, so that sound stays unlocked. */
export function go(to: string, { state = {}, replace = false, confirmed = false } = {}): void {
  const { confirmLeaving } = tableOnShow;
  if (confirmLeaving && !confirmed)
    return void confirmLeaving().then((leaves) => leaves && go(to, { state, replace, confirmed: true }));
  history[replace ? "replaceState" : "pushState"](state, "", address(to));
  path = present();
  scrollTo(0, 0);
}

let leavingConfirmed = false;

// Back can't be refused, so the table's address is put back while the player is asked.
on(window, "popstate", async () => {
  const { confirmLeaving } = tableOnShow;
  if (!confirmLeaving || leavingConfirmed || present() === path) {
    [path, leavingConfirmed] = [present(), false];
    return;
  }
  history.pushState({}, "", address(path));
  leavingConfirmed = await confirmLeaving();
  if (leavingConfirmed) history.back();
});

on(document, "click", (event) => {
  const link = (event.target as Element).closest("a");
  const plain = !(event.ctrlKey || event.metaKey || event.shiftKey || event.altKey || event.defaultPrevented);
  if (!link || !plain || link.target || link.hasAttribute("download")) return;
  if (!/^(\.\/|(r|m|c|learn)\/[\w/-]+(#.*)?)$/.test(link.getAttribute("href") ?? "")) return;
  event.preventDefault();
  go(link.href);
});
