"""A time column in SQL: the rows of a period, and the day, week, month, quarter or year of a row."""

from dataclasses import dataclass
from datetime import date, datetime, time
from zoneinfo import ZoneInfo

from sqlglot import exp

from bot.common.periods import STEP, Calendar, Period
from bot.common.values import Cell, Grain
from bot.errors import Refusal
from bot.warehouse.catalog import Column
from bot.warehouse.engines import Dialect, dialect_of
from bot.warehouse.engines.spelling import STANDARD, Part

FORMATS: dict[str, tuple[str, Grain]] = {
    "yyyymmdd": ("%Y%m%d", "day"),
    "yyyymm": ("%Y%m", "month"),
    "yyyy-mm": ("%Y-%m", "month"),
    "yyyy": ("%Y", "year"),
    "unix": ("", "day"),
    "unix_ms": ("", "day"),
}
"""For each `format`: its pattern, and the finest unit that it tells apart."""

_TICKS_A_SECOND = {"unix": 1, "unix_ms": 1000}
_UNIX_RANGE = (-30_610_224_000, 32_503_680_000)
"""The years 1000 to 3000, in seconds. Milliseconds that are taken for seconds lie beyond them."""
_ISO_TEXT = {
    "yyyymmdd": "SUBSTRING(:x, 1, 4) || '-' || SUBSTRING(:x, 5, 2) || '-' || SUBSTRING(:x, 7, 2)",
    "yyyymm": "SUBSTRING(:x, 1, 4) || '-' || SUBSTRING(:x, 5, 2) || '-01'",
    "yyyy-mm": ":x || '-01'",
    "yyyy": ":x || '-01-01'",
    None: "SUBSTRING(:x, 1, 10)",
}
_HOUR_OF_TEXT = "CAST(NULLIF(SUBSTRING(:x, 12, 2), '') AS INT)"


@dataclass(frozen=True)
class Timeline:
    """One time column, as one engine and one calendar see it.

    Each method takes the node that stands for it in the query. That may be any expression, since `column`
    only gives its kind and type, and a name for messages.
    """

    column: Column
    format: str | None
    dialect: str
    calendar: Calendar
    timezone: str

    def during(self, node: exp.Expr, period: Period) -> list[exp.Expr]:
        """Conditions on the bare column, so that indexes and partitions apply."""
        conditions: list[exp.Expr] = []
        if period.start:
            conditions.append(self._compared(node) >= self.bound(period.start))
        if period.end:
            conditions.append(self._compared(node) < self.bound(self._rounded(period.end)))
        # What is no date sorts before or after all dates, so a period with one end would take it in.
        return conditions + self.valid(node) if len(conditions) == 1 else conditions

    def bound(self, day: date) -> exp.Expr:
        """The start of the day, as a literal to compare the bare column with."""
        midnight = datetime.combine(day, time.min, ZoneInfo(self.timezone))
        if self._ticks:
            return self._sql.literal(int(midnight.timestamp()) * self._ticks)
        if self.format:
            if Calendar(day).floor(day, self._finest) != day:
                raise Refusal(
                    f"This data is kept by {self._finest}, so I can't use part of one. "
                    f"That also rules out comparing an unfinished {self._finest} like for like."
                )
            text = day.strftime(FORMATS[self.format][0])
            return exp.convert(int(text) if self.column.kind == "number" else text)
        if self._zoned:
            return self._sql.instant(midnight)
        return self._sql.literal(day.isoformat() if self.column.kind == "text" else day)

    def valid(self, node: exp.Expr) -> list[exp.Expr]:
        """Conditions that leave out what is no real date, such as '', 'n/a', 0000-00-00 and infinity."""
        if self._ticks:
            first, last = (seconds * self._ticks for seconds in _UNIX_RANGE)
            return [self._compared(node).between(first, last), self._compared(node).neq(0)]
        return [self._sql.fill(self._sql.real_date, x=self._local(node) if self._written else node)]

    def day(self, node: exp.Expr) -> exp.Expr:
        """The row's day in the team's time zone, as a date. For data kept by month, the month's first."""
        return self._sql.fill(self._sql.first_days["day"], x=self._local(node))

    def first_day(self, node: exp.Expr, grain: Grain, months_later: int = 0) -> exp.Expr:
        """The first day of the unit that holds the row."""
        self._require(grain, grain)
        templates = self._sql.first_days
        shift = self.calendar.week_start if grain == "week" else self.calendar.year_start - 1
        months = {"month": 1, "quarter": 3}.get(grain, 12)
        plain = shift % months == 0 and "unit" in templates
        day = self._sql.fill(
            templates.get(grain) or templates["unit" if plain else "span"],
            x=self._local(node),
            shift=shift,
            months=months,
            unit=grain,
            weekday=f"weekday {(shift + 1) % 7}",
        )
        return self._sql.add(day, months_later, "month") if months_later else day

    def part(self, node: exp.Expr, part: Part) -> exp.Expr:
        """A part of the row's local time, as an integer. Monday is 1."""
        self._require("month" if part == "month_of_year" else "day", part.replace("_", " "))
        if part == "hour" and not self._ticks and (self.format or self.column.kind == "date"):
            raise Refusal(f"{self.column.name} holds dates with no time of day, so I can't tell the hour.")
        if part == "hour" and self._written:
            return STANDARD.fill(_HOUR_OF_TEXT, x=node)
        return self._sql.fill(self._sql.parts[part], x=self._local(node))

    def days_of(self, cell: Cell) -> tuple[date, date]:
        """The first and last day that one of the column's values stands for."""
        try:
            first = self._day_of(cell)
            return first, first if self._finest == "day" else first + (STEP[self._finest] - STEP["day"])
        except (ValueError, OverflowError, OSError):
            expected = self.format.upper() if self.format else "YYYY-MM-DD"
            raise Refusal(
                f"{self.column.name} holds values that are not dates written as {expected}, so I can't place "
                "them in time. Its definition needs the right `format`, or a view that converts it."
            ) from None

    def _day_of(self, cell: Cell) -> date:
        zone = ZoneInfo(self.timezone)
        if self._ticks:
            return datetime.fromtimestamp(float(str(cell)) / self._ticks, zone).date()
        if self.format:
            text = str(int(cell)) if isinstance(cell, float) else str(cell)
            return datetime.strptime(text, FORMATS[self.format][0]).date()
        if self._written or not self._zoned:
            return datetime.strptime(str(cell)[:10], "%Y-%m-%d").date()
        moment = datetime.fromisoformat(str(cell))
        return (moment.astimezone(zone) if moment.tzinfo else moment).date()

    @property
    def _sql(self) -> Dialect:
        return dialect_of(self.dialect)

    @property
    def _finest(self) -> Grain:
        return FORMATS[self.format][1] if self.format else "day"

    @property
    def _ticks(self) -> int:
        return _TICKS_A_SECOND.get(self.format or "", 0)

    @property
    def _zoned(self) -> bool:
        return self._sql.is_zoned(self.column.stored_type)

    @property
    def _written(self) -> bool:
        """The column holds digits or text that spell a date."""
        untyped = not self._sql.has_date_types and self.column.kind != "date"
        return not self._ticks and (bool(self.format) or self.column.kind == "text" or untyped)

    def _require(self, grain: Grain, what: str) -> None:
        finest = self._finest
        too_fine = list(STEP).index(grain) < list(STEP).index(finest)
        if too_fine or (finest == "year" and self.calendar.year_start > 1):
            raise Refusal(f"This data is kept by calendar {finest}, so it can't be split by {what}.")

    def _rounded(self, end: date) -> date:
        """ "This month so far" takes in the month's row."""
        units = Calendar(self.calendar.today)
        return units.unit(self._finest, around=end - STEP["day"]).end or end if end > units.today else end

    def _compared(self, node: exp.Expr) -> exp.Expr:
        return exp.cast(node, "bigint") if self._ticks and self.column.kind == "text" else node

    def _local(self, node: exp.Expr) -> exp.Expr:
        """The date or timestamp that a clock in the team's time zone showed."""
        sql = self._sql
        if self._ticks:
            seconds = self._compared(node)
            seconds = seconds if self._ticks == 1 else sql.fill(":x / 1000.0", x=seconds)
            return sql.from_unix(seconds, self.timezone)
        if self._written:
            text = exp.cast(node, "text") if self.column.kind == "number" else node
            return sql.fill(sql.text_to_date, x=STANDARD.fill(_ISO_TEXT[self.format], x=text))
        return sql.fill(sql.local_time, x=node, zone=self.timezone) if self._zoned else node
