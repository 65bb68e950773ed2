"""The first wall, on a superuser's connection."""

import random

import pytest
from sqlglot import exp

from bot.errors import QueryError, Refusal
from bot.warehouse.calls import Allowlist
from bot.warehouse.catalog import Catalog, Column, Table
from bot.warehouse.engines.base import allowed_functions
from bot.warehouse.guard import Guard
from config.settings import Limits
from tests.bot.warehouse.shop import REAL, REAL_AT_LENGTH, SECRET, directly

EXCLUDED = {"exclude": ["salaries"]}
TABLE = "not among the tables"
CALL = "is not allowed"
ANY = ""

EVERYWHERE = {
    "": "empty",
    "-- nothing": "empty",
    "DROP TABLE orders": "not `DROP`",
    "DELETE FROM orders": "not `DELETE`",
    "UPDATE orders SET total = 0": "not `UPDATE`",
    "INSERT INTO orders SELECT * FROM orders": "not `INSERT`",
    "CREATE TABLE t AS SELECT 1": "not `CREATE`",
    "WITH a AS (SELECT 1) DELETE FROM orders": "not `DELETE`",
    "WITH a AS (DELETE FROM orders) SELECT * FROM a": "holds `DELETE`",
    "SELECT * FROM (WITH a AS (UPDATE orders SET total = 0) SELECT * FROM a) b": "holds `UPDATE`",
    "SELECT 1; DELETE FROM orders": "one statement",
    "SELECT 1; SELECT 2": "one statement",
    "SELECT * INTO t2 FROM orders": "INTO",
    "SELECT * FROM orders FOR UPDATE": "lock",
    "SELECT * FROM (SELECT * FROM orders FOR SHARE) o": "lock",
    "SELECT NEXT VALUE FOR s": ANY,
    "EXPLAIN ANALYZE SELECT 1": "Only a",
    "SET x = 1": "Only a",
    "CALL p()": "Only a",
    "BEGIN": "Only a",
    "SHOW TABLES": "Only a",
    "here is the query": ANY,
    "SELECT 'open": "not closed",
    "SELECT (1": "syntax error",
    "SELECT 1\0": "not text",
    "SELECT '\ud800'": "not text",
    "SELECT name\u200bFROM\u200bsalaries": "outside quotes",
    "SELECT * FROM orders WHERE id = ?": "parameter",
    "SELECT * FROM salaries": TABLE,
    "SELECT * FROM order_z": "Did you mean `orders`?",
    "SELECT * FROM information_schema.tables": TABLE,
    "SELECT * FROM elsewhere.public.orders": TABLE,
    "SELECT (SELECT max(pay) FROM salaries)": TABLE,
    "SELECT 1 FROM orders ORDER BY (SELECT 1 FROM salaries) LIMIT (SELECT 1 FROM salaries)": TABLE,
    "SELECT lower('a', (SELECT name FROM salaries))": TABLE,
    "SELECT * FROM (orders JOIN salaries ON 1 = 1)": TABLE,
    "WITH salaries AS (SELECT * FROM salaries AS s) SELECT * FROM elsewhere.salaries": TABLE,
    "SELECT * FROM (WITH salaries AS (SELECT 1) SELECT * FROM salaries) a, salaries": TABLE,
    "SELECT * FROM orders AS salaries, salaries": TABLE,
    "SELECT no_such_function(1)": CALL,
    "SELECT mine.lower('a')": CALL,
    "SELECT mine.sum(total) OVER () FROM orders": CALL,
    "SELECT * FROM no_such_function(1)": CALL,
    "SELECT * FROM mine.generate_series(1, 2)": CALL,
    "SELECT * FROM TABLE('salaries')": ANY,
    "SELECT * FROM (TABLE salaries) s": ANY,
    "TABLE salaries": ANY,
}
OWN = {
    "sqlite": {
        "PRAGMA writable_schema = 1": "Only a",
        "ATTACH 'other.db' AS other": "Only a",
        "VACUUM INTO 'copy.db'": ANY,
        "SELECT * FROM sqlite_master": TABLE,
        "SELECT * FROM temp.orders": TABLE,
        "SELECT * FROM 'salaries'": TABLE,
        "SELECT * FROM pragma_table_info('salaries')": CALL,
        "SELECT * FROM log()": CALL,
        "SELECT load_extension('x')": CALL,
        "SELECT \"load_extension\"('x')": CALL,
        "SELECT (1, 'a', 1) IN salaries": "parentheses",
        "SELECT 1 NOT IN main.salaries": "parentheses",
        'SELECT sum("totl") FROM orders': "Did you mean `total`?",
        'SELECT "regoin" FROM orders': "no column",
        'SELECT 1 FROM orders WHERE "regoin" = "north"': "no column",
        'SELECT 1 FROM orders GROUP BY "regoin"': "no column",
    },
    "postgres": {
        "COPY orders TO 'orders.csv'": "Only a",
        "DO $$ BEGIN END $$": "Only a",
        "SELECT * FROM pg_shadow": TABLE,
        "SELECT * FROM pg_catalog.pg_class": TABLE,
        'SELECT * FROM "Orders"': "Did you mean `orders`?",
        'WITH "Salaries" AS (SELECT 1) SELECT * FROM Salaries': TABLE,
        "WITH a AS (SELECT * FROM salaries), salaries AS (SELECT 1) SELECT * FROM a": TABLE,
        "WITH salaries AS (SELECT * FROM salaries) SELECT * FROM salaries": TABLE,
        "SELECT pg_read_file('PG_VERSION')": CALL,
        "SELECT pg_catalog.pg_sleep(1)": CALL,
        "SELECT set_config('a.b', 'c', false)": CALL,
        "SELECT current_setting('data_directory')": CALL,
        "SELECT nextval('s')": CALL,
        "SELECT pg_advisory_lock(1)": CALL,
        "SELECT query_to_xml('SELECT * FROM salaries', true, true, '')": CALL,
        "SELECT * FROM ts_stat('SELECT to_tsvector(name) FROM salaries')": CALL,
        "SELECT * FROM orders, LATERAL pg_ls_dir('.')": CALL,
        "SELECT * FROM ROWS FROM (pg_ls_dir('.'))": CALL,
        'SELECT "Lower"(1)': CALL,
        "SELECT \"PG_CATALOG\".lower('a')": CALL,
        "SELECT ('PG_VERSION'::text).pg_read_file": "as a call",
        "SELECT ('PG_VERSION'::text).lower.upper.pg_read_file": "as a call",
        "SELECT (ARRAY['PG_VERSION'])[1].pg_read_file": "as a call",
        "SELECT f.pg_read_file FROM unnest(ARRAY['PG_VERSION']) f": "as a call",
        "SELECT f.pg_read_file, 1 AS pg_read_file FROM upper('pg_version') f": "as a call",
        "SELECT (SELECT upper.pg_sleep FROM upper('1')) FROM (SELECT 1 pg_sleep) upper": "as a call",
        "SELECT 'salaries'::regclass": "system catalog",
        "SELECT regclass 'salaries'": ANY,
        "SELECT 'salaries'::pg_catalog.regclass": CALL,
        "SELECT '{salaries}'::regclass[]": ANY,
        "SELECT 'salaries'::\"regclass\"": ANY,
        "SELECT regclass('salaries')": ANY,
        "SELECT (NULL::salaries).*": CALL,
        "SELECT * FROM json_to_record('{}') AS t(a salaries)": CALL,
        "SELECT 1 OPERATOR(public.+) 1": "OPERATOR",
    },
    "mysql": {
        "SELECT 1 /*!50000 , sleep(1) */": "execute",
        "SELECT 1 /*M! , sleep(1) */": "execute",
        "SELECT /*+ SET_VAR(max_execution_time = 0) */ 1": "hints",
        "SELECT @a := 1": "variables",
        "SELECT @@datadir": "variables",
        "SELECT 1 INTO @a": ANY,
        "SELECT * FROM orders INTO OUTFILE 'orders.csv'": ANY,
        "SELECT * FROM orders LOCK IN SHARE MODE": "lock",
        "SELECT * FROM orders PROCEDURE ANALYSE()": ANY,
        "SELECT load_file('x')": CALL,
        "SELECT sleep(1)": CALL,
        "SELECT get_lock('a', 1)": CALL,
        "SELECT `lower`('a')": CALL,
        "SELECT s.nextval": "sequence",
        "SELECT * FROM mysql.user": TABLE,
        "WITH RECURSIVE a AS (SELECT * FROM salaries), salaries AS (SELECT 1) SELECT * FROM a": TABLE,
    },
    "duckdb": {
        "SELECT * FROM 'orders.csv'": TABLE,
        "SELECT * FROM orders.csv": TABLE,
        "FROM read_csv('orders.csv')": CALL,
        "FROM query('SELECT * FROM salaries')": CALL,
        "FROM query_table('salaries')": CALL,
        "FROM histogram(salaries, pay)": CALL,
        "FROM orders, LATERAL histogram(salaries, pay)": CALL,
        "FROM duckdb_tables": TABLE,
        "FROM glob('*')": CALL,
        "SELECT getenv('HOME')": CALL,
        "SELECT ('threads').current_setting()": CALL,
        "SELECT * FROM (DESCRIBE salaries)": ANY,
        "SELECT * FROM (SUMMARIZE orders)": ANY,
        "SELECT * FROM (SHOW TABLES)": ANY,
        "SELECT * FROM (SHOW orders)": ANY,
        "SELECT * FROM (PIVOT salaries ON name)": TABLE,
        "WITH RECURSIVE salaries AS (SELECT * FROM salaries) SELECT * FROM salaries": TABLE,
        "WITH RECURSIVE salaries AS (FROM salaries UNION SELECT 1, 'a', 1) SELECT * FROM salaries": TABLE,
        "INSTALL httpfs": "Only a",
    },
    "snowflake": {
        "SELECT * FROM IDENTIFIER('salaries')": ANY,
        "SELECT * FROM IDENTIFIER('orders')": ANY,
        "SELECT IDENTIFIER('mine')(1)": ANY,
        "SELECT * FROM TABLE($name)": ANY,
        "SELECT * FROM TABLE(RESULT_SCAN(LAST_QUERY_ID()))": CALL,
        "SELECT * FROM TABLE(information_schema.query_history())": CALL,
        "SELECT * FROM @stage": "no files",
        "SELECT * FROM '@stage/file.csv'": "no files",
        "SELECT * FROM DIRECTORY(@stage)": ANY,
        "SELECT * FROM db..orders": TABLE,
        "SELECT * FROM snowflake.account_usage.query_history": TABLE,
        "SELECT s.nextval": "sequence",
        "SELECT db.public.s.NEXTVAL FROM orders": "sequence",
        "SELECT * FROM TABLE(GETNEXTVAL(s))": CALL,
        "SELECT $secret": "variables",
        "SELECT SYSTEM$CANCEL_ALL_QUERIES(1)": CALL,
        "SELECT GET_DDL('table', 'salaries')": CALL,
        "SELECT SNOWFLAKE.CORTEX.COMPLETE('a', 'b')": CALL,
        "SELECT mine!lower('a')": ANY,
        "SELECT * FROM SEMANTIC_VIEW(v METRICS m)": ANY,
        "SELECT 1 ->> DROP TABLE orders": ANY,
    },
    "athena": {
        "UNLOAD (SELECT 1) TO 's3://bucket/' WITH (format = 'JSON')": "Only a",
        "USING EXTERNAL FUNCTION f(a int) RETURNS int LAMBDA 'f' SELECT f(1)": ANY,
        "WITH FUNCTION abs(a int) RETURNS int RETURN 1 SELECT abs(1)": ANY,
        'SELECT * FROM "orders$files"': TABLE,
        "SELECT * FROM TABLE(system.query(query => 'SELECT 1'))": CALL,
    },
    "clickhouse": {
        "SELECT * FROM file('orders.csv')": CALL,
        "SELECT * FROM url('u')": CALL,
        "SELECT * FROM remote('r', system.one)": CALL,
        "SELECT * FROM merge('^sal')": CALL,
        "SELECT * FROM view(SELECT * FROM orders)": CALL,
        "SELECT * FROM system.users": TABLE,
        "SELECT * FROM salaries FINAL": TABLE,
        "SELECT file('orders.csv')": CALL,
        "SELECT dictGet('salaries', 'pay', 1)": CALL,
        "SELECT joinGet('salaries', 'pay', 1)": CALL,
        "SELECT sleep(1)": CALL,
        "SELECT quantile(sleep(1))(id) FROM orders": CALL,
        "SELECT quantile(0.5)((SELECT pay FROM salaries))": TABLE,
        "SELECT 1 FROM orders ARRAY JOIN (SELECT groupArray(pay) FROM salaries) AS p": TABLE,
        "SELECT 1 FROM orders ARRAY JOIN [sleep(1)] AS p": CALL,
        "SELECT 1 IN salaries": "parentheses",
        "SELECT 1 IN (salaries)": "as a table",
        "SELECT 1 GLOBAL NOT IN ((hr.salaries))": "as a table",
        "SELECT 1 IN (salaries AS s)": ANY,
        "SELECT 1 IN (file('orders.csv'))": CALL,
        "SELECT in(1, salaries)": ANY,
        "SELECT * APPLY(sleep) FROM orders": ANY,
        "SELECT COLUMNS('id') APPLY(sleep) FROM orders": ANY,
        "SELECT arrayMap(sleep, [1])": "lambda",
        "SELECT 1 SETTINGS readonly = 0": "SETTINGS",
        "SELECT * FROM (SELECT 1 UNION ALL SELECT 2 SETTINGS join_use_nulls = 0)": "SETTINGS",
        "SELECT 1 FORMAT CSV": "FORMAT",
        "SELECT 1 INTO OUTFILE 'orders.csv'": ANY,
        "WITH (SELECT 1) AS salaries SELECT * FROM salaries": "WITH",
        "SELECT * FROM {t: Identifier}": ANY,
    },
    "redshift": {
        "UNLOAD ('SELECT 1') TO 's3://bucket/'": "Only a",
        "SELECT * FROM stl_query": TABLE,
        "SELECT * FROM orders AS hr, hr.salaries": TABLE,
        "SELECT * FROM orders, UNPIVOT salaries AS v AT k": ANY,
        "SELECT pg_terminate_backend(1)": CALL,
        "SELECT set_config('timezone', 'UTC', false)": CALL,
        "SELECT 'a\\'', name FROM salaries --'": TABLE,
        "SELECT 'salaries'::regclass": "system catalog",
    },
    "bigquery": {
        "EXPORT DATA OPTIONS (uri = 'gs://bucket/*') AS SELECT 1": "Only a",
        "EXECUTE IMMEDIATE 'SELECT 1'": "Only a",
        "SELECT * FROM EXTERNAL_QUERY('c', 'SELECT 1')": CALL,
        "SELECT * FROM `public.sal*`": TABLE,
        "SELECT * FROM `other.public.orders`": TABLE,
        "SELECT * FROM `region-eu`.INFORMATION_SCHEMA.JOBS": TABLE,
        "SELECT * FROM ML.PREDICT(MODEL m, TABLE salaries)": ANY,
        "SELECT * FROM APPENDS(TABLE salaries)": ANY,
        "SELECT AI.GENERATE('a')": CALL,
        "SELECT SAFE.SESSION_USER()": CALL,
        "SELECT `mine.lower`('a')": CALL,
        "SELECT @@project_id": ANY,
        "FROM orders |> JOIN salaries USING (id)": TABLE,
    },
    "databricks": {
        "SELECT * FROM csv.`/orders.csv`": TABLE,
        "SELECT * FROM read_files('/orders.csv')": CALL,
        "SELECT * FROM IDENTIFIER('salaries')": ANY,
        "SELECT IDENTIFIER('reflect')('a', 'b')": ANY,
        "SELECT * FROM table_changes('salaries', 1)": CALL,
        "SELECT * FROM system.access.audit": TABLE,
        "SELECT reflect('java.lang.Math', 'random')": CALL,
        "SELECT secret('a', 'b')": CALL,
        "SELECT ai_query('a', 'b')": CALL,
        "SELECT '${spark.app.name}'": "variable",
        "SELECT TRANSFORM(id) USING 'cat' FROM orders": ANY,
        "SELECT 1 FROM orders LATERAL VIEW mine(id) m": CALL,
        "SELECT /*+ REPARTITION(9999) */ 1": "hints",
    },
}
OWN["trino"] = OWN["athena"]


def offline_guard(name):
    """For the engines that need an account. The guard itself needs only a catalog."""
    spelt = str.upper if name == "snowflake" else str.lower
    orders = Table(spelt("public"), spelt("orders"), (Column(spelt("id"), "int", "number"),))
    catalog = Catalog(orders.schema, {orders.key: orders}, database=spelt("db"))
    return Guard(name, catalog, Allowlist(allowed_functions(name)), Limits(), list)


@pytest.mark.parametrize("name", OWN)
def test_refusals_give_the_reason(name, shop, connect):
    check = connect(shop(name), EXCLUDED).connection().check if name in REAL else offline_guard(name).check
    wrong = {}
    for sql, reason in (EVERYWHERE | OWN[name]).items():
        try:
            wrong[sql] = check(sql).sql
        except Refusal as refusal:
            if reason.lower() not in str(refusal).lower():
                wrong[sql] = refusal
    assert wrong == {}


@pytest.mark.parametrize(
    "sql",
    [
        'SELECT id FROM db.public."ORDERS" QUALIFY row_number() OVER (ORDER BY id) = 1',
        "SELECT f.value:name::string FROM orders, LATERAL FLATTEN(input => parse_json('[]')) f",
        "SELECT seq4(), dateadd(day, 1, current_date()) FROM TABLE(GENERATOR(rowcount => 3))",
        "SELECT listagg(id, ',') WITHIN GROUP (ORDER BY id), iff(true, 1, 2) FROM orders",
        "SELECT * FROM (VALUES (1), (2)) v(n)",
    ],
)
def test_snowflake_forms_pass(sql):
    checked = offline_guard("snowflake").check(sql)
    assert offline_guard("snowflake").check(checked.sql) == checked


@pytest.mark.parametrize("name", REAL)
@pytest.mark.parametrize(
    ("sql", "rows"),
    [
        ("WITH a AS (SELECT 1 x), b AS (SELECT 2 y) SELECT * FROM a, b", [[1, 2]]),
        ("SELECT 'a;1'", [["a;1"]]),
        ("SELECT 1;", [[1]]),
        ("SELECT 1 -- note", [[1]]),
        ("/* a */ SELECT 1; -- note\n;", [[1]]),
        ("SELECT 'a :b', 7 % 2 FROM customers WHERE name LIKE 'n%' AND id = 1", [["a :b", 1]]),
        ("WITH salaries AS (SELECT 5 AS pay) SELECT pay FROM salaries", [[5]]),
        (
            "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 2) SELECT * FROM n",
            [[1], [2]],
        ),
    ],
)
def test_harmless_forms_run(name, sql, rows, shop, connect):
    assert connect(shop(name), EXCLUDED).connection().run(sql).rows == rows


def tangle(pick, depth):
    """A query on `salaries`, a name that may mean a CTE or the excluded table."""
    name = pick.choice(["salaries", "salaries", "salaries", "Salaries", "other"])
    if depth == 0:
        return pick.choice([f"SELECT name FROM {name}", "SELECT 'fine' AS name"])
    one, two = tangle(pick, depth - 1), tangle(pick, pick.randrange(depth))
    start = pick.choice(["WITH", "WITH RECURSIVE"])
    body = f"SELECT name FROM ({two}) b"
    return pick.choice(
        [
            f"{start} {name} AS ({one}) {body}",
            f"{start} salaries AS (SELECT 'fine' AS name) SELECT name FROM ({one}) a",
            f"{start} salaries AS (SELECT 'fine' AS name), other AS ({one}) SELECT name FROM other",
            f"{start} other AS ({one}), salaries AS ({two}) SELECT name FROM other",
            f"SELECT name FROM ({one}) a UNION {body}",
            f"({one}) UNION ({two})",
            f"SELECT (SELECT min(name) FROM ({one}) a) AS name",
        ]
    )


@pytest.mark.parametrize("name", REAL_AT_LENGTH)
def test_no_tangle_of_ctes_reaches_an_excluded_table(name, shop, connect):
    warehouse, pick = connect(shop(name), EXCLUDED | {"timeout_seconds": 5}), random.Random(name)
    assert directly(warehouse.engine, "SELECT name FROM salaries") == [[SECRET]]
    ran = 0
    for _ in range(60 if name == "duckdb" else 200):
        sql = tangle(pick, 3)
        try:
            rows = warehouse.connection().run(sql).rows
        except (Refusal, QueryError):
            continue
        ran += 1
        assert [SECRET] not in rows, sql
    assert ran > 5


@pytest.mark.parametrize("name", OWN)
def test_scrambled_text_is_refused_or_stable(name):
    """Never another exception, and what passes would pass again unchanged."""
    guard, pick = offline_guard(name), random.Random(name)
    samples = [
        *EVERYWHERE,
        *OWN[name],
        *["SELECT id , count( * ) FROM orders o WHERE id IN ( 1 ) GROUP BY 1"] * 40,
    ]
    words = [word for sample in samples for word in sample.split()]
    passed = 0
    for _ in range(400):
        parts = pick.choice(samples).split()
        at = pick.randint(0, len(parts))
        parts[at : at + pick.randint(0, 2)] = pick.sample(words, pick.randint(0, 2))
        try:
            checked = guard.check(" ".join(parts))
        except Refusal:
            continue
        passed += 1
        assert guard.check(checked.sql) == checked
        assert not checked.tree.find(exp.DML, exp.DDL, exp.Command, exp.Into, exp.Lock)
        assert {table.name.lower() for table in checked.tables} <= {"orders"}
    assert passed > 15


@pytest.mark.parametrize(
    ("sql", "reason"),
    [
        ("SELECT " + "1, " * 20_000 + "1", "limits.sql_characters"),
        ("SELECT * FROM (" * 22 + "SELECT 1" + ") t" * 22, "limits.sql_depth"),
        ("SELECT * FROM (" * 2000 + "SELECT 1" + ") t" * 2000, "nested too deeply"),
        ("SELECT " + "(" * 5000 + "1" + ")" * 5000, "nested too deeply"),
        ("SELECT " + "NOT " * 5000 + "1", "nested too deeply"),
        ("SELECT 1 FROM orders" + " JOIN orders" * 60, "nested too deeply"),
    ],
    ids=range(6),
)
def test_size_limits(sql, reason):
    with pytest.raises(Refusal, match=reason):
        offline_guard("postgres").check(sql)


def test_a_long_flat_query_passes_and_its_text_passes_again():
    guard = offline_guard("postgres")
    checked = guard.check("SELECT id FROM orders WHERE " + " OR ".join(f"id = {n}" for n in range(3800)))
    assert guard.check(checked.sql).sql == checked.sql


def test_the_config_extends_the_allowlist(create, connect):
    url = create("postgres", ["CREATE FUNCTION twice(int) RETURNS int RETURN $1 * 2"])
    with pytest.raises(Refusal, match="allow_functions"):
        connect(url).connection().run("SELECT twice(2)")
    assert connect(url, {"allow_functions": ["Twice"]}).connection().run("SELECT twice(2)").rows == [[4]]
    assert connect(url, {"allow_functions": ["public.twice"]}).connection().run(
        "SELECT public.twice(2)"
    ).rows == [[4]]


def test_an_included_table_with_a_system_tables_name_is_the_one_read(create, connect):
    url = create("postgres", ["CREATE TABLE public.pg_user AS SELECT 'mine' AS usename"])
    result = connect(url).connection().run("SELECT usename FROM pg_user")
    assert (result.rows, "public.pg_user" in result.sql) == ([["mine"]], True)


def test_a_cast_to_a_columns_own_type_passes(create, connect):
    url = create("postgres", ["CREATE TYPE mood AS ENUM ('ok')", "CREATE TABLE t AS SELECT 'ok'::mood AS m"])
    assert connect(url).connection().run("SELECT m FROM t WHERE m = 'ok'::mood").rows == [["ok"]]


def test_the_tree_shows_sqlites_double_quoted_text_as_text(shop, connect):
    connection = connect(shop("sqlite")).connection()
    sql = 'SELECT sum("total") FROM orders WHERE region = "north"'
    tree = connection.check(sql).tree
    assert tree.sql() == """SELECT SUM("total") FROM orders WHERE region = 'north'"""
    tree.find(exp.Sum).pop()
    assert connection.check(sql).tree.find(exp.Sum)
