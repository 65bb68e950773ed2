"""PostgreSQL: a read-only transaction that is rolled back, with the server's own statement time limit."""

import math
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from decimal import Decimal
from typing import Any

import psycopg2
from psycopg2 import errorcodes, extensions
from psycopg2.sql import SQL, Literal
from sqlglot import exp

from bot.errors import Outage, QueryError, Refusal
from bot.warehouse.catalog import Catalog, Column, Function
from bot.warehouse.engines.base import ESCAPES, Keep, Query, Row, Stream, stream, too_slow
from bot.warehouse.engines.dialect import Dialect, called
from bot.warehouse.engines.reflection import Reflection, kind_of
from bot.warehouse.engines.server import CONNECT_SECONDS, ServerEngine

# All of it ends with the transaction, so it is safe behind PgBouncer. The guard reads a backslash in a string
# as a plain character, and the server must agree.
BEGIN = SQL("""
SET TRANSACTION READ ONLY; SET LOCAL statement_timeout = {}; SET LOCAL standard_conforming_strings = on;
SET LOCAL TimeZone = {}; SET LOCAL application_name = {}
""")
# psycopg2 holds a whole result, and a server-side cursor would switch off parallel plans. So the server cuts
# the result, around the query's untouched text. That also makes anything but a query a syntax error.
# The last column is ours: it fails its cast, and so stops the query, once the rows are too large together.
MAX_MEGABYTES = 128
TOO_LARGE = "askbi: too large"
CAPPED = SQL(f"""
SELECT *, CAST(CASE WHEN sum(pg_column_size(ROW(capped.*))) OVER (ROWS UNBOUNDED PRECEDING)
                         > {MAX_MEGABYTES * 2**20} THEN '{TOO_LARGE}' END AS integer)
FROM (SELECT * FROM (
{{}}
) AS asked LIMIT {{}}) AS capped
""")

OWN_SCHEMA = "n.nspname !~ '^pg_' AND n.nspname <> 'information_schema'"
RELATIONS = f"""
WITH relations AS (
  SELECT c.oid, n.nspname, c.relname, c.relkind, c.relispopulated
  FROM pg_class c JOIN pg_namespace n ON n.oid = c.relnamespace
  WHERE c.relkind IN ('r', 'p', 'v', 'm', 'f') AND NOT c.relispartition AND {OWN_SCHEMA}
    AND has_schema_privilege(n.oid, 'USAGE')
)"""
TABLES = f"""{RELATIONS}
SELECT r.nspname, r.relname, r.relkind IN ('v', 'm'), d.description, r.relispopulated
FROM relations r
LEFT JOIN pg_description d ON (d.objoid, d.classoid, d.objsubid) = (r.oid, 'pg_class'::regclass, 0)
"""
# The right to a whole table is much quicker to test than that to each of its columns.
COLUMNS = f"""{RELATIONS}
SELECT r.nspname, r.relname, a.attname, format_type(a.atttypid, a.atttypmod),
       CASE t.typtype WHEN 'e' THEN 'enum' WHEN 'd' THEN format_type(t.typbasetype, NULL)
                      ELSE format_type(t.oid, NULL) END,
       d.description
FROM relations r
JOIN pg_attribute a ON a.attrelid = r.oid AND a.attnum > 0 AND NOT a.attisdropped
JOIN pg_type t ON t.oid = a.atttypid
LEFT JOIN pg_description d ON (d.objoid, d.classoid, d.objsubid) = (r.oid, 'pg_class'::regclass, a.attnum)
WHERE r.relispopulated
  AND (has_table_privilege(r.oid, 'SELECT') OR has_column_privilege(r.oid, a.attnum, 'SELECT'))
ORDER BY r.oid, a.attnum
"""
KEYS = f"""{RELATIONS}
SELECT r.nspname, r.relname, i.indexrelid, a.attname
FROM relations r
JOIN pg_index i ON i.indrelid = r.oid AND i.indisunique AND i.indisvalid AND i.indpred IS NULL
CROSS JOIN unnest(i.indkey::int2[]) WITH ORDINALITY k(attnum, position)
LEFT JOIN pg_attribute a ON (a.attrelid, a.attnum) = (r.oid, k.attnum)
WHERE k.position <= i.indnkeyatts
ORDER BY NOT i.indisprimary, i.indexrelid, k.position
"""
REFERENCES = f"""{RELATIONS}
SELECT many.nspname, many.relname, c.oid, a.attname, one.nspname, one.relname, b.attname
FROM pg_constraint c
JOIN relations many ON many.oid = c.conrelid
JOIN relations one ON one.oid = c.confrelid
CROSS JOIN unnest(c.conkey, c.confkey) WITH ORDINALITY k(many_number, one_number, position)
JOIN pg_attribute a ON (a.attrelid, a.attnum) = (c.conrelid, k.many_number)
JOIN pg_attribute b ON (b.attrelid, b.attnum) = (c.confrelid, k.one_number)
WHERE c.contype = 'f'
ORDER BY c.oid, k.position
"""
# Procedures, aggregates, triggers and what extensions bring are nobody's saved query.
FUNCTIONS = f"""
SELECT n.nspname, p.proname, p.proretset OR t.typtype = 'c' OR t.typname = 'record',
       obj_description(p.oid, 'pg_proc'),
       ARRAY(SELECT ARRAY[coalesce(p.proargnames[a.position], ''), format_type(a.type, NULL)]
             FROM unnest(coalesce(p.proallargtypes, p.proargtypes::oid[])) WITH ORDINALITY a(type, position)
             WHERE coalesce(p.proargmodes[a.position], 'i') IN ('i', 'b', 'v') ORDER BY a.position)
FROM pg_proc p JOIN pg_namespace n ON n.oid = p.pronamespace JOIN pg_type t ON t.oid = p.prorettype
WHERE {OWN_SCHEMA} AND p.prokind = 'f' AND (t.typtype <> 'p' OR t.typname = 'record')
  AND has_schema_privilege(n.oid, 'USAGE') AND has_function_privilege(p.oid, 'EXECUTE')
  AND NOT EXISTS (SELECT FROM pg_depend d
                  WHERE (d.classid, d.objid, d.deptype) = ('pg_proc'::regclass, p.oid, 'e'))
ORDER BY n.nspname, p.proname, p.oid
"""
CAN_WRITE = f"""{RELATIONS}
SELECT (SELECT rolsuper FROM pg_roles WHERE rolname = current_user) OR EXISTS (
  SELECT FROM relations
  WHERE has_table_privilege(oid, 'DELETE, TRUNCATE') OR has_any_column_privilege(oid, 'INSERT, UPDATE'))
"""

# Each change to a row of the catalog gives it a new xmin.
VERSION = """
SELECT version(), pg_postmaster_start_time(), current_user, current_schema(), current_setting('is_superuser'),
  (SELECT (count(*), sum(xmin::text::bigint)) FROM pg_class)::text,
  (SELECT (count(*), sum(xmin::text::bigint)) FROM pg_attribute WHERE attnum > 0)::text,
  (SELECT (count(*), sum(xmin::text::bigint)) FROM pg_constraint)::text,
  (SELECT (count(*), sum(xmin::text::bigint)) FROM pg_index)::text,
  (SELECT (count(*), sum(xmin::text::bigint)) FROM pg_description)::text,
  (SELECT (count(*), sum(xmin::text::bigint)) FROM pg_type)::text,
  (SELECT (count(*), sum(xmin::text::bigint)) FROM pg_proc)::text,
  (SELECT (count(*), sum(xmin::text::bigint)) FROM pg_namespace)::text,
  (SELECT (count(*), sum(xmin::text::bigint)) FROM pg_auth_members)::text
"""
# Immutable built-ins are harmless, and some have names that are common for columns, such as `name`.
ONE_ARGUMENT = """
SELECT DISTINCT proname FROM pg_catalog.pg_proc
WHERE pronargs >= 1 AND pronargs - pronargdefaults <= 1
  AND NOT (pronamespace = CAST('pg_catalog' AS regnamespace) AND provolatile = 'i')
"""
# The built-in types that sqlglot takes for a user's own.
OTHER_TYPES = (
    "box cidr circle citext inet jsonpath line lseg macaddr path point polygon text tsquery tsvector varbit"
)
MONEY = 790
"""The type's id."""

# A cast of any other text stops the query, and there is no TRY_CAST.
REAL_DAY = (
    "^([1-9][0-9]{3}-((0[1-9]|1[0-2])-(0[1-9]|1[0-9]|2[0-8])|(0[13-9]|1[0-2])-(29|30)|(0[13578]|1[02])-31)"
    "|([1-9][0-9](0[48]|[2468][048]|[13579][26])|([2468][048]|[13579][26])00)-02-29)$"
)


def _or_text(reader: Any) -> Any:
    """Python has no date before the year 1 or after 9999, so such a cell stays text."""

    def read(text: str | None, cursor: Any) -> Any:
        try:
            return reader(text, cursor)
        except ValueError:
            return text

    return extensions.new_type(reader.values, reader.name, read)


DATES = [_or_text(reader) for reader in (extensions.PYDATE, extensions.PYDATETIME, extensions.PYDATETIMETZ)]

# psycopg2 would turn a month into 30 days and a year into 365, so such an interval stays text.
INTERVAL = extensions.new_type(
    extensions.INTERVAL.values,
    "EXACT_INTERVAL",
    lambda text, cursor: (
        text if text and ("mon" in text or "year" in text) else extensions.INTERVAL(text, cursor)
    ),
)


class PostgreSQLDialect(Dialect):
    name = "postgres"
    title = "PostgreSQL"
    metricflow_renderer = "POSTGRES"
    hints = "ROUND(x, 2) needs a numeric x. Cast money to numeric before you average or divide it."
    divides_integers = True

    text_to_date = f"CASE WHEN :x ~ '{REAL_DAY}' THEN CAST(:x AS DATE) END"
    # A real goes through its text, since the direct cast keeps only six digits.
    exact_numbers = {"real": "CAST(CAST(:x AS TEXT) AS NUMERIC)", "money": "CAST(:x AS NUMERIC)"}
    exact_types: tuple[str, ...] = ("money",)

    operators = {**Dialect.operators, exp.Pow: "^"}
    groups_by_key = True
    ignores_case = False
    unquoted_case = "lower"
    name_bytes = 63
    system_prefixes: tuple[str, ...] = ("pg_",)
    builtin_schema = "pg_catalog"
    dot_calls = True

    def sees_later_ctes(self, recursive: bool) -> bool:
        return recursive

    def check_type(self, node: exp.DataType, catalog: Catalog) -> None:
        """`'t'::regclass` reads the system catalog, and every table is also a type that shows its columns."""
        if isinstance(node, exp.ObjectIdentifier):
            raise Refusal(f"A cast to `{node.name.lower()}` reads the system catalog, which is not included.")
        if node.this != exp.DType.USERDEFINED:
            return
        name = node.sql(self.name).lower()
        used = (column.type.lower() for table in catalog.tables.values() for column in table.columns)
        if name not in OTHER_TYPES.split() and name not in used:
            raise Refusal(
                f"A cast to `{name}` is not allowed: it is neither built in nor the type of a column."
            )

    def spell_out_clock(self, call: exp.Anonymous) -> None:
        if called(call) == "age" and len(call.expressions) == 1:
            call.set("expressions", [exp.CurrentDate(), *call.expressions])


class PostgreSQL(ServerEngine):
    sql = PostgreSQLDialect()
    driver = "postgresql+psycopg2"
    errors = (psycopg2.Error,)
    one_argument = ONE_ARGUMENT

    def reflect(self, keep: Keep, functions: Keep | None = None) -> Catalog:
        found = Reflection(keep)
        tables = self._fetch(TABLES)
        found.add_tables(row[:4] for row in tables)
        for schema, name, _, _, filled in tables:
            if not filled and keep(schema, name):
                found.unreadable(schema, name, "it is a materialised view that was never refreshed")
        found.add_columns(self._fetch(COLUMNS))
        found.add_keys(self._fetch(KEYS))
        found.add_references(self._fetch(REFERENCES))
        [(schema, database)] = self._fetch("SELECT current_schema(), current_database()")
        return found.catalog(schema or "", database, self._functions(functions) if functions else ())

    def catalog_version(self) -> str | None:
        try:
            return repr(self.fetch(VERSION, 1, self._options.timeout, list)[1])
        except QueryError:  # Some servers speak PostgreSQL's protocol and keep another catalog.
            return None

    def callable_names(self, names: Collection[str]) -> list[str]:
        query = exp.maybe_parse(self.one_argument, into=exp.Select, dialect=self.dialect)
        sql = self.sql.write(query.where(exp.column("proname").isin(*names)))
        return [row[0] for row in self.fetch(sql, len(names), self._options.timeout, list)[1]]

    def can_write(self) -> bool:
        return bool(self._fetch(CAN_WRITE)[0][0])

    def _functions(self, keep: Keep) -> Iterator[Function]:
        for schema, name, returns_table, comment, arguments in self._fetch(FUNCTIONS):
            if keep(schema, name):
                parameters = tuple(
                    Column(parameter or f"arg{number}", type_name, kind_of(type_name))
                    for number, (parameter, type_name) in enumerate(arguments, 1)
                )
                yield Function(schema, name, parameters, returns_table, comment or "")

    def _defaults(self) -> dict[str, Any]:
        # Without the keep-alives, a query to a server that has vanished would wait for hours.
        return {
            "application_name": "askbi",
            "client_encoding": "utf8",
            "connect_timeout": CONNECT_SECONDS,
            "keepalives_idle": 15,
            "keepalives_interval": 5,
            "keepalives_count": 3,
            "tcp_user_timeout": 30_000,
        }

    @contextmanager
    def _run(self, connection: Any, query: Query) -> Iterator[Stream]:
        if "\0" in query.sql:  # The driver would end the statement there.
            raise QueryError("The query holds a NUL character, which PostgreSQL does not accept.")
        tag = query.tag(self._url.normalized_query.get("application_name", ["askbi"])[-1])
        with connection.cursor() as cursor:
            for reader in (INTERVAL, *DATES):
                extensions.register_type(reader, cursor)
            cursor.execute(
                BEGIN.format(*map(Literal, (math.ceil(query.timeout * 1000), self._options.zone, tag)))
            )
            cursor.execute(CAPPED.format(SQL(query.sql.rstrip().removesuffix(";")), Literal(query.limit)))
            money = {place for place, column in enumerate(cursor.description) if column.type_code == MONEY}
            scale = _money_scale(connection) if money else 0
            columns, rows = stream(cursor)
            yield columns[:-1], (_with_amounts(row[:-1], money, scale) if money else row[:-1] for row in rows)

    def _socket(self, connection: Any) -> int:
        return int(connection.fileno())

    def _failure(self, error: Any, connection: Any, timeout: float) -> QueryError | Outage:
        if connection.closed:
            return self._lost(error, connection)
        if error.pgcode == errorcodes.QUERY_CANCELED and "user request" not in str(error):
            return too_slow(timeout)
        words = error.diag.message_primary or self._reason(error)
        if TOO_LARGE in words:
            return QueryError(f"The result is over {MAX_MEGABYTES} MB. Select fewer rows or shorter values.")
        return QueryError(f"{words}. {error.diag.message_hint}" if error.diag.message_hint else words)

    def _advice(self, reason: str) -> str:
        if "password" in reason or "role" in reason:
            return f"Check the user and the password in the warehouse URL. {ESCAPES}"
        if "pg_hba" in reason:
            return "Allow this machine and user in the server's pg_hba.conf, or add ?sslmode=require."
        if "database" in reason and "does not exist" in reason:
            return "Check the database's name, after the last / of the warehouse URL."
        if "invalid" in reason:
            return "Check the options after the ? of the warehouse URL."
        return "Check the host and the port in the warehouse URL, and that the server is running."


def _money_scale(connection: Any) -> int:
    """How many decimals the server's currency has."""
    with connection.cursor() as cursor:
        cursor.execute("SELECT scale(CAST(CAST(0 AS money) AS numeric))")
        return int(cursor.fetchone()[0])


def _with_amounts(row: Row, money: set[int], scale: int) -> Row:
    """Money comes as text in the server's locale, such as `-$1,234.50` or `(1.234,50 €)`."""
    cells = list(row)
    for place in money:
        if text := cells[place]:
            amount = Decimal("".join(filter(str.isdigit, text))).scaleb(-scale)
            cells[place] = -amount if "-" in text or "(" in text else amount
    return cells
