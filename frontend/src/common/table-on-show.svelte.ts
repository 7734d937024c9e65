/** What the rest of the page must know of the table that is on show, if one is. */
class TableOnShow {
  /** Whether this player's match there is over, with no rematch on offer. Only then may the page leave it. */
  ended = $state(false);
  /** Its club. `path` is for a member, and `rating` is the player's new one, in words. */
  club = $state.raw<{
    name: string;
    path?: string;
    back: string;
    rating: string;
    numbers: (number | null)[] | null;
  }>();
  /** Set while leaving would cost something. It tells the player what, and resolves to whether they go. */
  confirmLeaving = $state.raw<() => Promise<boolean>>();
  /** The codes of the tables at which a club's tournament allows no rematch yet. */
  noRematch = $state.raw<string[]>([]);
  /** The place in the table's bar for lasting notices, which must cover nothing. */
  strips = $state.raw<HTMLElement>();
}

export const tableOnShow = new TableOnShow();
