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
    "bakery": 103,
    "bank": 91,
    "books": 49,
    "brewery": 90,
    "builder": 100,
    "carpets": 109,
    "charity": 104,
    "cinema": 97,
    "clinics": 105,
    "courier": 97,
    "delivery": 108,
    "dental": 107,
    "devtools": 82,
    "energy": 108,
    "events": 96,
    "factory": 109,
    "fashion": 87,
    "ferries": 92,
    "freight": 104,
    "games": 100,
    "gym": 49,
    "hotels": 105,
    "insurer": 110,
    "lawfirm": 81,
    "lender": 97,
    "lettings": 106,
    "magazine": 97,
    "marina": 96,
    "marketplace": 99,
    "nursery": 89,
    "opticians": 88,
    "parking": 99,
    "payments": 106,
    "pharmacy": 110,
    "recruiter": 105,
    "rentals": 48,
    "restaurants": 92,
    "school": 108,
    "security": 89,
    "solar": 81,
    "storage": 81,
    "stores": 105,
    "streaming": 109,
    "telecom": 102,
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
