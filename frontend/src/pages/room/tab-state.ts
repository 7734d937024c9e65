// This tab's state at this address. It outlives a reload, and no other tab sees it.
interface TabState {
  watching?: boolean;
  /** The page came here by itself, with nobody in front of it. */
  unattended?: boolean;
  lesson?: boolean;
  reloadedFor?: string;
}

export const tabState = (): TabState => history.state ?? {};

export const setTabState = (change: TabState): void => history.replaceState({ ...tabState(), ...change }, "");

const ownBuild = document.querySelector<HTMLMetaElement>('meta[name="build"]')?.content;

/** Reloads a tab that is older than its server. Only once, lest a cache on the way make it a loop. */
export function reloadIfOutdated(build: string): void {
  if (build === ownBuild || build === tabState().reloadedFor) return;
  setTabState({ reloadedFor: build, unattended: true });
  location.reload();
}
