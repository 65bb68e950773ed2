"""Put the parts together from the command line's options. Imports wait, so that --help is quick."""

import getpass
from datetime import UTC, datetime
from pathlib import Path
from typing import TYPE_CHECKING

from bot.answer import Asker
from bot.common.importing import importing
from config.errors import SettingsError

if TYPE_CHECKING:
    from bot.service import Service
    from bot.store.store import Store
    from config.settings import Config


def read_config(config: Path | None, db: str | None, demo: bool, today: datetime | None) -> "Config":
    """With both a file and --db, the file's definitions are used on that database."""
    from config.demo import demo_config
    from config.loader import bare_config, load_config

    if today and not 1900 <= today.year <= 2999:
        raise SettingsError("--today should be a date between the years 1900 and 2999.")
    if demo and (config or db):
        raise SettingsError("--demo brings its own data and definitions. Leave out --config and --db.")
    if demo:
        return demo_config((today or datetime.now(UTC)).date())
    if db and not config:
        return bare_config(db)
    return load_config(config or Path("askbi.yml"), url=db)


def open_store() -> "Store":
    from bot.store.store import Store
    from config.loader import load_environment

    url = load_environment().askbi_state_url
    return Store(url.get_secret_value() if url else None)


def open_service(config: Path | None, db: str | None, demo: bool, today: datetime | None) -> "Service":
    with importing():  # Opening it imports the drivers of the warehouse and the store.
        from bot.service import Service
        from config.loader import load_environment

        settings = read_config(config, db, demo, today)
        return Service(settings, load_environment(), open_store(), today.date() if today else None)


def terminal_asker(role: str | None) -> Asker:
    try:
        return Asker(user=getpass.getuser(), role=role)
    except (KeyError, OSError):  # A container may run as a user id that has no name.
        return Asker(user="terminal", role=role)
