// What the check of a seed proves, and what it doesn't.
export const words = {
  fromStart: "Checked: the seed is the one fixed at the start. The host could still have seen the cards.",
  fromStep: (version: number) =>
    `Checked: the seed is unchanged since step ${version}, when this browser came. The host could still have seen the cards.`,
  unseen:
    "The seed fits the commitment given now. This browser did not see the start, so both could have been changed.",
  differs:
    "Warning: this match’s seed does not fit its commitment. The deal may have been changed during play.",
  unchecked: "The seed could not be fetched, so the deal is not checked. The replay checks it too.",
};
