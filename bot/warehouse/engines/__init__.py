"""One file an engine: how it is made read-only, timed out, cancelled and reflected."""

from importlib import import_module

from sqlalchemy import URL, make_url
from sqlalchemy.exc import ArgumentError

from bot.warehouse.engines.base import ESCAPES, Engine
from config.errors import SettingsError

__all__ = ["Engine", "open_engine"]

# A URL's scheme -> the engine's file, its class, and the extra that holds its driver.
ENGINES = {
    "sqlite": ("sqlite", "SQLite", None),
    "postgresql": ("postgres", "PostgreSQL", None),
    "postgres": ("postgres", "PostgreSQL", None),
    "snowflake": ("snowflake", "Snowflake", None),
    "mysql": ("mysql", "MySQL", "mysql"),
    "mariadb": ("mysql", "MySQL", "mysql"),
    "duckdb": ("duckdb", "DuckDB", "duckdb"),
    "awsathena": ("athena", "Athena", "athena"),
}


def open_engine(url: str, pool_size: int = 8) -> Engine:
    """Connect once, so that a wrong URL stops the start. Whatever goes wrong later is an `Outage`."""
    parsed = _parse(url.strip())
    engine = _engine_class(parsed.get_backend_name().lower())(parsed, pool_size)
    engine.check()
    return engine


def _parse(url: str) -> URL:
    # The URL is never repeated: where it is malformed, nobody knows which part is the password.
    after_user = url.partition("://")[2].partition(":")[2]
    if ":///" not in url and after_user.count("@") > 1:
        raise SettingsError(f"The warehouse URL has more than one @, so its host is unclear. {ESCAPES}")
    try:
        return make_url(url)
    except (ArgumentError, ValueError):
        raise SettingsError(
            "The warehouse URL cannot be read. Write it as postgresql://user:password@host:5432/database,"
            " or for a file as sqlite:///shop.db."
        ) from None


def _engine_class(scheme: str) -> type[Engine]:
    if scheme not in ENGINES:
        raise SettingsError(
            f"The warehouse URL starts with {scheme}://, which askbi does not know."
            f" Use one of: {', '.join(ENGINES)}."
        )
    file, name, extra = ENGINES[scheme]
    try:
        found: type[Engine] = getattr(import_module(f"{__name__}.{file}"), name)
    except ModuleNotFoundError as error:
        target = f".[{extra}]" if extra else "."
        raise SettingsError(
            f"{name} needs the package {error.name}, which is not installed."
            f" In askbi's checkout, run: pip install '{target}'"
        ) from None
    return found
