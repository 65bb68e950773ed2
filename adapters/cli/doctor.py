"""askbi doctor"""

from collections import Counter
from collections.abc import Iterator
from dataclasses import asdict
from datetime import date, datetime
from pathlib import Path

import typer
from rich.text import Text

from adapters.cli.assembly import read_config
from adapters.cli.options import ConfigOption, DbOption, DemoOption, JsonOption, TodayOption
from adapters.cli.terminal import out, plain, print_json
from bot.answer import Health
from bot.common.formatting import counted
from config.environment import Environment
from config.errors import SettingsError
from config.loader import load_environment

_STYLES = {"ok": "green", "warning": "yellow", "error": "bold red"}


def doctor(
    config: ConfigOption = None,
    db: DbOption = None,
    demo: DemoOption = False,
    today: TodayOption = None,
    as_json: JsonOption = False,
) -> None:
    """Check the config, each definition, the warehouse, the store, the model and the chat credentials."""
    states: Counter[str] = Counter()
    for health in _checks(config, db, demo, today):
        states[health.state] += 1
        if as_json:
            print_json(asdict(health))
        else:
            line = plain(" ".join(f"{health.subject}: {health.message}".split()))
            out.print(Text.assemble((f"{health.state:<8}", _STYLES[health.state]), line), soft_wrap=True)
    if not as_json:
        out.print(f"\n{counted(states['error'], 'error')}, {counted(states['warning'], 'warning')}.")
    raise typer.Exit(1 if states["error"] else 0)


def _checks(path: Path | None, db: str | None, demo: bool, today: datetime | None) -> Iterator[Health]:
    from bot.onboarding.checkup import check_bot

    try:
        environment = load_environment()
    except SettingsError as error:
        yield Health("Environment", "error", str(error))
        environment = Environment(_env_file=None)
    try:
        config = read_config(path, db, demo, today)
        yield Health("Config", "ok", "it loads")
    except SettingsError as error:
        config = None
        yield Health("Config", "error", str(error))
    yield from check_bot(config, environment, today.date() if today else date.today())
    yield from _platforms(environment)


def _platforms(environment: Environment) -> Iterator[Health]:
    from adapters.slack import credentials as slack
    from adapters.teams import credentials as teams

    yield slack.check(environment) or Health("Slack", "ok", "not set up; to use it, set SLACK_BOT_TOKEN")
    yield teams.check(environment) or Health("Teams", "ok", "not set up; to use it, set MICROSOFT_APP_ID")
