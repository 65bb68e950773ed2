import random

import pytest

from bot.evaluation.matching import holds

RIGHT = {
    "further columns": ([["Veggie", 3, 10.5]], [[10.5]]),
    "another order": ([[2, "b"], [1, "a"]], [["a", 1], ["b", 2]]),
    "float noise": ([[208369.7499999961]], [[208369.75]]),
    "single precision": ([[4.199999809265137]], [[4.2]]),
    "rounded to cents": ([[38.31]], [[38.307262]]),
    "a rounded reference": ([[38.307262]], [[38.31]]),
    "a half rounded up": ([[2.68]], [[2.675]]),
    "two that round alike": ([[2.32], [2.32]], [[2.321], [2.324]]),
    "two periods side by side": ([[120, 100, 20, 0.2]], [[120], [100]]),
    "two equal periods": ([[5, 5, 0, 0.0]], [[5], [5]]),
    "a split of two periods": ([["a", 1, 2], ["b", 3, 4]], [["a", 1], ["b", 3], ["a", 2], ["b", 4]]),
    "two rows for two columns": ([["May", 120], ["April", 100]], [[120, 100]]),
    "two equal rows for two columns": ([["May", 5], ["April", 5]], [[5, 5]]),
    "rows of two periods for a split's columns": (
        [["May", "a", 1], ["May", "b", 3], ["April", "b", 4], ["April", "a", 2]],
        [["a", 1, 2], ["b", 3, 4]],
    ),
    "a date as midnight": ([["2015-03-01T00:00:00"]], [["2015-03-01"]]),
    "a month as its first day": ([["2015-03-01", 4]], [["2015-03", 4]]),
    "a quarter as its first day": ([["2015-04-01", 4]], [["2015-Q2", 4]]),
    "a year as its first day": ([["2015-01-01", 4]], [["2015", 4]]),
    "a number stored as text": ([[2014]], [["2014"]]),
    "nulls": ([[None, 1]], [[None]]),
    "nothing": ([], []),
}
WRONG = {
    "another day of the year": ([["2015-02-01", 4]], [[2015, 4]]),
    "a cent out": ([[817860.06]], [[817860.05]]),
    "one more in a trillion": ([[10**13 + 1]], [[10**13]]),
    "integer division": ([[2]], [[2.32]]),
    "rounded away": ([[0.01]], [[0.0149]]),
    "a further row": ([[1], [2]], [[1]]),
    "a comparison for one figure": ([["May", 120], ["April", 100]], [[120]]),
    "a comparison with one figure wrong": ([["May", 120], ["April", 99]], [[120, 100]]),
    "two periods under the wrong labels": (
        [["May", "a", 1], ["May", "b", 3], ["April", "b", 2], ["April", "a", 4]],
        [["a", 1, 2], ["b", 3, 4]],
    ),
    "a missing row": ([[1], [2]], [[1], [2], [3]]),
    "a repeated row": ([[1], [1]], [[1], [2]]),
    "one cell for two rows": ([[5]], [[5], [5]]),
    "one cell for two columns": ([[5, 6]], [[5, 5]]),
    "figures under the wrong labels": ([["a", 2], ["b", 1]], [["a", 1], ["b", 2]]),
    "figures picked from different columns": ([[1, 9], [8, 2]], [[1], [2]]),
    "a row that holds nothing": ([[1, 2], [8, 9]], [[1], [2]]),
    "a pair read both ways": ([["a", "b"]], [["a", "b"], ["b", "a"]]),
    "a hundred times": ([[4500]], [[45]]),
    "zero for null": ([[0]], [[None]]),
    "a code for a number": ([["007"]], [[7]]),
    "another letter case": ([["usa"]], [["USA"]]),
    "no rows": ([], [[1]]),
    "rows for none": ([[1]], []),
}


@pytest.mark.parametrize("name", RIGHT)
def test_right(name):
    assert holds(*RIGHT[name])


@pytest.mark.parametrize("name", WRONG)
def test_wrong(name):
    assert not holds(*WRONG[name])


def test_a_scale_applies_to_a_whole_column():
    assert holds([[0.25, 3], [0.75, 9]], [[25.0, 3], [75.0, 9]], (1, 100))
    assert not holds([[0.25], [75.0]], [[25.0], [75.0]], (1, 100))


def test_many_alike_columns_end():
    assert not holds([[None] * 40 + [1]], [[None] * 30 + [2]])


@pytest.mark.parametrize("seed", range(50))
def test_shuffling_keeps_a_result_right_and_one_changed_cell_makes_it_wrong(seed):
    rng = random.Random(seed)
    kinds = [lambda: rng.randrange(3), lambda: rng.uniform(1, 500), lambda: rng.choice(["a", "b", None])]
    makers = rng.choices(kinds, k=rng.randint(1, 5))
    expected = [[make() for make in makers] for _ in range(rng.randint(1, 40))]
    order = rng.sample(range(len(makers)), len(makers))
    given = [
        [row[i] * (1 + 1e-13) if isinstance(row[i], float) else row[i] for i in order] for row in expected
    ]
    given = [[*row, "further"] for row in rng.sample(given, len(given))]
    assert holds(given, expected)
    rng.choice(given)[rng.randrange(len(makers))] = 1000.5
    assert not holds(given, expected)
