import { expect, test } from "vitest";
import { checkSeed } from "../../src/match/fair-deal/check-seed";
import { rememberMatch } from "../../src/match/fair-deal/seen-matches";

const SEED = "00".repeat(32);
const COMMITMENT = "66687aadf862bd776c8fc18b8e9f8e20089714856ee233b3902a591d0d5f2925";

const see = (commitment: string, version: number) =>
  rememberMatch({ match: "match", commitment, version, seat: 0 });

test("a seed is checked against the commitment that comes with it", () => {
  expect(checkSeed("match", SEED, COMMITMENT)).toEqual({ fits: true, since: null });
  for (const other of ["01".repeat(32), "not hex"])
    expect(checkSeed("match", other, COMMITMENT).fits).toBe(false);
});

test("and against the first that this browser saw", () => {
  see("another", 1);
  see(COMMITMENT, 2);
  expect(checkSeed("match", SEED, COMMITMENT)).toEqual({ fits: false, since: 1 });
});
