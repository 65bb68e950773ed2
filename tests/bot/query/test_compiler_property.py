"""Random requests on random small databases, against the same sums done in plain Python."""

import random
import sqlite3
from collections import defaultdict
from contextlib import closing
from datetime import date, timedelta

import pytest
from dateutil.relativedelta import relativedelta

from bot.common.periods import Calendar, Period
from bot.definitions.model import Definitions
from bot.errors import Refusal
from bot.query.compiler import compile_request
from bot.request import Filter, Ranking, Request, SegmentFilter
from bot.warehouse.connection import Warehouse
from config.settings import Config
from testkit.seeds import seeds

SCHEMA = """
CREATE TABLE places (id int PRIMARY KEY, country text);
CREATE TABLE goods (id int PRIMARY KEY, kind text, price int);
CREATE TABLE orders (shop int, no int, day date, ship_to int, bill_to int, fee int, PRIMARY KEY (shop, no));
CREATE TABLE lines (id int PRIMARY KEY, shop int, no int, good int, quantity int);
CREATE TABLE payments (id int PRIMARY KEY, shop int, no int, paid date, kind text, amount int);
"""
DEFINITIONS = {
    "joins": [
        "lines.(shop, no) -> orders.(shop, no)",
        "payments.(shop, no) -> orders.(shop, no)",
        "lines.good -> goods.id",
        "orders.ship_to -> places.id",
        "orders.bill_to -> places.id",
    ],
    "metrics": {
        "revenue": {"sql": "SUM(lines.quantity * goods.price)", "time": "orders.day"},
        "fees": {"sql": "SUM(orders.fee)", "time": "orders.day"},
        "orders": {"sql": "COUNT(*)", "table": "orders", "time": "day"},
        "places": {"sql": "COUNT(DISTINCT orders.ship_to)", "time": "orders.day"},
        "refunds": {"sql": "SUM(payments.amount)", "filter": "kind = 'refund'", "time": "payments.paid"},
        "mean_fee": {"sql": "SUM(orders.fee) / COUNT(orders.fee)", "time": "orders.day"},
        "per_place": {"ratio": ["revenue", "places"]},
        "refund_rate": {"ratio": ["refunds", "revenue"]},
    },
    "dimensions": {
        "shipped": {"sql": "places.country", "via": "orders.ship_to"},
        "billed": {"sql": "places.country", "via": "orders.bill_to"},
        "kind": {"sql": "goods.kind"},
    },
    "segments": {"cheap": {"sql": "orders.fee < 3"}},
}
RATIOS = {"per_place": ("revenue", "places"), "refund_rate": ("refunds", "revenue")}
VALUES = {"shipped": ["NL", "it's"], "billed": ["NL", "it's"], "kind": ["a", "100%"]}
FIRST = date(2023, 11, 20)


def random_tables(rng):
    def maybe(*values):
        return rng.choice([*values, *values, None])

    def day():
        return FIRST + timedelta(days=rng.randrange(200))

    orders = [
        (s, n, day(), maybe(1, 2, 3, 9), maybe(1, 2, 3), maybe(0, 2, 5)) for s in (1, 2) for n in range(8)
    ]
    return {
        "places": [(n, maybe(*VALUES["shipped"])) for n in (1, 2, 3)],
        "goods": [(n, maybe(*VALUES["kind"]), maybe(1, 7, 10)) for n in range(4)],
        "orders": orders,
        "lines": [
            (n, rng.choice((1, 2)), rng.randrange(9), maybe(0, 1, 2, 3, 8), rng.randrange(4))
            for n in range(30)
        ],
        "payments": [
            (n, rng.choice((1, 2)), rng.randrange(9), day(), maybe("refund", "charge"), rng.randrange(9))
            for n in range(20)
        ],
    }


def random_request(rng):
    def period():
        start = FIRST + timedelta(days=rng.randrange(-20, 150))
        start = start.replace(day=1) if rng.random() < 0.6 else start
        return Period(start=start, end=start + timedelta(days=rng.randrange(1, 150)))

    splits = tuple(rng.sample(list(VALUES), rng.choice((0, 0, 1, 1, 2))))
    grain = rng.choice([None, None, None, "day", "week", "month", "quarter", "year"])
    first = rng.choice([None, period(), period()])
    against = period() if first and rng.random() < 0.3 else None
    can_rank = (splits or grain) and not (against and grain)
    return Request(
        metrics=tuple(rng.sample(list(DEFINITIONS["metrics"]), rng.choice((1, 1, 2, 3)))),
        splits=splits,
        filters=tuple(
            Filter(
                dimension=name,
                values=tuple(rng.sample([*VALUES[name], None], rng.choice((1, 2)))),
                exclude=rng.random() < 0.3,
            )
            for name in rng.sample(list(VALUES), rng.choice((0, 0, 1)))
        ),
        segments=(SegmentFilter(segment="cheap", exclude=rng.random() < 0.5),) if rng.random() < 0.3 else (),
        period=first,
        grain=grain,
        against=against,
        ranking=Ranking(count=rng.randrange(1, 4), lowest=rng.random() < 0.5)
        if can_rank and rng.random() < 0.3
        else None,
    )


def facts(tables, metric):
    """One dict for each row that a metric aggregates, with all the kinds of goods that the row has."""
    places, goods = dict(tables["places"]), {n: rest for n, *rest in tables["goods"]}
    orders = {(s, n): rest for s, n, *rest in tables["orders"]}

    def of_order(shop, no):
        day, ship_to, bill_to, fee = orders.get((shop, no), [None] * 4)
        own = [good for _, s, n, good, _ in tables["lines"] if (s, n) == (shop, no)]
        kinds = {goods.get(good, [None])[0] for good in own} or {None}
        return {
            "day": day,
            "shipped": places.get(ship_to),
            "billed": places.get(bill_to),
            "fee": fee,
            "place": ship_to,
            "kinds": kinds,
        }

    if metric == "revenue":
        for _, shop, no, good, quantity in tables["lines"]:
            kind, price = goods.get(good, (None, None))
            yield of_order(shop, no) | {"kinds": {kind}, "value": None if price is None else price * quantity}
    elif metric == "refunds":
        for _, shop, no, paid, kind, amount in tables["payments"]:
            if kind == "refund":
                yield of_order(shop, no) | {"day": paid, "value": amount}
    else:
        for shop, no in orders:
            row = of_order(shop, no)
            yield row | {"value": row["place" if metric == "places" else "fee"]}


def first_day(day, grain, calendar):
    starts = {
        "day": lambda d: True,
        "week": lambda d: d.weekday() == calendar.week_start,
        "month": lambda d: d.day == 1,
        "quarter": lambda d: d.day == 1 and (d.month - calendar.year_start) % 3 == 0,
        "year": lambda d: d.day == 1 and d.month == calendar.year_start,
    }[grain]
    while day and not starts(day):
        day -= timedelta(days=1)
    return day and day.isoformat()


def groups(tables, metric, request, period, calendar):
    found = defaultdict(list)
    for fact in facts(tables, metric):
        for row in (fact | {"kind": kind} for kind in fact["kinds"]) if uses_kind(request) else [fact]:
            cheap = row["fee"] is not None and row["fee"] < 3
            if (
                (not period or (row["day"] and period.start <= row["day"] < period.end))
                and all((row[f.dimension] in f.values) != f.exclude for f in request.filters)
                and all(cheap != s.exclude for s in request.segments)
            ):
                time = [first_day(row["day"], request.grain, calendar)] if request.grain else []
                found[(*(row[name] for name in request.splits), *time)].append(row["value"])
    return found


def figure(metric, values, absent_is_zero):
    known = [value for value in values or [] if value is not None]
    if metric in ("orders", "places"):
        return len(values or []) if metric == "orders" else len(set(known))
    if not known:
        return 0 if absent_is_zero and metric != "mean_fee" else None
    return sum(known) / len(known) if metric == "mean_fee" else sum(known)


def divided(above, below):
    return above / below if above is not None and below else None


def leaves(request):
    return {leaf for name in request.metrics for leaf in RATIOS.get(name, [name])}


def uses_kind(request):
    return "kind" in (*request.splits, *(f.dimension for f in request.filters))


def must_be_refused(request):
    """Only revenue has one kind to a row. Of the rest, only the distinct count can bear having several."""
    excluded = any(f.dimension == "kind" and f.exclude and f.values != (None,) for f in request.filters)
    others = leaves(request) - {"revenue"}
    return uses_kind(request) and bool(others - {"places"} or (others and excluded))


def expected_rows(tables, request, calendar):
    periods = [request.period, request.against] if request.against else [request.period]
    by_period = [
        {leaf: groups(tables, leaf, request, p, calendar) for leaf in leaves(request)} for p in periods
    ]
    wide = request.against and not request.stacked
    if wide and request.grain:
        shift = relativedelta(request.period.start, request.against.start)
        for leaf, found in by_period[1].items():
            by_period[1][leaf] = {
                (*k[:-1], str(date.fromisoformat(k[-1]) + shift)): v for k, v in found.items()
            }

    def part(found, leaf, key):
        if wide and request.grain:
            return figure(leaf, found[leaf][key], False) if key in found[leaf] else None
        return figure(leaf, found[leaf].get(key), wide)

    def value(found, name, key):
        parts = [part(found, leaf, key) for leaf in RATIOS.get(name, [name])]
        return divided(*parts) if name in RATIOS else parts[0]

    def keys(*founds):
        return (
            {key for found in founds for own in found.values() for key in own}
            if request.splits or request.grain
            else {()}
        )

    def compared(name, key):
        now, then = (value(found, name, key) for found in by_period)
        change = None if None in (now, then) else now - then
        return [now, then, change, divided(change, then and abs(then))]

    if wide:
        return [
            [*key, *(cell for name in request.metrics for cell in compared(name, key))]
            for key in keys(*by_period)
        ]
    return [
        [
            *([period.dates] if request.against else []),
            *key,
            *(value(found, name, key) for name in request.metrics),
        ]
        for period, found in zip(periods, by_period, strict=True)
        for key in keys(found)
    ]


def rounded(rows):
    return [tuple(round(c, 9) + 0.0 if isinstance(c, int | float) else c for c in row) for row in rows]


def database(engine, tables, request, home):
    def text(cell):
        return (
            "NULL"
            if cell is None
            else str(cell)
            if isinstance(cell, int)
            else "'" + str(cell).replace("'", "''") + "'"
        )

    script = SCHEMA + "".join(
        f"INSERT INTO {name} VALUES ({', '.join(map(text, row))});"
        for name, rows in tables.items()
        for row in rows
    )
    if engine == "postgres":
        return request.getfixturevalue("postgres").create(script)
    with closing(sqlite3.connect(home / "random.db")) as database:
        database.executescript(script)
    return f"sqlite:///{home}/random.db"


@pytest.mark.parametrize("seed", seeds(6))
@pytest.mark.parametrize("engine", ["sqlite", "postgres"])
def test_every_request_gives_what_plain_python_does(engine, seed, request, home):
    rng = random.Random(f"{engine} {seed}")
    tables = random_tables(rng)
    config = Config.model_validate(
        {"warehouse": {"url": database(engine, tables, request, home)}, **DEFINITIONS}
    )
    answered = 0
    with closing(Warehouse(config)) as warehouse:
        definitions = Definitions(config, warehouse.catalog, warehouse.dialect)
        for _ in range(70):
            asked = random_request(rng)
            calendar = Calendar(date(2025, 1, 1), rng.randrange(7), rng.choice((1, 1, 2, 4, 12)))
            if must_be_refused(asked):
                with pytest.raises(Refusal):
                    compile_request(asked, definitions, calendar)
                continue
            sql = compile_request(asked, definitions, calendar).sql
            got, wanted = (
                rounded(warehouse.connection().run(sql).rows),
                rounded(expected_rows(tables, asked, calendar)),
            )
            answered += 1
            if not asked.ranking:
                assert sorted(got, key=repr) == sorted(wanted, key=repr), sql
                continue
            at, sign = len(asked.splits) + bool(asked.grain), 1 if asked.ranking.lowest else -1
            named = [row for row in wanted if None not in row[:at]]
            best = sorted((row[at] for row in named), key=lambda v, sign=sign: (v is None, sign * (v or 0)))
            assert [row[at] for row in got] == best[: asked.ranking.count], sql
            assert set(got) <= set(wanted), sql
    assert answered > 25
