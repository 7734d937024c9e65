// This tab's state at this address. It outlives a reload, and no other tab sees it.
interface TabState {
  watching?: boolean;
  /** The page came here by itself, with nobody in front of it. */
  unattended?: boolean;
  lesson?: boolean;
  /** The place in "Learn from my mistakes". */
  learning?: { seat: 0 | 1; index: number; found?: number };
  /** The match whose review is open at the table. */
  reviewing?: string;
  /** The entry before this one is the same table's result. */
  overResult?: boolean;
  reloadedFor?: string;
}

export const tabState = (): TabState => history.state ?? {};

export const setTabState = (change: TabState): void => history.replaceState({ ...tabState(), ...change }, "");
