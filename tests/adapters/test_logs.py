import json
import logging

import pytest

from adapters.logs import JsonLines, log_event
from bot.answer import Asker
from bot.store.audit import Event
from bot.store.database import Database
from config.errors import SettingsError


@pytest.fixture
def written(caplog):
    caplog.set_level(logging.INFO)
    return lambda: [json.loads(JsonLines(["s3cr(et"]).format(record)) for record in caplog.records]


@pytest.mark.parametrize(
    ("text", "kept"),
    [
        ("the key s3cr(et is wrong", "the key *** is wrong"),
        ("postgresql://me:p@ss@db/shop is away", "postgresql://***@db/shop is away"),
        ("xoxb-123-abc and xapp-1-A0-abc", "*** and ***"),
        ("Authorization: Bearer abc.def", "Authorization: Bearer ***"),
        ("/search?api_key=abc&q=1 password=abc", "/search?api_key=***&q=1 password=***"),
        ("two\nlines \x1b[31m", "two\nlines \x1b[31m"),
    ],
)
def test_our_own_lines_lose_only_their_secrets(written, text, kept):
    logging.getLogger("bot.service").warning("%s", text, extra={"job": text, "rows": 3})
    [line] = written()
    assert (line["level"], line["message"], line["job"], line["rows"]) == ("warning", kept, kept, 3)


def test_half_a_character_can_be_written():
    # Not through a logger: pytest's workers cannot report a captured line that holds one.
    record = logging.LogRecord("bot.service", logging.WARNING, "", 0, "\ud83d", (), None)
    assert json.loads(JsonLines([]).format(record).encode())["message"] == "\ud83d"


def test_a_librarys_line_says_where_and_not_what(written):
    logging.getLogger("botbuilder.core").error("Body: MARK %s", "MARK", extra={"body": "MARK"})
    [line] = written()
    assert "MARK" not in str(line)
    assert line["logger"] == "botbuilder.core"
    assert "test_logs.py" in line["message"]


def test_an_exception_leaves_its_type_and_place(written):
    try:
        Database("MARK")
    except SettingsError as error:
        error.args = ("MARK",)
        logging.getLogger("adapters.dispatcher").exception("A job failed.")
    [line] = written()
    assert "MARK" not in str(line)
    assert line["error"] == "SettingsError"
    assert line["at"].startswith("bot/store/database.py:")


def test_a_questions_line_has_its_figures_and_none_of_its_words(written):
    log_event(
        Event("question", Asker(user="U1"), question="MARK", sql="SELECT 'MARK'", rows=3, answer_id="a")
    )
    [line] = written()
    assert "MARK" not in str(line)
    assert (line["user"], line["answer"], line["outcome"], line["rows"]) == ("U1", "a", "answered", 3)
