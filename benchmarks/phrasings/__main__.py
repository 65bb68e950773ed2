"""Scores the reader, with no model, on the questions about each made-up business in this folder.

python -m benchmarks.phrasings [BUSINESS...]
"""

import statistics
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path

from bot.evaluation.run import evaluate
from testkit import businesses
from testkit.readings import blank_turn, read_thread


def scored(business):
    """The scores of `askbi eval`, and the milliseconds of CPU time that each first question takes to read."""
    with tempfile.TemporaryDirectory() as name:
        service, cases = businesses.opened(businesses.build(business, Path(name)))
        with closing(service):
            scores, turn = list(evaluate(service, cases)), blank_turn(service)
            return scores, [milliseconds(turn, case.ask) for case in cases]


def milliseconds(turn, question):
    started = time.process_time()
    read_thread(turn, [question])
    return 1000 * (time.process_time() - started)


def main():
    for business in sys.argv[1:] or businesses.NAMES:
        scores, times = scored(business)
        answerable = [score.verdict for score in scores if score.ask.sql and score.ask.kind != "beyond"]
        bad = [score for score in scores if score.verdict in ("wrong", "failed")]
        print(
            f"{business}: {answerable.count('right')} of {len(answerable)} answerable turns right,",
            f"{len(bad)} of {len(scores)} turns wrong or failed, read in {statistics.median(times):.1f} ms",
        )
        for score in bad:
            print(" ", " | ".join([*score.earlier, score.ask.ask]), "\n   ", score.answer.text)


if __name__ == "__main__":
    main()
