"""Scores the unedited draft of `askbi init`, with no model, on made-up sample databases.

python -m benchmarks.drafts [NAME ...]
"""

import sys
import tempfile
from collections import Counter
from pathlib import Path

from testkit import classics


def main(names):
    total = Counter()
    for name in names or classics.NAMES:
        with tempfile.TemporaryDirectory() as folder:
            scores = classics.scores(name, Path(folder))
        verdicts = Counter(score.verdict for score in scores)
        total += verdicts
        print(_line(name, verdicts))
        for score in scores:
            if score.verdict != "right":
                print(f"  {score.verdict}: {score.ask.ask}\n    {score.answer.text.splitlines()[0]}")
    print(_line("In all", total))


def _line(name, verdicts):
    return f"{name}: {verdicts.total()} questions, " + ", ".join(
        f"{n} {v}" for v, n in verdicts.most_common()
    )


if __name__ == "__main__":
    main(sys.argv[1:])
