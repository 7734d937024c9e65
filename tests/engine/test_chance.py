from collections import Counter

import pytest

from facedown.engine.chance import Chance, commitment, new_seed

SEED = bytes(range(32))


def chi_square(draws, kinds):
    counts, due = Counter(draws), len(draws) / kinds
    assert len(counts) == kinds
    return sum((count - due) ** 2 / due for count in counts.values())


def test_the_known_values_of_the_manual():
    assert commitment(SEED) == "630dcd2966c4336691125448bbb25b4ff412a49c732db2c8abc1b8581bd710dd"
    chance = Chance(SEED, 0)
    assert [chance.below(2**64) for _ in range(2)] == [3271385956949127484, 6325348322299986863]
    chance = Chance(SEED, 7)
    assert [chance.below(20) for _ in range(5)] == [9, 3, 12, 10, 6]
    assert "".join(Chance(SEED, 1).shuffled("ABCDEFGH")) == "BEGFCHAD"
    assert Chance(SEED, 0).fraction() == (3271385956949127484 >> 11) / 2**53


def test_each_seed_and_version_has_its_own_draws():
    chances = [Chance(seed, version) for seed in (SEED, new_seed(), new_seed()) for version in range(20)]
    assert len({chance.below(2**64) for chance in chances for _ in range(20)}) == 3 * 20 * 20


def test_a_seed_has_256_bits():
    assert len(new_seed()) == 32


# Each bound is the one that a fair source passes 999 times in 1,000.
def test_a_die_is_fair():
    assert chi_square([Chance(SEED, version).below(20) for version in range(10_000)], 20) < 43.8


def test_every_order_of_a_shuffle_is_as_likely():
    assert chi_square([tuple(Chance(SEED, version).shuffled("ABCD")) for version in range(12_000)], 24) < 49.7


def test_fractions_are_spread_evenly():
    assert chi_square([int(Chance(SEED, version).fraction() * 10) for version in range(5000)], 10) < 27.9


def test_a_limit_that_does_not_divide_the_draws_is_still_fair():
    chance = Chance(SEED, 0)
    low = sum(chance.below(3 * 2**62) < 2**62 for _ in range(3000))
    assert low == pytest.approx(1000, abs=90)  # a plain remainder would give 1500
