"""Calls, times and prompts. The two take turns, so that whatever else the machine does slows both alike."""

from itertools import chain
from statistics import median

from benchmarks.versus_stock.contenders import Askbi, Bare, LazyStock, Stock
from benchmarks.versus_stock.report import Row, floor, share
from benchmarks.versus_stock.script import COVERED, listing, uncovered

WARM_UPS = 3
WARM_ROUNDS = 30
STARTS = 5


def in_turns(stock, askbi, cases, delay=0):
    """What each took for each case. The stock agent has no memory, so askbi starts afresh each time too."""
    theirs, ours = [], []
    for case in cases:
        theirs.append(stock.ask(case, delay))
        askbi.send("new")
        ours.append(askbi.ask(case, delay))
    return theirs, ours


def rounds(first, count):
    return [case for number in range(first, first + count) for case in uncovered(number)]


def calls(bench):
    with Stock(bench.model, bench.postgres_shop) as stock, Askbi(bench.model, bench.postgres_shop) as askbi:
        for kind, cases, most in (("covered", [COVERED], 0), ("generated", uncovered(0), 2)):
            theirs, ours = (max(one.calls for one in side) for side in in_turns(stock, askbi, cases))
            yield Row(f"Model calls, {kind}", str(theirs), str(ours), str(most), ours <= most)
        theirs, ours = (
            median(one.seconds for one in side) for side in in_turns(stock, askbi, uncovered(1), 1)
        )
    yield Row(
        "Time to a generated answer, at 1 s a model call",
        f"{theirs:.2f} s",
        f"{ours:.2f} s ({theirs / ours:.2f} times faster)",
        "at least 2.7 times faster",
        theirs / ours >= 2.7,
    )


def own_time(bench):
    for engine, url in (("SQLite", bench.sqlite_shop), ("PostgreSQL", bench.postgres_shop)):
        with (
            Stock(bench.model, url) as stock,
            Askbi(bench.model, url) as askbi,
            Bare(bench.model, url) as bare,
        ):
            runs = [
                (*chain(*in_turns(stock, askbi, [case])), bare.ask(case))
                for case in rounds(0, WARM_UPS + WARM_ROUNDS)
            ]
        sides = zip(*runs[len(rounds(0, WARM_UPS)) :], strict=True)
        theirs, ours, least = (median(one.seconds for one in side) * 1000 for side in sides)
        yield share(f"Own time for a generated answer, warm, {engine}", theirs, ours, "{:.0f} ms", 0.7)
        yield floor(theirs, least, "{:.0f} ms")


def many_tables(bench):
    def first_answer(contender, case):
        with contender(bench.model, bench.wide_shop) as started:
            return started.ask(case)

    case = uncovered(0)[1]
    starts = ((Stock, case), (Askbi, case), (Askbi, COVERED), (LazyStock, case), (Bare, case))
    runs = [[first_answer(*start) for start in starts] for _ in range(STARTS)]
    stock, generated, covered, lazy, least = (
        median(one.since_start for one in run) for run in zip(*runs, strict=True)
    )
    theirs, ours = (asked.characters for asked in runs[0][:2])
    yield share("Prompt characters for a question, 2,000 tables", theirs, ours, "{:,}", 0.25)
    yield share("Process start to a generated answer, 2,000 tables", stock, generated, "{:.1f} s", 0.7)
    yield share("The same, where stock has `lazy_table_reflection`", lazy, generated, "{:.1f} s", 1)
    yield floor(lazy, least, "{:.1f} s")
    yield share("Process start to a covered answer, 2,000 tables", stock, covered, "{:.1f} s", 1 / 3)


def large_result(bench):
    with Stock(bench.model, bench.postgres_shop) as stock, Askbi(bench.model, bench.postgres_shop) as askbi:
        sides = in_turns(stock, askbi, [listing(50), listing(50_000)])
    theirs, ours = (f"{few.characters:,} → {many.characters:,}" for few, many in sides)
    few, many = sides[1]
    flat = many.characters <= 1.05 * few.characters
    yield Row("Prompt characters, 50 → 50,000 rows returned", theirs, ours, "within 5%", flat)
