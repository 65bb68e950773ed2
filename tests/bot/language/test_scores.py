"""Whole sets of questions, scored as `askbi eval` does and with no model."""

import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from bot.evaluation.cases import Questions
from bot.evaluation.run import evaluate
from config.loader import read_yaml
from testkit.bots import make_service
from testkit.shared_data import ROOT, data

pytestmark = pytest.mark.slow

FEWEST_RIGHT = {
    "agency": 108,
    "airline": 104,
    "books": 49,
    "brewery": 89,
    "builder": 94,
    "charity": 100,
    "clinics": 104,
    "delivery": 106,
    "energy": 106,
    "events": 95,
    "factory": 108,
    "freight": 103,
    "games": 98,
    "gym": 49,
    "hotels": 102,
    "insurer": 110,
    "lawfirm": 72,
    "lender": 97,
    "lettings": 104,
    "parking": 97,
    "payments": 106,
    "rentals": 48,
    "school": 106,
    "stores": 103,
    "streaming": 108,
    "telecom": 101,
    "wholesale": 106,
}


def right_and_answerable(folder):
    questions = read_yaml(folder / "questions.yml", Questions)
    with closing(make_service(folder / "askbi.yml", today=questions.today)) as service:
        scores = list(evaluate(service, questions.cases))
    wrong = [score.ask.ask for score in scores if score.verdict in ("wrong", "failed")]
    assert wrong == []
    verdicts = [score.verdict for score in scores if score.ask.sql and score.ask.kind != "beyond"]
    return verdicts.count("right"), len(verdicts)


@pytest.mark.parametrize("business", FEWEST_RIGHT)
def test_a_made_up_business(business, home):
    folder = shutil.copytree(ROOT / "benchmarks/phrasings" / business, home / business)
    with closing(sqlite3.connect(folder / "data.db")) as connection:
        connection.executescript((folder / "data.sql").read_text())
    assert right_and_answerable(folder)[0] >= FEWEST_RIGHT[business]


def test_the_subscription_business(home):
    folder = shutil.copytree(data("saas"), home / "saas", copy_function=shutil.copyfile)
    folder.chmod(0o755)
    subprocess.run([sys.executable, folder / "make.py", folder / "saas.db"], check=True)
    right, answerable = right_and_answerable(folder)
    assert right / answerable >= 0.95
