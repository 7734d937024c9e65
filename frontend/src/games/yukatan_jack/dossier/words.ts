// Wherever a sentence takes `mine`, true means that it is about the reader.
import type { Rate } from "../../../kit/dossier/rate";
import type { Observation } from "../wire";

const list = (items: number[]) => new Intl.ListFormat("en-GB").format(items.map(String));
const spaces = (some: number[]) => (some.length === 1 ? `space ${some[0]}` : `spaces ${list(some)}`);
const runs = (n: number) => (n === 1 ? "1 run" : `${n} runs`);
const they = (mine: boolean) => (mine ? "You" : "They");
const count = ({ times, of }: Rate) => `${times} of ${of}`;

export const words = {
  crypt: "As the Crypt",
  jack: "As Jack",
  runs,
  noRuns: "No run has been finished in this role yet.",
  tooFew: "Too few runs to tell a habit from luck.",
  nothing: "Nothing here is beyond what luck could give.",

  traps: "Traps",
  diamonds: "Diamonds",
  landings: "Landings",
  space: (space: number, times: number, of: number) => `Space ${space}: ${times} of ${runs(of)}`,
  bait: "Bait: traps past a shown diamond",
  scares: "Diamonds past a shown trap",
  kills: "Throws that killed",
  gamblesEmpty: "Risks taken empty-handed",
  gamblesCarrying: "Risks taken with diamonds",

  claims: {
    repeats: (mine: boolean, rate: Rate) =>
      mine
        ? `You laid your last path again, or nearly, ${count(rate)} times.`
        : `They laid their last path again, or nearly, ${count(rate)} times.`,
    traps: (mine: boolean, some: number[]) => `${they(mine)} favour ${spaces(some)} for traps.`,
    diamonds: (mine: boolean, some: number[]) => `${they(mine)} favour ${spaces(some)} for diamonds.`,
    bait: (mine: boolean, { lean }: Rate) =>
      lean === "more"
        ? `${they(mine)} show a diamond as bait, with traps beyond it.`
        : `${they(mine)} seldom hide traps beyond a diamond that is shown.`,
    scares: (mine: boolean, { lean }: Rate) =>
      lean === "more"
        ? `${they(mine)} show a trap to scare Jack away from diamonds beyond it.`
        : `${they(mine)} seldom hide diamonds beyond a trap that is shown.`,
    kills: (mine: boolean, { lean }: Rate) =>
      lean === "more"
        ? `${they(mine)} throw better than “Throw for me” does.`
        : `${they(mine)} throw worse than “Throw for me” does.`,
    route: (mine: boolean, some: number[], rate: Rate) =>
      `${they(mine)} began with ${spaces(some)} in ${count(rate)} runs.`,
    gamblesEmpty: (mine: boolean, { lean }: Rate) =>
      lean === "more"
        ? `${they(mine)} take risks while empty-handed.`
        : `${they(mine)} keep to safe cards while empty-handed.`,
    gamblesCarrying: (mine: boolean, { lean }: Rate) =>
      lean === "more"
        ? `${they(mine)} take risks even with diamonds to lose.`
        : `${they(mine)} keep to safe cards with diamonds to lose.`,
  },

  observation(noticed: Observation): string {
    switch (noticed.code) {
      case "same_path":
        return `The computer noticed that you laid nearly the same path in ${noticed.times} of ${runs(noticed.runs)}.`;
      case "usual_spaces":
        return noticed.card === "trap"
          ? `The computer noticed that you favour ${spaces(noticed.spaces)} for traps.`
          : `The computer noticed that you favour ${spaces(noticed.spaces)} for diamonds.`;
      case "bluffs":
        return noticed.shown === "trap"
          ? "The computer noticed that you hide diamonds beyond the traps that you show."
          : "The computer noticed that you hide traps beyond the diamonds that you show.";
      case "usual_route":
        return `The computer noticed that you headed for ${spaces(noticed.spaces)} in ${noticed.times} of ${runs(noticed.runs)}.`;
    }
  },
};
