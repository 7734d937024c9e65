/** What the rest of the page must know of the table that is on show, if one is. */
class TableOnShow {
  /** Whether this player has a match in play there, or may have one at any moment. */
  inPlay = $state(false);
  /** Set while leaving would cost something. It tells the player what, and resolves to whether they go. */
  confirmLeaving = $state.raw<() => Promise<boolean>>();
  /** The codes of the tables at which a club's tournament allows no rematch yet. */
  noRematch = $state.raw<string[]>([]);
  /** The place in the table's bar for lasting notices, which must cover nothing. */
  strips = $state.raw<HTMLElement>();
}

export const tableOnShow = new TableOnShow();
