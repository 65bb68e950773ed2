"""Numbers and dates as people read them."""

import math
from collections.abc import Sequence
from copy import copy
from datetime import date, datetime

from babel import Locale
from babel.numbers import format_currency, format_decimal, format_percent, is_currency

from bot.common.values import Cell, Format, Grain

NONE = "(none)"
_BEYOND_DIGITS = 1e21  # Babel rounds in a context of 28 digits.
_LEAST_PERCENT = 0.0001
_NAMING_WORDS = frozenset({"key", "no", "code", "zip", "year", "yr", "month", "quarter", "week", "hour"})


def is_number(cell: Cell) -> bool:
    return isinstance(cell, int | float) and not isinstance(cell, bool)


def is_money(unit: str | None) -> bool:
    return bool(unit and unit.isupper() and is_currency(unit))


def spoken(name: str) -> str:
    """`average_order_value` as "average order value"."""
    return name.replace("_", " ").strip() or name


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def listed(items: Sequence[str], last: str = "and") -> str:
    return f"{', '.join(items[:-1])} {last} {items[-1]}" if len(items) > 1 else "".join(items)


def shortened(text: str, length: int) -> str:
    return text if len(text) <= length else text[: length - 1] + "…"


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def day_text(day: date) -> str:
    return f"{day.day} {day:%b} {day.year}"


def days_text(first: date, last: date) -> str:
    """ "1 Apr to 30 Jun 2015", with both ends included."""
    if first == last:
        return day_text(first)
    opening = f"{first.day} {first:%b}" if first.year == last.year else day_text(first)
    return f"{opening} to {day_text(last)}"


def span_text(start: date, grain: Grain, year_start: int = 1) -> str:
    """The name of the day, week, month, quarter or year that begins at `start`."""
    # A fiscal year is named for the calendar year in which it ends.
    year = str(start.year) if year_start == 1 else f"FY{start.year + (start.month >= year_start)}"
    return {
        "day": day_text(start),
        "week": f"Week of {day_text(start)}",
        "month": f"{start:%b} {start.year}",
        "quarter": f"Q{(start.month - year_start) % 12 // 3 + 1} {year}",
        "year": year,
    }[grain]


def number_text(
    value: float, unit: str | None = None, locale: str = "en_US", signed: bool = False, decimals: int = 0
) -> str:
    sign = "+" if signed and value > 0 else ""
    if abs(value) >= _BEYOND_DIGITS:
        return f"{sign}{value} {unit or ''}".strip()
    if unit == "%":
        return sign + format_percent(value, _pattern(value * 100, 1, 1) + "%", locale=locale)
    if unit and is_money(unit):
        tiny = 0 < abs(value) < 0.01
        amount = float(f"{value:.2g}") if tiny else value
        return sign + format_currency(amount, unit, locale=locale, decimal_quantization=not tiny)
    figure = format_decimal(value, _pattern(value, decimals, 2), locale=locale)
    return sign + figure + (f" {unit}" if unit else "")


def _pattern(value: float, fewest: int, most: int) -> str:
    """Enough decimals that a small figure is not shown as zero."""
    if 0 < abs(value) < 1:
        most = min(most - math.floor(math.log10(abs(value))), 20)
    return "#,##0." + "0" * fewest + "#" * (most - fewest)


def cell_text(cell: Cell, form: Format, locale: str = "en_US") -> str:
    if cell is None:
        return "–" if form.kind == "number" else NONE
    if isinstance(cell, bool):
        return "yes" if cell else "no"
    if form.kind == "number" and not isinstance(cell, str):
        return number_text(cell, form.unit, locale, form.signed, form.decimals)
    if form.kind == "time" and (moment := _moment(cell)):
        if form.grain:
            return span_text(moment.date(), form.grain, form.year_start)
        return f"{day_text(moment)} {moment:%H:%M:%S %Z}".strip()
    return str(cell)


def column_texts(cells: Sequence[Cell], form: Format, locale: str = "en_US") -> list[str]:
    """A column's cells. Its figures all have decimals, or none has, and its percentages have as many each."""
    figures = [cell for cell in cells if isinstance(cell, int | float)]
    if form.unit != "%" or form.kind != "number":
        fractions = any(isinstance(cell, float) and not cell.is_integer() for cell in figures)
        aligned = form.model_copy(update={"decimals": 2}) if fractions else form
        return [cell_text(cell, aligned, locale) for cell in cells]
    decimals = 2 if any(0 < abs(cell) < 0.01 for cell in figures) else 1
    return [
        _percent_text(cell, decimals, form.signed, locale)
        if isinstance(cell, int | float) and abs(cell) < _BEYOND_DIGITS
        else cell_text(cell, form, locale)
        for cell in cells
    ]


def rounded(value: float, doubt: float) -> float:
    """Without the digits that an interval of this width makes meaningless. Two are always kept."""
    size = max(min(doubt, abs(value)) / 10, abs(value) * 1e-9)
    return round(value, -math.floor(math.log10(size))) if size else value


def estimate_texts(figures: Sequence[float | None], unit: str | None, locale: str = "en_US") -> list[str]:
    """Round amounts of money go without their cents, which would claim a precision that they lack."""
    form = Format(kind="number", unit=unit)
    if not (unit and is_money(unit)) or any(one % 1 or abs(one) >= _BEYOND_DIGITS for one in figures if one):
        return column_texts(figures, form, locale)
    whole = copy(Locale.parse(locale).currency_formats["standard"])
    whole.frac_prec = (0, 0)
    return [
        cell_text(one, form)
        if one is None
        else format_currency(one, unit, whole, locale, currency_digits=False)
        for one in figures
    ]


def _percent_text(value: float, decimals: int, signed: bool, locale: str) -> str:
    pattern = f"#,##0.{'0' * decimals}%"
    if 0 < abs(value) < _LEAST_PERCENT / 2:
        return ("<" if value > 0 else ">") + format_percent(
            math.copysign(_LEAST_PERCENT, value), pattern, locale
        )
    return "+" * (signed and value > 0) + format_percent(value, pattern, locale)


def guess_formats(columns: Sequence[str], rows: Sequence[Sequence[Cell]]) -> list[Format]:
    """Formats for a result that no definition describes."""
    return [
        _guess(name, [row[index] for row in rows if row[index] is not None])
        for index, name in enumerate(columns)
    ]


def _guess(name: str, cells: list[Cell]) -> Format:
    if cells and all(map(is_number, cells)):
        words = spoken(name).lower().split()
        last = "".join(words[-1:])
        is_id = last.endswith("id") and not last.endswith(("paid", "valid", "void"))
        names_a_thing = (is_id or last in _NAMING_WORDS) and "per" not in words
        return Format(kind="text" if names_a_thing and all(isinstance(c, int) for c in cells) else "number")
    moments = [moment for cell in cells if (moment := _moment(cell))]
    if not cells or len(moments) < len(cells):
        return Format()
    if any(moment.time() != datetime.min.time() for moment in moments):
        return Format(kind="time")
    monthly = "month" in name.lower() and all(moment.day == 1 for moment in moments)
    return Format(kind="time", grain="month" if monthly else "day")


def _moment(cell: Cell) -> datetime | None:
    # The dashes keep codes such as "20150101" from being read as dates.
    if not isinstance(cell, str) or cell[4:5] != "-" or cell[7:8] != "-":
        return None
    try:
        return datetime.fromisoformat(cell)
    except ValueError:
        return None
