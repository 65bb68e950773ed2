"""Peak resident memory at the usual size and at ten times that, each in a new process."""

from benchmarks.versus_stock.contenders import Askbi, Stock
from benchmarks.versus_stock.data import shop_in_postgres
from benchmarks.versus_stock.report import Row
from benchmarks.versus_stock.script import listing, uncovered

FLAT = 1.05


def memory(bench):
    def peaks(contender, *jobs):
        return [peak(contender(bench.model, url), cases) for url, cases in jobs]

    usual = shop_in_postgres(bench.postgres, bench.sqlite_shop, 200)
    jobs = [(url, uncovered(0)) for url in (usual, bench.wide_shop)]
    theirs, ours = peaks(Stock, *jobs), peaks(Askbi, *jobs)
    # The catalog has to be held, so this one cannot be flat.
    slower = ours[1] - ours[0] <= theirs[1] - theirs[0]
    yield Row("Memory, 200 → 2,000 tables", growth(theirs), growth(ours), "grows less than stock", slower)

    # The same questions both times, since new SQL fills the caches whatever its thread.
    cases = [uncovered(n)[n % 3] for n in range(200)]
    ours = [peak(Askbi(bench.model, usual), cases, turns) for turns in (20, 200)]
    yield flat("Memory, 20 → 200 turns in a thread", "keeps no thread", ours)

    jobs = [(usual, [listing(rows)]) for rows in (50_000, 500_000)]
    yield flat("Memory, 50,000 → 500,000 rows returned", growth(peaks(Stock, *jobs)), peaks(Askbi, *jobs))


def peak(contender, cases, turns=None):
    with contender:
        for number, case in enumerate(cases):
            if turns and number % turns == 0:
                contender.send("new")
            contender.ask(case)
        return contender.peak_megabytes()


def flat(measure, stock, ours):
    return Row(measure, stock, growth(ours), "within 5%", ours[1] <= FLAT * ours[0])


def growth(megabytes):
    return "{:.0f} → {:.0f} MB".format(*megabytes)
