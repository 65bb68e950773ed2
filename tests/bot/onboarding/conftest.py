import sqlite3
from contextlib import closing

import pytest

from bot.answer import Asker, Question
from bot.onboarding.start import draft_config
from bot.onboarding.starter import add_starter
from config.loader import load_config
from testkit.bots import make_service


class Started:
    """What init writes, read back from its file."""

    def __init__(self, folder, url, dbt=None, include=(), environment=None):
        self.draft = draft_config(url, dbt, include, folder, environment)
        self.file = folder / "askbi.yml"
        self.file.write_text(self.draft.text(), encoding="utf-8")
        self.config = load_config(self.file)
        self.left_out = "\n".join(self.draft.left_out)

    def ask(self, text):
        return self.ask_each([text])[0]

    def ask_each(self, texts):
        """Each in a thread of its own."""
        with closing(make_service(self.config)) as service:
            return [service.ask(Question(text=t, thread=t, asker=Asker(user="ann"))) for t in texts]


@pytest.fixture
def start(tmp_path, monkeypatch):
    """Asking the first questions takes most of a draft's time, so it is done only with `starter`."""

    def run(url, starter=False, **options):
        monkeypatch.setattr("bot.onboarding.start.add_starter", add_starter if starter else lambda *_: None)
        return Started(tmp_path, url, **options)

    return run


@pytest.fixture
def database(tmp_path):
    def make(script):
        with closing(sqlite3.connect(tmp_path / "shop.db")) as connection:
            connection.executescript(f"BEGIN; {script}; COMMIT")
        return f"sqlite:///{tmp_path}/shop.db"

    return make
