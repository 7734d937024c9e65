// What the service worker and a tab say to each other when an alert is clicked.

/** With no `show`, the worker asks for the tab's state, on the message's port. */
export interface ToTab {
  scope: string;
  show?: string;
}

export interface TabState {
  url: string;
  /** Whether it has a live match or a projector, which must stay on show. */
  busy: boolean;
}
