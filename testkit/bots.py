"""The whole bot, for tests: as a Service in this process, or as the askbi command."""

import os
import sqlite3
import subprocess
import sys
from contextlib import closing
from datetime import date
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

from typer.testing import CliRunner

from adapters.cli.main import main
from bot.answer import Asker, Question
from bot.service import Service
from bot.store.store import Store
from config.demo import demo_config
from config.environment import Environment, data_folder
from config.loader import load_config
from config.settings import Config
from testkit.shared_data import ROOT

TODAY = date(2026, 6, 15)


def shop_config(**overrides):
    """The demo on TODAY. A `warehouse` override is merged; any other replaces its section."""
    fields = demo_config(TODAY).model_dump(exclude_unset=True)
    warehouse = fields["warehouse"] | overrides.pop("warehouse", {})
    return Config.model_validate(fields | overrides | {"warehouse": warehouse})


def sqlite_config(file, script, definitions):
    """The settings for a new SQLite database, in which the script has run."""
    with closing(sqlite3.connect(file)) as database:
        database.executescript(script)
    return Config.model_validate({"warehouse": {"url": f"sqlite:///{file}"}} | definitions)


def make_service(config, model_url=None, today=None, state_url=None):
    config = load_config(config) if isinstance(config, Path) else config
    if today is None and config.warehouse.url.get_secret_value().endswith(f"{TODAY}/askbi-demo.db"):
        today = TODAY
    environment = Environment(openai_base_url=model_url, askbi_model="scripted" if model_url else None)
    if state_url is None and not (default := data_folder() / "askbi.db").exists():
        default.write_bytes(_empty_store())
    return Service(config, environment, Store(state_url), today)


@cache
def _empty_store():
    """Copying a store is far quicker than making its tables."""
    with TemporaryDirectory() as folder:
        Store(f"sqlite:///{folder}/askbi.db").close()
        return Path(folder, "askbi.db").read_bytes()


def converse(service, *texts, thread=None, asker=None):
    """The answer to each of the questions, asked in one thread."""
    thread = thread or os.urandom(4).hex()
    return [service.ask(Question(text=text, thread=thread, asker=asker or Asker())) for text in texts]


def run_here(*args, env=None, input=None):
    """Like `run_cli`, but in this process, which saves a second of imports."""
    command, status = ["askbi", *map(str, args)], 0
    with (
        patch.dict(os.environ, env or {}),
        patch("sys.argv", command),
        patch("gc.freeze"),
        patch("logging.root.handlers", []),  # So that a log line reaches stderr, as it would.
        CliRunner().isolation(input) as (stdout, stderr, *_),
    ):
        try:
            main()
        except SystemExit as stop:
            status = int(stop.code or 0)
        sys.stdout.flush()
        sys.stderr.flush()
        return subprocess.CompletedProcess(
            command, status, stdout.getvalue().decode(), stderr.getvalue().decode()
        )


def run_cli(*args, env=None, input=None):
    command = [sys.executable, "-m", "adapters.cli.main", *map(str, args)]
    environment = os.environ | {"PYTHONPATH": str(ROOT)} | (env or {})
    return subprocess.run(
        command, env=environment, input=input or "", capture_output=True, text=True, timeout=300
    )
