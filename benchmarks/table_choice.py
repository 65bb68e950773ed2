"""How often are all of a gold query's tables among the 15 chosen from 2,000?

    python -m benchmarks.table_choice [--half tuning]

The 26 databases of Spider's dev set and sql-eval share one catalog, which look-alike copies fill up.
The weights were chosen on every second database, and the figure to report is that of the others.
"""

import argparse
import statistics
import time

from bot.agent.table_choice import TableIndex
from testkit.crowded_catalog import catalog, flat, questions


def measure(halves, one_schema):
    whole = catalog(one_schema)
    started = time.process_time()
    index = TableIndex(whole)
    layout = "one schema" if one_schema else "a schema for each database"
    print(f"{len(whole.tables):,} tables, {layout}: index built in {time.process_time() - started:.2f} s")
    for half, cases in halves.items():
        hits, seconds = 0, []
        for _, question, gold in cases:
            started = time.process_time()
            chosen = {table.key.lower() for table in index.choose(question)}
            seconds.append(time.process_time() - started)
            hits += set(map(flat, gold) if one_schema else gold) <= chosen
        median = statistics.median(seconds) * 1000
        print(f"  {half}: {hits} of {len(cases)} ({hits / len(cases):.1%}), median {median:.1f} ms")


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--half", choices=["tuning", "held-out"])
    wanted = parser.parse_args().half
    cases = list(questions())
    databases = list(dict.fromkeys(database for database, _, _ in cases))
    halves = {
        half: [case for case in cases if case[0] in databases[start::2]]
        for start, half in enumerate(["tuning", "held-out"])
        if wanted in (None, half)
    }
    for one_schema in (False, True):
        measure(halves, one_schema)


if __name__ == "__main__":
    main()
