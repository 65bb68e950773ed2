"""Made-up databases in the style of the classic samples, each with plain questions about it."""

import random
import sqlite3
from contextlib import closing
from datetime import date, timedelta
from pathlib import Path

from bot.evaluation.cases import Case
from bot.evaluation.run import evaluate
from config.loader import load_config
from testkit.bots import make_service

FOLDER = Path(__file__).parent
NAMES = sorted(file.stem for file in FOLDER.glob("*.sql"))
TODAY = date(2026, 6, 15)
_NUMBERS = (
    "CREATE TEMP TABLE n AS WITH RECURSIVE c(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM c WHERE i < 2000) "
    "SELECT i FROM c;"
)
_FIRST = ["Ada", "Bram", "Cleo", "Dev", "Edda", "Finn", "Gita", "Hugo", "Ines", "Joss", "Kira"]
_LAST = [
    "Alder",
    "Birch",
    "Cedar",
    "Elm",
    "Fir",
    "Hazel",
    "Larch",
    "Maple",
    "Oak",
    "Pine",
    "Rowan",
    "Yew",
    "Ash",
]


def build(name, folder):
    """Write the database, and give its URL. The script draws its rows with seeded functions."""
    dice = random.Random(name)
    functions = {
        "roll": lambda sides: dice.randint(1, sides),
        "pick": lambda *choices: dice.choice(choices),
        "day": lambda first, days: str(date.fromisoformat(first) + timedelta(dice.randrange(days))),
        "given": lambda i: _FIRST[i % len(_FIRST)],
        "family": lambda i: _LAST[i % len(_LAST)],
    }
    with closing(sqlite3.connect(folder / f"{name}.db")) as connection:
        for function, body in functions.items():
            connection.create_function(function, -1, body)
        script = (FOLDER / f"{name}.sql").read_text().partition("-- Questions")[0]
        connection.executescript(f"BEGIN; {_NUMBERS} {script} COMMIT;")
    return f"sqlite:///{folder / name}.db"


def cases(name):
    """After "-- Questions", each is a comment and then its reference query. NULL: no figure is right."""
    entries = (FOLDER / f"{name}.sql").read_text().partition("-- Questions")[2].split("\n-- ")[1:]
    pairs = [entry.strip().rstrip(";").split("\n", 1) for entry in entries]
    return [Case(ask=ask, sql=None if sql == "SELECT NULL" else sql) for ask, sql in pairs]


def drafted(name, folder):
    """A bot with the unedited draft, and no model."""
    from bot.onboarding.start import draft_config

    file = folder / f"{name}.yml"
    file.write_text(draft_config(build(name, folder), None, [], folder).text(), encoding="utf-8")
    return make_service(load_config(file), today=TODAY, state_url=f"sqlite:///{folder}/store.db")


def scores(name, folder):
    with closing(drafted(name, folder)) as service:
        return list(evaluate(service, cases(name)))
