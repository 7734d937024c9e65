/** A count against chance, as in each game's wire.ts. Only one with a `lean` may be called a habit. */
export interface Rate {
  times: number;
  of: number;
  chance: number;
  lean: "more" | "less" | null;
}

export const shareOf = ({ times, of }: Pick<Rate, "times" | "of">): number => (of ? times / of : 0);
