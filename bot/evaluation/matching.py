"""Whether one result holds another."""

import math
import re
from collections.abc import Iterator, Sequence

from bot.common.values import Cell

Value = None | int | float | str
Row = tuple[Value, ...]
Column = tuple[Value, ...]

_MIDNIGHT = re.compile(r"(\d{4}-\d\d-\d\d)[T ]00:00:00(\.0+)?(Z|\+00:00)?")
_MONTH = re.compile(r"\d{4}-\d\d")
_QUARTER = re.compile(r"(\d{4})[- ]?Q([1-4])")
# No leading zero and few enough digits for a float, so that codes such as "007" stay text.
_NUMBER = re.compile(r"-?(0|[1-9]\d{0,14})(\.\d+)?")


def holds(
    given: Sequence[Sequence[Cell]], expected: Sequence[Sequence[Cell]], scales: Sequence[float] = (1,)
) -> bool:
    """Every expected row is there, whole, and there is no further row.

    Rows and columns may come in any order, and further columns are ignored. A comparison's two periods may
    be rows on one side and columns on the other. A whole column may be multiplied by one of `scales`.
    """
    if not given or not expected:
        return not given and not expected
    if len(given) == 2 * len(expected):
        return any(
            holds([[*one, *other] for one, other in zip(*sides, strict=True)], expected, scales)
            and not any(holds(side, expected, scales) for side in sides)
            for sides in _sides(given)
        )
    if len(expected) % len(given):
        return False
    columns = [tuple(map(_value, column)) for column in zip(*given, strict=True)]
    rows = sorted((tuple(map(_value, row)) for row in expected), key=_order)
    return _Search(columns, scales).covers(rows, frozenset())


def _sides(rows: Sequence[Sequence[Cell]]) -> Iterator[list[list[Sequence[Cell]]]]:
    """Each way to halve the rows by a column of two labels. Rows pair up by their other labels."""
    for labels in zip(*rows, strict=True):
        sides = [
            [row for row, own in zip(rows, labels, strict=True) if own == label] for label in set(labels)
        ]
        if len(sides) == 2 and len(sides[0]) == len(sides[1]):
            yield [sorted(side, key=lambda row: [c for c in row if isinstance(c, str)]) for side in sides]


class _Search:
    """Tries ways to read the given columns as the expected ones."""

    def __init__(self, columns: list[Column], scales: Sequence[float]) -> None:
        self.columns = columns
        self.scales = scales

    def covers(self, rows: list[Row], used: frozenset[int]) -> bool:
        """Each further reading needs a column of its own, so that no cell stands for two figures."""
        return not rows or any(
            self.covers(left, used | set(chosen))
            for chosen, left in self._readings(rows, used, {})
            if not used.issuperset(chosen)
        )

    def _readings(
        self, rows: list[Row], used: frozenset[int], chosen: dict[int, Column]
    ) -> Iterator[tuple[list[int], list[Row]]]:
        """Each choice of one column for every expected one, with the expected rows that it leaves over."""
        tried = set()
        for index, column in enumerate(self.columns):
            # Columns that are alike would only repeat the search, a factorial number of times.
            if index in chosen or (column, index in used) in tried:
                continue
            tried.add((column, index in used))
            for scaled in dict.fromkeys(_scaled(column, scale) for scale in self.scales):
                longer = {**chosen, index: scaled}
                left = _without(rows, list(zip(*longer.values(), strict=True)))
                if left is not None and len(longer) == len(rows[0]):
                    yield list(longer), left
                elif left is not None:
                    yield from self._readings(rows, used, longer)


def _without(rows: list[Row], beginnings: list[Row]) -> list[Row] | None:
    """The rows that are left once each beginning has taken one of its own; None if one finds none."""
    left = list(rows)
    for beginning in sorted(beginnings, key=_order):
        index = next((i for i, row in enumerate(left) if all(map(_same, beginning, row))), None)
        if index is None:
            return None
        del left[index]
    return left


def _same(one: Value, other: Value) -> bool:
    if one == other or f"{one}-01-01" == other or one == f"{other}-01-01":  # A year, and its first day.
        return True
    if not (isinstance(one, int | float) and isinstance(other, int | float)):
        return False
    if isinstance(one, int) and isinstance(other, int):
        return False
    return _noise(one, other) or _rounded(one, other) or _rounded(other, one)


def _noise(one: float, other: float) -> bool:
    # Single precision is out by a millionth. That passes only while it is less than a cent.
    loose = abs(one - other) < 0.005
    return math.isclose(one, other, rel_tol=1e-6 if loose else 1e-12, abs_tol=1e-9)


def _rounded(short: float, long: float) -> bool:
    """`short` is `long` to two decimals or more, and the rounding lost at most half a percent."""
    places = next((n for n in range(2, 7) if abs(round(short, n) - short) < 1e-9), None)
    return places is not None and abs(short - long) <= min(0.500001 * 10**-places, 0.005 * abs(long))


def _value(cell: Cell) -> Value:
    """One spelling for what engines write in several."""
    if not isinstance(cell, str):
        return cell
    if _NUMBER.fullmatch(cell):
        return float(cell) if "." in cell else int(cell)
    if midnight := _MIDNIGHT.fullmatch(cell):
        return midnight[1]
    if quarter := _QUARTER.fullmatch(cell):
        return f"{quarter[1]}-{3 * int(quarter[2]) - 2:02}-01"
    return f"{cell}-01" if _MONTH.fullmatch(cell) else cell


def _scaled(column: Column, scale: float) -> Column:
    return tuple(value * scale if isinstance(value, int | float) else value for value in column)


def _order(row: Row) -> list[tuple[int, float, str]]:
    return [(0, value, "") if isinstance(value, int | float) else (1, 0, repr(value)) for value in row]
