"""What is known of one table when its metrics are proposed."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any, Literal

from bot.onboarding import columns, scopes
from bot.onboarding.dates import Timing, later_events
from bot.onboarding.draft import writable
from bot.onboarding.schema import Source
from bot.onboarding.scopes import Scope
from bot.onboarding.snapshots import is_named_a_flow, is_named_a_level
from bot.onboarding.survey import Sample
from bot.onboarding.words import (
    AGREEMENTS,
    CUSTOMERS,
    PARTIES,
    PAY,
    PIECES,
    SALES,
    STAFF,
    Words,
    is_key,
    is_numbering,
    one,
    subject,
    without,
)
from bot.onboarding.worth import Worth, price, quantity
from config.definitions import TimeColumn

MAX_FIGURES = 8
MAX_RECORDS = 7
_PRICES = {"charge", "cost", "fare", "fee", "rent"}
_STOCK = {"inventory", "stock"}
_IN_STOCK = _STOCK | PIECES | {"hand", "in", "on", "product", "quantity", "unit"}
_MOVED = {"order", "ordered", "purchased", "sale", "sold", "used"}
_COUNTED = {(word,) for word in SALES | CUSTOMERS - {"account"}}


@dataclass(eq=False)
class Facts:
    source: Source
    when: Timing
    worths: list[Worth]
    present: str | None
    """A filter for those who are still there, where only a history says who has left."""

    @property
    def stays(self) -> bool:
        """The table's plain name means the rows that have begun and not ended."""
        return bool(self.when.span) and (self.source.is_party or self.source.thing[-1] in AGREEMENTS)

    @property
    def row_count(self) -> dict[str, Any]:
        """The fields of a metric that counts the table's rows, and can list them."""
        return {"sql": "COUNT(*)", "table": self.source.schema.sql(self.source.node), "records": self.records}

    @cached_property
    def money_scopes(self) -> list[Scope]:
        """With and without what was cancelled or refunded, where the table or its order has such rows."""
        return scopes.money_scopes([self.source, *filter(None, [self.source.header])])

    @cached_property
    def row_scopes(self) -> list[Scope]:
        """Those that are there now and all on record, where the two differ."""
        source, when = self.source, self.when
        end = when.span.until if self.stays and when.span else None
        gone = scopes.exceptions([source], scopes.LEFT if source.is_staff else scopes.DELETED, but=end)
        is_version = when.lasts and not (source.is_lasting or source.is_posting or self.is_split)
        if (self.stays or is_version) and when.ended and (gone or not source.is_staff):
            now: dict[str, Any] = {"time": when.span}
        elif gone:
            now = {"filter": gone[0]}
        elif self.present:
            now = {"filter": self.present}
        else:
            return []
        ever = {"time": None} if when.lasts else {}
        return [Scope(before=("current",), fields=now), Scope(after=("on", "record"), fields=ever)]

    @property
    def is_snapshot(self) -> bool:
        return self.when.repeats and is_named_a_level(self.source.table.name)

    @cached_property
    def numbered(self) -> dict[Words, Sample]:
        """The things that have no table of their own, and whose numbers recur in this one's rows."""
        source = self.source
        if self.is_snapshot or source.is_plan:
            return {}
        others = [other for other in source.schema.sources.values() if other is not source]
        listed = {name for other in others for name in (other.thing, *other.short_names)}
        pointers = {name for join in source.pointers for name in join.many_columns}
        own = {source.thing, *source.short_names}
        # Beside an order's own id, an `order_number` that recurs says which of a customer's orders it is.
        has_id = source.key and _thing_of(source.key) in (*own, ())
        return {
            thing: sample
            for sample in reversed(source.samples)
            if is_numbering(sample.name) and sample.repeats and writable(sample.name)
            if (thing := _thing_of(sample.name)) in (own | _COUNTED) - listed and sample.name not in pointers
            if is_key(sample.name) or not (has_id and thing in own)
            # A flight's number comes again each day, and a line's in each order, so neither counts its rows.
            if thing in _COUNTED or thing[-1] in SALES or ("id" in sample.words and not source.is_line)
        }

    @property
    def is_split(self) -> bool:
        """A row of `orders` is only one line of an order."""
        return any(name in self.numbered for name in (self.source.thing, *self.source.short_names))

    @cached_property
    def stock(self) -> Sample | None:
        """The column that says how many there are, in a table of stock or else in that of the products."""
        source = self.source
        stores = [s for s in source.schema.sources.values() if set(s.thing) & _STOCK]
        stores = [s for s in stores if not is_named_a_flow(s.table.name)]
        named = (s for s in self.figures if s.meanings & (_STOCK | {"hand"}) and s.meanings <= _IN_STOCK)
        if source in stores:
            held = quantity(source)  # What was ordered or sold is no stock.
            return held if held and not held.meanings & _MOVED else next(named, None)
        return next(named, None) if (source.is_lasting or not self.when.time) and not stores else None

    def is_level(self, sample: Sample) -> bool:
        """The column's total stands at each date, and does not add up across dates."""
        table = self.source.table
        is_total = columns.aggregate(table, sample) == "SUM" or is_named_a_level(sample.name)
        is_active = "active" in sample.meanings and not is_named_a_flow(sample.name)
        return self.when.repeats and (is_active or (is_total and is_named_a_level(table.name, sample.name)))

    def is_balance(self, sample: Sample) -> bool:
        """An account's balance is today's, whatever dates its row has."""
        is_held = not (self.when.repeats or is_named_a_flow(self.source.table.name))
        return is_held and "balance" in sample.meanings and not columns.is_typical(sample)

    def is_worth(self, sample: Sample) -> bool:
        return any(worth.column is sample for worth in self.worths)

    def is_work(self, sample: Sample) -> bool:
        """The hours of a shift or a job, which people add up."""
        said = set(without(sample.words, self.source.thing)) - {"line", "worked"}
        has_worker = any(parent.thing[-1] in STAFF | {"volunteer"} for parent in self.source.parents)
        return said == {"hours"} and has_worker and not self.source.is_lasting

    def reading(self, sample: Sample) -> Literal["total", "average", "either"]:
        """What people mean by the column's plain name."""
        source, said = self.source, sample.words
        if self.is_worth(sample) or self.is_level(sample) or self.is_balance(sample) or self.is_work(sample):
            return "total"
        # A doctor's fee is a price, and the sum of all their fees is not what was charged.
        if (source.is_lasting or source.is_catalogue) and said[-1] in _PRICES and "total" not in said:
            return "either" if said[-1] == "cost" and not price(source) else "average"
        if self.when.repeats and sample.meanings & PARTIES and not is_named_a_flow(sample.name):
            return "either"
        if columns.aggregate(source.table, sample) == "SUM":
            return "total"
        if columns.is_typical(sample):
            return "either" if said[0] == "duration" and not source.is_lasting else "average"
        return (
            "total" if columns.is_tally(sample) and not (source.is_lasting or self.when.repeats) else "either"
        )

    @cached_property
    def figures(self) -> list[Sample]:
        """The price on a line is left to the product's own, so that "average price" has one meaning."""
        source = self.source
        found = [sample for sample in source.own if columns.aggregate(source.table, sample)]
        # A ledger's running balance is neither added up nor averaged.
        found = [
            s
            for s in found
            if not (
                s.words[-1] == "balance"
                and is_named_a_flow(source.table.name)
                and "outstanding" not in s.words
            )
        ]
        if quantity(source) and any(map(price, source.sure_parents)):
            found = [sample for sample in found if sample is not price(source)]
        return sorted(found, key=lambda sample: self.reading(sample) != "total")[:MAX_FIGURES]

    def dated(self, summed: Sample | None = None) -> dict[str, Any]:
        """The keys that place a metric of this table in time."""
        when = self.when
        if summed and self.is_balance(summed):
            return {}
        if when.lasts:
            is_history = not self.source.is_lasting
            return {"time": when.span if self.stays or is_history else None}
        if summed and (own := self._own_date(summed)):
            return {"time": TimeColumn(column=self.source.place(own.name))}
        if when.rival:
            return {}
        if summed and self.is_level(summed):
            return {"time": when.time, "over_time": "last"}
        return {"time": when.time, "plan": when.is_plan and bool(when.time)}

    def _own_date(self, figure: Sample) -> Sample | None:
        """A `refunded_amount` goes by `refunded_on`, and not by the day of the payment."""
        events = (date for verb, date in later_events(self.source) if verb in figure.meanings and date.cells)
        return None if self.is_worth(figure) else next(events, None)

    @cached_property
    def records(self) -> list[str]:
        """Its key and name, whose it is, and then its date, figures and kinds."""
        source, time = self.source, self.when.time
        owners = [
            parent.place(s.name) for parent in source.sure_parents for s in parent.label if writable(s.name)
        ]
        figures = [sample for sample in self.figures if not sample.meanings & PAY][:2]
        rest = [sample.name for sample in (*figures, *filter(columns.is_category, source.own))]
        places = [
            *map(source.place, filter(writable, [source.key or "", *(s.name for s in source.label)])),
            *owners[:2],
            *([time.column] if time and time.column else []),
            *map(source.place, filter(writable, rest)),
        ]
        return list(dict.fromkeys(places))[:MAX_RECORDS]


def _thing_of(key: str) -> Words:
    return tuple(one(word) for word in subject(key) if word != "unique")
