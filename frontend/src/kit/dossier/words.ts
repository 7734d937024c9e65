export const words = {
  count: (times: number, of: number) => `${times} of ${of}`,
  byChance: (share: number) => `With no habit, it would be ${Math.round(share * 100)}%.`,
  key: "A bar’s mark is a player with no habit.",
};
