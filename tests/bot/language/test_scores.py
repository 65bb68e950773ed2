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
    "adverts": 109,
    "agency": 111,
    "airline": 104,
    "animals": 109,
    "auctions": 102,
    "bakery": 103,
    "bank": 92,
    "bike_share": 105,
    "books": 50,
    "bowling": 88,
    "brewery": 90,
    "broadband": 110,
    "builder": 102,
    "car_washes": 102,
    "care_homes": 98,
    "carpets": 111,
    "caterers": 105,
    "charity": 105,
    "cinema": 100,
    "cleaners": 88,
    "climbing": 88,
    "clinics": 105,
    "coaches": 93,
    "coffee_roasters": 80,
    "cosmetics": 111,
    "courier": 101,
    "courses": 111,
    "coworking": 111,
    "dealers": 104,
    "delivery": 112,
    "dental": 109,
    "devtools": 88,
    "driving_school": 89,
    "elearning": 95,
    "energy": 108,
    "ev_charging": 87,
    "events": 100,
    "factory": 111,
    "fashion": 95,
    "ferries": 93,
    "florist": 94,
    "freight": 104,
    "furniture": 109,
    "games": 103,
    "garden_centres": 86,
    "gym": 49,
    "holiday_parks": 80,
    "hospital": 103,
    "hotels": 105,
    "insurer": 110,
    "job_board": 88,
    "laundry": 111,
    "lawfirm": 86,
    "lender": 98,
    "lettings": 107,
    "logistics": 103,
    "magazine": 95,
    "marina": 100,
    "marketplace": 102,
    "mealkits": 112,
    "museum": 80,
    "nursery": 94,
    "opticians": 91,
    "parking": 103,
    "payments": 105,
    "payroll": 88,
    "pet_food": 88,
    "pharmacy": 112,
    "plumbers": 108,
    "printers": 105,
    "recruiter": 106,
    "refurbishers": 89,
    "removals": 66,
    "rentals": 48,
    "restaurants": 96,
    "salons": 107,
    "school": 109,
    "security": 93,
    "skip_hire": 88,
    "solar": 88,
    "storage": 88,
    "stores": 108,
    "streaming": 109,
    "taxis": 88,
    "telecom": 106,
    "test_labs": 94,
    "tool_hire": 102,
    "translators": 87,
    "tutoring": 97,
    "tyre_shops": 99,
    "vending": 101,
    "water_coolers": 94,
    "web_hosting": 103,
    "wholesale": 106,
    "wine_club": 88,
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
