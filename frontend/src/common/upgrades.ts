// An upgraded server has other files, so a page that was open before can no longer fetch its own parts.
import { setTabState, tabState } from "./tab-state";

const LOOK_AGAIN_AFTER = 2000;

const ownBuild = document.querySelector<HTMLMetaElement>('meta[name="build"]')?.content;

/** Reloads a tab that is older than its server. Only once, lest a cache on the way make it a loop. */
export function reloadIfOutdated(build: string): void {
  if (build === ownBuild || build === tabState().reloadedFor) return;
  setTabState({ reloadedFor: build, unattended: true });
  location.reload();
}

/** The same, once it would lose nothing that is being typed, or that a dialog shows only once. */
export function reloadWhenFree(build: string): void {
  if (build !== ownBuild && document.querySelector("dialog[open], :is(input, textarea):focus"))
    setTimeout(() => reloadWhenFree(build), LOOK_AGAIN_AFTER);
  else reloadIfOutdated(build);
}
