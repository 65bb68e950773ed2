"""MySQL and MariaDB: a read-only session, the server's own statement time limit, and unbuffered rows."""

import logging
import math
import ssl
from collections.abc import Collection, Iterator
from contextlib import contextmanager, suppress
from datetime import datetime
from typing import Any
from zoneinfo import ZoneInfo

import pymysql
from pymysql.constants import CR
from pymysql.cursors import SSCursor
from sqlalchemy import URL
from sqlglot import exp
from sqlglot.generators.mysql import MySQLGenerator
from sqlglot.tokenizer_core import Token

from bot.errors import Outage, QueryError, Refusal
from bot.warehouse.catalog import Catalog, Column, Table
from bot.warehouse.engines.base import ESCAPES, Keep, Options, Query, Stream, stream, too_slow
from bot.warehouse.engines.dialect import Clock, Dialect, call, called
from bot.warehouse.engines.reflection import Reflection
from bot.warehouse.engines.server import CONNECT_SECONDS, ServerEngine
from bot.warehouse.zones import is_zone, offsets
from config.errors import SettingsError

log = logging.getLogger(__name__)

# The session and not only the transaction, because DROP and ALTER end a transaction before they run.
READ_ONLY = "SET SESSION TRANSACTION READ ONLY"
# Modes such as ANSI_QUOTES would have the server read a query otherwise than the guard did. GROUP_CONCAT
# and MariaDB's recursive queries stop early with no error, which would give a wrong figure.
SESSION = """
SET SESSION sql_select_limit = %(limit)s, group_concat_max_len = 16777216, time_zone = %(zone)s,
    sql_mode = IF(FIND_IN_SET('ONLY_FULL_GROUP_BY', @@sql_mode), 'ONLY_FULL_GROUP_BY', ''),
"""
MYSQL_SESSION = SESSION + "max_execution_time = %(milliseconds)s"
MARIADB_SESSION = (
    SESSION + "max_statement_time = %(milliseconds)s / 1000, max_recursive_iterations = 4294967295"
)
TIMED_OUT = (1969, 3024)  # MariaDB's code, and MySQL's.
SHUT_DOWN = (1053, 1927)
EPOCH = "1970-01-01 00:00:00"
SSL_SWITCHES = ("ssl", "use_ssl", "usessl", "ssl_mode", "sslmode")
SSL_MODES = {
    **dict.fromkeys(("disabled", "disable", "false", "0", "no", "off"), "disabled"),
    **dict.fromkeys(("preferred", "prefer"), "preferred"),
    **dict.fromkeys(("required", "require", "true", "1", "yes", "on"), "required"),
    **dict.fromkeys(("verify_identity", "verify_full"), "verify_identity"),
    "verify_ca": "verify_ca",
}

OWN_SCHEMA = "table_schema NOT IN ('information_schema', 'mysql', 'performance_schema', 'sys')"
TABLES = f"""
SELECT table_schema, table_name, table_type = 'VIEW', IF(table_type = 'VIEW', '', table_comment)
FROM information_schema.tables WHERE {OWN_SCHEMA} AND table_type <> 'SEQUENCE'
"""
COLUMNS = f"""
SELECT table_schema, table_name, column_name, column_type, data_type, column_comment
FROM information_schema.columns WHERE {OWN_SCHEMA} AND FIND_IN_SET('select', privileges)
ORDER BY ordinal_position
"""
# MariaDB's JSON is a long text with a check, which is named after its column.
MARIADB_JSON = """
SELECT constraint_schema, table_name, constraint_name FROM information_schema.check_constraints
WHERE check_clause LIKE 'json_valid(%'
"""
KEYS = f"""
SELECT table_schema, table_name, index_name, column_name
FROM information_schema.statistics WHERE {OWN_SCHEMA} AND non_unique = 0
ORDER BY index_name <> 'PRIMARY', index_name, seq_in_index
"""
REFERENCES = f"""
SELECT table_schema, table_name, constraint_name, column_name,
       referenced_table_schema, referenced_table_name, referenced_column_name
FROM information_schema.key_column_usage WHERE {OWN_SCHEMA} AND referenced_table_name IS NOT NULL
ORDER BY table_schema, table_name, constraint_name, ordinal_position
"""
WRITING = {"ALL PRIVILEGES", "ALTER", "CREATE", "DELETE", "DROP", "FILE", "INSERT", "SUPER", "UPDATE"}


class _Writer(MySQLGenerator):
    def nullif_sql(self, expression: exp.Nullif) -> str:
        """Over a table of one row, MySQL doubles a window's sum inside NULLIF. Its x / 0 is NULL anyway."""
        is_divisor = isinstance(expression.parent, exp.Div) and expression.arg_key == "expression"
        if is_divisor and expression.expression == exp.convert(0) and expression.this.find(exp.Window):
            return f"({self.sql(expression, 'this')})"
        return self.function_fallback_sql(expression)

    def regexplike_sql(self, expression: exp.RegexpLike) -> str:
        """MariaDB has only the operator, and MySQL has both."""
        if expression.args.get("flag"):
            return self.function_fallback_sql(expression)
        return f"({self.binary(expression, 'REGEXP')})"


class MySQLDialect(Dialect):
    name = "mysql"
    title = "MySQL"
    hints = "There is no FULL JOIN, FILTER or DATE_TRUNC. Join texts with CONCAT(), since || means OR."

    orders_by_alias = False
    zoned_types = ()  # The session shows a TIMESTAMP as the team's local time.
    first_days = {
        "day": "DATE(:x)",
        "week": "DATE_SUB(DATE(:x), INTERVAL ((WEEKDAY(:x) + 7 - :shift) % 7) DAY)",
        "month": "CAST(DATE_FORMAT(:x, '%Y-%m-01') AS DATE)",
        "span": "DATE_SUB(CAST(DATE_FORMAT(:x, '%Y-%m-01') AS DATE),"
        " INTERVAL ((MONTH(:x) + 11 - :shift) % :months) MONTH)",
    }
    steps = {"day": "DATE_ADD(:x, INTERVAL (:n) DAY)", "month": "DATE_ADD(:x, INTERVAL (:n) MONTH)"}
    parts = {**Dialect.parts, "weekday": "(WEEKDAY(:x) + 1)"}
    # Arithmetic gives NULL for a date with a zero in it, such as 2025-00-00.
    text_to_date = "DATE_ADD(CAST(:x AS DATE), INTERVAL 0 DAY)"
    real_date = "TO_DAYS(:x) BETWEEN TO_DAYS('1000-01-01') AND TO_DAYS('9998-12-31')"
    unix_time = "CONVERT_TZ(DATE_ADD(CAST('1970-01-01' AS DATETIME), INTERVAL (:x) SECOND), '+00:00', :zone)"
    exact_percentile = None
    # A FLOAT's text has six digits, so it is used only where it loses nothing.
    exact_numbers = {
        "float": "CASE WHEN CAST(CAST(:x AS CHAR) AS FLOAT) = :x THEN CAST(:x AS CHAR) + 0 ELSE :x END"
    }

    has_dual = True
    has_sequences = True  # In MariaDB's Oracle mode.
    groups_by_key = True
    ignores_case = False
    utc_type = "DATETIME"

    def cte_name(self, name: exp.Expr) -> str:
        return name.name.lower()

    def check_token(self, token: Token) -> None:
        if any(text.startswith(("!", "M!")) for text in token.comments):
            raise Refusal("A query may not hold a comment that MySQL would execute.")

    def clock_name(self, node: exp.Expr) -> str:
        return "now" if isinstance(node, exp.Localtime) or called(node) == "sysdate" else ""

    def spell_out_clock(self, call: exp.Anonymous) -> None:
        if called(call) == "unix_timestamp" and not call.expressions:
            call.append("expressions", exp.Anonymous(this="NOW"))

    def clock_value(self, clock: Clock, now: datetime) -> exp.Expr:
        """Its clock is in the session's zone, and MariaDB reads no offset."""
        return (
            super().clock_value(clock, now) if clock == "utc" else call("FROM_UNIXTIME", int(now.timestamp()))
        )

    def from_unix(self, seconds: exp.Expr, zone: str) -> exp.Expr:
        return super().from_unix(seconds, "+00:00" if zone == "UTC" else zone)

    def write(self, tree: exp.Expr, pretty: bool = False) -> str:
        return _Writer(dialect=self.name, pretty=pretty).generate(tree)


class MySQL(ServerEngine):
    sql = MySQLDialect()
    driver = "mysql+pymysql"
    errors = (pymysql.Error,)

    def __init__(self, url: URL, options: Options) -> None:
        url, self._tls = _without_tls(url)
        self._knows_zones = False
        super().__init__(url, options)

    def check(self) -> None:
        super().check()
        known = call("CONVERT_TZ", "2000-01-01", "+00:00", self._options.zone)
        self._knows_zones = self._fetch(self.sql.write(exp.select(known)))[0][0] is not None
        if self._shifts_by_hand:
            log.info("MySQL has no time zone tables, so TIMESTAMP columns are read without their indexes.")

    def local_column(self, table: Table, column: Column, node: exp.Expr) -> exp.Expr | None:
        if column.stored_type.lower().startswith("timestamp") and self._shifts_by_hand:
            return _local(call("NULLIF", call("UNIX_TIMESTAMP", node), 0), self._options.zone)
        return None

    def adapt(self, tree: exp.Expr, localised: Collection[str]) -> None:
        """A server whose time zone tables are empty knows only fixed offsets, and gives NULL for a name."""
        for node in reversed(list(tree.find_all(exp.Anonymous))) if not self._knows_zones else ():
            name, arguments, zone = called(node), node.expressions, self._options.zone
            if name == "convert_tz" and len(arguments) == 3:
                node.replace(_converted(*arguments))
            elif name == "from_unixtime" and arguments and self._shifts_by_hand:
                local = _local(arguments[0], zone)
                node.replace(call("DATE_FORMAT", local, *arguments[1:]) if arguments[1:] else local)
            elif name == "unix_timestamp" and arguments and self._shifts_by_hand:
                node.replace(_seconds(arguments[0], zone))

    @property
    def _shifts_by_hand(self) -> bool:
        return not self._knows_zones and len(offsets(self._options.zone)) > 1

    @property
    def _session_zone(self) -> str:
        offset = f"{datetime.now(ZoneInfo(self._options.zone)):%z}"
        return self._options.zone if self._knows_zones else f"{offset[:3]}:{offset[3:]}"

    def reflect(self, keep: Keep, functions: Keep | None = None) -> Catalog:
        [(database, version)] = self._fetch("SELECT DATABASE(), VERSION()")
        json = set(self._fetch(MARIADB_JSON)) if "MariaDB" in version else set()
        found = Reflection(keep)
        found.add_tables(self._fetch(TABLES))
        found.add_columns(
            (*row[:3], "json", "json", row[5]) if row[:3] in json else row for row in self._fetch(COLUMNS)
        )
        found.add_keys(self._fetch(KEYS))
        found.add_references(self._fetch(REFERENCES))
        return found.catalog(database or "")

    def can_write(self) -> bool:
        grants = (row[0].removeprefix("GRANT ").partition(" ON ")[0] for row in self._fetch("SHOW GRANTS"))
        return any(name.partition(" (")[0] in WRITING for grant in grants for name in grant.split(", "))

    def _defaults(self) -> dict[str, Any]:
        return {
            "connect_timeout": CONNECT_SECONDS,
            "read_timeout": CONNECT_SECONDS,
            "charset": "utf8mb4",
            "program_name": "askbi",
            **self._tls,
        }

    @contextmanager
    def _run(self, connection: Any, query: Query) -> Iterator[Stream]:
        cursor = connection.cursor(SSCursor)
        cursor.execute(READ_ONLY)
        session = MARIADB_SESSION if "MariaDB" in connection.get_server_info() else MYSQL_SESSION
        milliseconds = math.ceil(query.timeout * 1000)
        cursor.execute(
            session, {"limit": query.limit, "milliseconds": milliseconds, "zone": self._session_zone}
        )
        # A server that has vanished cancels nothing. The driver has no public way to time one query.
        driver = connection.driver_connection
        usual, driver._read_timeout = driver._read_timeout, query.timeout + CONNECT_SECONDS
        try:
            cursor.execute(query.tagged)
            yield stream(cursor)
        finally:
            driver._read_timeout = usual
            _leave(connection, cursor)

    def _socket(self, connection: Any) -> int | None:
        return int(connection._sock.fileno()) if connection._sock else None

    def _failure(self, error: Any, connection: Any, timeout: float) -> QueryError | Outage:
        code = error.args[0] if error.args else None
        if code in TIMED_OUT:
            return too_slow(timeout)
        if code in (0, CR.CR_SERVER_GONE_ERROR, CR.CR_SERVER_LOST, *SHUT_DOWN):
            return self._lost(error, connection)
        # "SELECT command denied to user 'name'@'host'" would show the account.
        return QueryError(str(error.args[-1]).partition(" to user '")[0])

    def _advice(self, reason: str) -> str:
        if any(words in reason for words in ("SSL", "TLS", "secure transport")):
            return "Check ?ssl-mode= and ?ssl-ca= in the warehouse URL, and that the server offers TLS."
        if "database" in reason:
            return "Check the database's name, after the last / of the warehouse URL, and the user's grants."
        if "Access denied" in reason:
            return f"Check the user and the password in the warehouse URL. {ESCAPES}"
        return "Check the host and the port in the warehouse URL, and that the server is running."


def _without_tls(url: URL) -> tuple[URL, dict[str, Any]]:
    """Other clients' options for TLS, such as `ssl=true` and `ssl-mode=REQUIRED`, as the driver's."""
    names = {name: name.lower().replace("-", "_") for name in url.query if "ssl" in name.lower()}
    given = {plain: url.normalized_query[name][-1] for name, plain in names.items()}
    url = url.difference_update_query(names)
    switches = [given.pop(name) for name in SSL_SWITCHES if name in given]
    mode = SSL_MODES.get(switches[-1].lower().replace("-", "_")) if switches else "preferred"
    if mode is None:
        raise SettingsError(
            "In the warehouse URL, write ssl=true, or ssl-mode= with one of DISABLED, PREFERRED, REQUIRED,"
            " VERIFY_CA and VERIFY_IDENTITY."
        )
    if mode == "preferred":
        return url.update_query_dict(given), {}
    if mode == "disabled":
        return url, {"ssl_disabled": True}
    files = {name: given.get(f"ssl_{name}") for name in ("ca", "capath", "cert", "key", "key_password")}
    try:
        context = ssl.create_default_context(cafile=files["ca"], capath=files["capath"])
        if files["cert"]:
            context.load_cert_chain(files["cert"], files["key"], files["key_password"])
    except OSError as error:
        raise SettingsError(f"A certificate that the warehouse URL names cannot be read: {error}") from None
    context.verify_flags &= ~ssl.VERIFY_X509_STRICT  # The certificates that MySQL makes for itself fail it.
    asked = {name for name, value in given.items() if SSL_MODES.get(value.lower()) == "required"}
    context.check_hostname = mode == "verify_identity" or bool(
        asked & {"ssl_verify_identity", "ssl_check_hostname"}
    )
    if mode == "required" and not (asked or files["ca"] or files["capath"]):
        context.verify_mode = ssl.CERT_NONE
    return url, {"ssl": context}


def _offset(seconds: exp.Expr, zone: str, local: bool = False) -> exp.Expr:
    """The zone's offset at a count of seconds, which is of UTC or of its own clock. INTERVAL() searches."""
    changes = offsets(zone)
    if len(changes) == 1:
        return exp.paren(exp.convert(changes[0][1]))
    place = call("INTERVAL", seconds, *(start + offset * local for start, offset in changes[1:]))
    return call("CONVERT", call("ELT", place + 1, *(offset for _, offset in changes)), exp.var("SIGNED"))


def _local(seconds: exp.Expr, zone: str) -> exp.Expr:
    return call("TIMESTAMPADD", exp.var("SECOND"), exp.paren(seconds) + _offset(seconds, zone), _epoch())


def _seconds(local: exp.Expr, zone: str) -> exp.Expr:
    counted = call("TIMESTAMPDIFF", exp.var("SECOND"), _epoch(), local)
    return exp.paren(counted - _offset(counted, zone, local=True))


def _epoch() -> exp.Expr:
    return exp.cast(exp.Literal.string(EPOCH), "datetime")


def _converted(time: exp.Expr, source: exp.Expr, target: exp.Expr) -> exp.Expr:
    """CONVERT_TZ, with each zone that is named in the query worked out by hand."""
    utc = exp.Literal.string("+00:00")
    if source.is_string and is_zone(source.name):
        time, source = _local(_seconds(time, source.name), "UTC"), utc
    if target.is_string and is_zone(target.name):
        return _local(_seconds(call("CONVERT_TZ", time, source, utc), "UTC"), target.name)
    return call("CONVERT_TZ", time, source, target)


def _leave(connection: Any, cursor: Any) -> None:
    """A query's own LIMIT overrides the session's. Hanging up is the one way not to be sent all its rows."""
    result = cursor._result
    if not result or not result.unbuffered_active:
        return
    with suppress(pymysql.Error):
        if connection.open and cursor.fetchone() is None:
            return
    result.unbuffered_active = False  # Else the driver reads the rest when it is collected.
    connection.invalidate()
