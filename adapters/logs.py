"""The server's log: one JSON object a line, with no secret and no cell value."""

import json
import logging
import re
import sys
import threading
import traceback
from collections.abc import Iterable
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from pydantic import SecretStr

from bot.store.audit import Event
from config.environment import Environment

log = logging.getLogger(__name__)

_OWN = ("adapters", "bot", "config")
_ROOT = Path(__file__).parent.parent
_STANDARD = {*vars(logging.makeLogRecord({})), "message", "asctime"}
_CREDENTIALS = (
    r"(?<=://)[^\s/]*(?=@)",
    r"\bx(?:ox[a-z]|app)-[\w-]{6,}",
    r"(?<=Bearer )\S+",
    r"(?:(?<=password=)|(?<=token=)|(?<=key=))[^\s&]+",
)


class JsonLines(logging.Formatter):
    """Libraries and exceptions quote requests and rows, so of those it keeps where, and never what."""

    def __init__(self, secrets: Iterable[str] = ()) -> None:
        super().__init__()
        known = map(re.escape, sorted(secrets, key=len, reverse=True))
        self._secret = re.compile("|".join((*known, *_CREDENTIALS)))

    def format(self, record: logging.LogRecord) -> str:
        line: dict[str, Any] = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "logger": record.name,
        }
        if record.name.partition(".")[0] in _OWN:
            extra = {name: value for name, value in vars(record).items() if name not in _STANDARD}
            line |= {
                name: self._clean(value) for name, value in {"message": record.getMessage(), **extra}.items()
            }
        else:
            line["message"] = f"Reported by {record.funcName} at {record.filename}:{record.lineno}."
        if record.exc_info and (error := record.exc_info[1]):
            line |= {"error": type(error).__name__, "at": _origin(error)}
        return json.dumps(line)

    def _clean(self, value: object) -> object:
        return value if isinstance(value, int | float | None) else self._secret.sub("***", str(value))


def _origin(error: BaseException) -> str | None:
    """The last line of askbi's own that the error passed through, else the line that raised it."""
    frames = [
        (Path(frame.f_code.co_filename), line) for frame, line in traceback.walk_tb(error.__traceback__)
    ]
    for file, line in reversed(frames):
        if any(file.is_relative_to(_ROOT / package) for package in _OWN):
            return f"{file.relative_to(_ROOT).as_posix()}:{line}"
    return next((f"{file.name}:{line}" for file, line in reversed(frames)), None)


def start_logging(environment: Environment) -> None:
    """Everything that would reach standard error goes through `JsonLines`: warnings and dying threads too."""
    secrets = [value.get_secret_value() for _, value in environment if isinstance(value, SecretStr)]
    handler = logging.StreamHandler(sys.stderr)
    handler.setFormatter(JsonLines(secrets))
    logging.basicConfig(handlers=[handler], level=logging.WARNING, force=True)
    logging.captureWarnings(True)
    for package in _OWN:
        logging.getLogger(package).setLevel(logging.INFO)
    threading.excepthook = lambda failure: log.error("A thread died.", exc_info=failure.exc_value)


def log_event(event: Event) -> None:
    """The question and its SQL may quote values, so they are in the audit alone."""
    facts = {
        "kind": event.kind,
        "platform": event.asker.platform,
        "user": event.asker.user,
        "role": event.role,
        "answer": event.answer_id,
        "approach": event.approach,
        "outcome": event.outcome,
        "rows": event.rows,
        "seconds": round(event.seconds, 3),
        "model_calls": event.model_calls,
        "tokens": event.tokens,
    }
    level = logging.WARNING if event.outcome == "failed" else logging.INFO
    log.log(level, "%s: %s.", event.kind.capitalize(), event.outcome, extra=facts)
