"""Whole sets of questions, scored as `askbi eval` does and with no model."""

import shutil
import subprocess
import sys
from contextlib import closing

import pytest

from bot.evaluation.run import evaluate
from testkit import businesses
from testkit.shared_data import data

pytestmark = pytest.mark.slow

FEWEST_RIGHT = {
    "adverts": 108,
    "agency": 108,
    "airline": 104,
    "animals": 109,
    "auctions": 102,
    "bakery": 103,
    "bank": 92,
    "bike_share": 104,
    "books": 50,
    "brewery": 90,
    "broadband": 110,
    "builder": 102,
    "care_homes": 98,
    "carpets": 111,
    "caterers": 105,
    "charity": 105,
    "cinema": 100,
    "climbing": 88,
    "clinics": 105,
    "coffee_roasters": 79,
    "cosmetics": 111,
    "courier": 99,
    "courses": 110,
    "coworking": 111,
    "dealers": 104,
    "delivery": 110,
    "dental": 107,
    "devtools": 85,
    "driving_school": 87,
    "energy": 108,
    "ev_charging": 84,
    "events": 99,
    "factory": 110,
    "fashion": 93,
    "ferries": 93,
    "florist": 94,
    "freight": 104,
    "furniture": 107,
    "games": 102,
    "garden_centres": 86,
    "gym": 49,
    "holiday_parks": 80,
    "hospital": 103,
    "hotels": 105,
    "insurer": 110,
    "job_board": 88,
    "laundry": 110,
    "lawfirm": 83,
    "lender": 98,
    "lettings": 107,
    "logistics": 101,
    "magazine": 95,
    "marina": 99,
    "marketplace": 102,
    "mealkits": 111,
    "nursery": 91,
    "opticians": 91,
    "parking": 103,
    "payments": 105,
    "payroll": 88,
    "pet_food": 88,
    "pharmacy": 111,
    "plumbers": 107,
    "printers": 104,
    "recruiter": 106,
    "removals": 65,
    "rentals": 48,
    "restaurants": 93,
    "school": 109,
    "security": 93,
    "skip_hire": 87,
    "solar": 84,
    "storage": 86,
    "stores": 108,
    "streaming": 109,
    "telecom": 105,
    "test_labs": 94,
    "tool_hire": 100,
    "translators": 86,
    "tutoring": 97,
    "vending": 100,
    "web_hosting": 100,
    "wholesale": 106,
}


def right_and_answerable(folder):
    service, cases = businesses.opened(folder)
    with closing(service):
        scores = list(evaluate(service, cases))
    wrong = [score.ask.ask for score in scores if score.verdict in ("wrong", "failed")]
    assert wrong == []
    verdicts = [score.verdict for score in scores if score.ask.sql and score.ask.kind != "beyond"]
    return verdicts.count("right"), len(verdicts)


@pytest.mark.parametrize("business", businesses.NAMES)
def test_a_made_up_business(business, home):
    assert right_and_answerable(businesses.build(business, home))[0] >= FEWEST_RIGHT[business]


def test_the_subscription_business(home):
    folder = shutil.copytree(data("saas"), home / "saas", copy_function=shutil.copyfile)
    folder.chmod(0o755)
    subprocess.run([sys.executable, folder / "make.py", folder / "saas.db"], check=True)
    right, answerable = right_and_answerable(folder)
    assert right / answerable >= 0.95
