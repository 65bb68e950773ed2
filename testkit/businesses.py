"""The made-up businesses of `benchmarks/phrasings`, each with its data, definitions and questions."""

import shutil
import sqlite3
from contextlib import closing

from bot.evaluation.cases import Questions
from config.loader import read_yaml
from testkit.bots import make_service
from testkit.shared_data import ROOT

FOLDER = ROOT / "benchmarks/phrasings"
NAMES = sorted(file.parent.name for file in FOLDER.glob("*/askbi.yml"))


def build(name, parent):
    """Copy it into a folder of its own, and write its database there."""
    folder = shutil.copytree(FOLDER / name, parent / name)
    with closing(sqlite3.connect(folder / "data.db")) as connection:
        connection.executescript((folder / "data.sql").read_text())
    return folder


def opened(folder):
    """Its bot, on the day of its questions, and those questions."""
    questions, store = read_yaml(folder / "questions.yml", Questions), f"sqlite:///{folder}/store.db"
    return make_service(folder / "askbi.yml", today=questions.today, state_url=store), questions.cases
