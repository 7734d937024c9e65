import pytest

from facedown.engine.habits import Trial, rate


@pytest.mark.parametrize(
    ("times", "of", "chance", "among", "lean"),
    [
        (0, 0, 0.5, 1, None),
        (6, 6, 0.5, 1, None),  # 1 in 64
        (7, 7, 0.5, 1, "more"),  # 1 in 128
        (0, 7, 0.5, 1, "less"),
        (10, 10, 0.5, 11, None),
        (11, 11, 0.5, 11, "more"),
        (62, 100, 0.5, 1, None),  # 1.05%
        (63, 100, 0.5, 1, "more"),  # 0.60%
        (2600, 5000, 0.5, 1, "more"),
        (9, 9, 1.0, 1, None),
    ],
)
def test_a_rate_leans_only_when_luck_would_rarely_give_it(times, of, chance, among, lean):
    found = rate((Trial(each < times, chance) for each in range(of)), among)
    assert (found["times"], found["of"], found["lean"]) == (times, of, lean)
