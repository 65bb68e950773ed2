"""One file an engine holds all that differs: how it spells and reads SQL, and how it is connected to."""

from functools import cache
from importlib import import_module
from typing import NamedTuple

from sqlalchemy import URL, make_url
from sqlalchemy.exc import ArgumentError

from bot.warehouse.engines.base import ESCAPES, Engine, Options
from bot.warehouse.engines.dialect import Dialect
from config.errors import SettingsError

__all__ = ["Dialect", "Engine", "Options", "dialect_of", "dialect_of_url", "open_engine"]


class Listing(NamedTuple):
    class_name: str
    schemes: tuple[str, ...]
    """How its URLs may start."""
    extra: str | None = None
    """The extra that holds its driver."""


# By sqlglot's name for the dialect, which also names the engine's file and its list of functions.
ENGINES = {
    "sqlite": Listing("SQLite", ("sqlite",)),
    "postgres": Listing("PostgreSQL", ("postgresql", "postgres")),
    "snowflake": Listing("Snowflake", ("snowflake",)),
    "mysql": Listing("MySQL", ("mysql", "mariadb"), "mysql"),
    "duckdb": Listing("DuckDB", ("duckdb",), "duckdb"),
    "athena": Listing("Athena", ("awsathena",), "athena"),
    "bigquery": Listing("BigQuery", ("bigquery",), "bigquery"),
    "databricks": Listing("Databricks", ("databricks",), "databricks"),
    "redshift": Listing("Redshift", ("redshift",), "redshift"),
    "trino": Listing("Trino", ("trino",), "trino"),
    "clickhouse": Listing("ClickHouse", ("clickhouse", "clickhousedb"), "clickhouse"),
}


@cache
def dialect_of(name: str) -> Dialect:
    """The dialect that `Connection.dialect` names."""
    return _engine_class(name).sql


def dialect_of_url(url: URL) -> Dialect:
    return dialect_of(_name_of(url))


def open_engine(url: str, options: Options | None = None) -> Engine:
    """Connect once, so that a wrong URL stops the start. Whatever goes wrong later is an `Outage`."""
    parsed = _parse(url.strip())
    engine = _engine_class(_name_of(parsed))(parsed, options or Options())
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


def _name_of(url: URL) -> str:
    names = {scheme: name for name, listing in ENGINES.items() for scheme in listing.schemes}
    scheme = url.get_backend_name().lower()
    if scheme not in names:
        raise SettingsError(
            f"The warehouse URL starts with {scheme}://, which askbi does not know."
            f" Use one of: {', '.join(names)}."
        )
    return names[scheme]


def _engine_class(dialect: str) -> type[Engine]:
    name, _, extra = ENGINES[dialect]
    try:
        found: type[Engine] = getattr(import_module(f"{__name__}.{dialect}"), name)
    except ModuleNotFoundError as error:
        target = f".[{extra}]" if extra else "."
        raise SettingsError(
            f"{name} needs the package {error.name}, which is not installed."
            f" In askbi's checkout, run: pip install '{target}'"
        ) from None
    return found
