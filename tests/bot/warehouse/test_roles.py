"""A role gets what it would get from a database that holds nothing else."""

import random

import pytest

from bot.errors import QueryError, Refusal
from config.errors import SettingsError
from testkit.outages import database_away
from testkit.postgres import execute
from tests.bot.warehouse.shop import JOINS, NORTH, REAL, REAL_AT_LENGTH, SECRET, directly, statements

COLUMNS = {
    "customers": ["id", "name", "city"],
    "orders": ["id", "customer_id", "region", "note", "total"],
    "items": ["order_id", "line", "product", "quantity"],
    "refunds": ["id", "order_id", "line", "amount"],
}
NUMBERS = {"id", "customer_id", "total", "order_id", "line", "quantity", "amount"}


@pytest.fixture
def as_role(connect):
    def connection(url, role=NORTH, joins=JOINS, **config):
        return connect(url, joins=joins, access={"roles": {"North": role}}, **config).connection("north")

    return connection


def query(pick, depth=2):
    """A query with the two number columns `a` and `b`."""

    def source(alias):
        if depth and pick.random() < 0.35:
            return f"({query(pick, depth - 1)}) {alias}", ["a", "b"]
        table = pick.choice(list(COLUMNS))
        text = pick.choice([table, table, f"(SELECT * FROM {table})"])
        return f"{text} {alias}", [name for name in COLUMNS[table] if name in NUMBERS]

    (left, these), (right, those) = source("x"), source("y")
    x, y = (lambda: f"x.{pick.choice(these)}"), (lambda: f"y.{pick.choice(those)}")
    kind = pick.choice(["JOIN", "LEFT JOIN", "RIGHT JOIN"])
    inner = query(pick, depth - 1) if depth else "SELECT id AS a, total AS b FROM orders"
    name = pick.choice(["orders", "items", "mine"])
    return pick.choice(
        [
            f"SELECT {x()} AS a, {y()} AS b FROM {left} {kind} {right} ON {x()} = {y()}",
            f"SELECT {x()} AS a, {y()} AS b FROM ({left} {kind} {right} ON {x()} = {y()})",
            f"SELECT {x()} AS a, count(*) AS b FROM {left} GROUP BY 1",
            f"SELECT {x()} AS a, (SELECT count(*) FROM {right} WHERE {y()} = {x()}) AS b FROM {left}",
            f"SELECT {x()} AS a, 0 AS b FROM {left}"
            f" WHERE NOT EXISTS (SELECT 1 FROM {right} WHERE {y()} = {x()})",
            f"SELECT {x()} AS a, rank() OVER (ORDER BY {x()}) AS b FROM {left}"
            f" WHERE {x()} IN (SELECT {y()} FROM {right})",
            f"SELECT {x()} AS a, 1 AS b FROM {left} UNION SELECT 2, {y()} FROM {right}",
            f"SELECT * FROM (WITH mine AS ({inner}) SELECT a, b FROM mine) w",
            # A CTE that takes the name of the filtered table must not stand in for it in the filter.
            f"SELECT * FROM (WITH {name} AS (SELECT 1 AS id, 'north' AS region, 3 AS order_id, 1 AS line)"
            " SELECT id AS a, amount AS b FROM refunds) w",
        ]
    )


def unordered(rows):
    return sorted(rows, key=repr)


@pytest.mark.parametrize("name", REAL_AT_LENGTH)
def test_random_queries_give_the_rows_of_a_copy_that_holds_nothing_else(name, shop, create, connect, as_role):
    connection, pick = as_role(shop(name), settings={"max_rows": 100_000}), random.Random(name)
    whole, copy = connect(shop(name)).engine, connect(create(name, statements(name, north=True))).engine
    mattered = 0
    for _ in range(30 if name == "duckdb" else 120):
        sql = query(pick)
        expected = unordered(directly(copy, sql))
        assert unordered(connection.run(sql).rows) == expected, sql
        mattered += unordered(directly(whole, sql)) != expected
    assert mattered > 15


WHOLE_ROWS = {
    "sqlite": ["SELECT main.orders.id FROM main.orders", "SELECT * FROM orders NOT INDEXED"],
    "postgres": [
        "SELECT c FROM customers c",
        "SELECT to_jsonb(customers), customers::text, customers.to_json FROM customers",
        "SELECT (c).* FROM customers c",
        "SELECT z FROM customers c(x, y, z)",
        "SELECT public.orders.id FROM ONLY public.orders",
        "SELECT * FROM orders TABLESAMPLE SYSTEM (100)",
        "SELECT c.name, o.* FROM customers c, LATERAL (SELECT * FROM orders WHERE customer_id = c.id) o",
        "SELECT c.name, city, count(*) FROM customers c JOIN orders o ON o.customer_id = c.id GROUP BY c.id",
        "SELECT c.*, count(*) FROM customers c GROUP BY id",
        "SELECT id, name FROM customers GROUP BY 1",
    ],
    "mysql": ["SELECT * FROM orders USE INDEX (PRIMARY)"],
    "duckdb": [
        "SELECT c FROM customers c",
        "SELECT COLUMNS('.*') FROM customers",
        "SELECT #3 FROM customers",
        "SELECT z FROM customers c(x, y, z)",
        "FROM items",
        "SELECT * FROM customers UNPIVOT (v FOR k IN (name, city))",
    ],
}


@pytest.mark.parametrize("name", REAL)
def test_stars_whole_rows_and_alias_lists_hold_only_what_is_visible(name, shop, create, connect, as_role):
    connection, copy = as_role(shop(name)), connect(create(name, statements(name, north=True))).engine
    common = [
        *(f"SELECT * FROM {table}" for table in COLUMNS),
        "SELECT c.*, o.* FROM customers c JOIN orders o USING (id)",
        "SELECT * FROM orders NATURAL JOIN refunds",
        "SELECT name AS email FROM customers ORDER BY email",
        "WITH t(a, b, c) AS (SELECT * FROM customers) SELECT c FROM t",
    ]
    for sql in common + WHOLE_ROWS[name]:
        assert unordered(connection.run(sql).rows) == unordered(directly(copy, sql)), sql


@pytest.mark.parametrize("name", ["snowflake", "athena"])
def test_the_rules_hold_on_the_stand_ins(name, shop, as_role):
    sql = "SELECT * FROM refunds r JOIN items i ON i.order_id = r.order_id AND i.line = r.line ORDER BY r.id"
    assert as_role(shop(name)).run(sql).rows == as_role(shop("sqlite")).run(sql).rows != []


@pytest.mark.parametrize("name", REAL)
def test_denied_names_are_refused(name, shop, as_role):
    connection = as_role(shop(name))
    for sql in [
        "SELECT email FROM customers",
        "SELECT c.EMAIL FROM customers c",
        "SELECT email AS email FROM customers",
        "SELECT id FROM customers WHERE email LIKE 's%'",
        "SELECT id FROM customers ORDER BY email",
        "SELECT sum(cost) FROM items",
        "SELECT (SELECT max(email) FROM customers) FROM (SELECT 'x' AS email) o",
        "SELECT (SELECT c.email) FROM customers c",
        "SELECT * FROM customers JOIN (SELECT 'x' AS email) o USING (email)",
        "SELECT * FROM customers NATURAL JOIN (SELECT 's3cret1' AS email) o",
    ]:
        with pytest.raises(Refusal, match="our role may not use"):
            connection.run(sql)
    for table in ("salaries", "all_orders", "salarie"):
        with pytest.raises(Refusal) as refusal:
            connection.run(f"SELECT * FROM {table}")
        assert "salaries" not in str(refusal.value).replace(f"`{table}` is not among", "")


@pytest.mark.parametrize("name", REAL)
def test_errors_tell_nothing_of_what_is_hidden(name, shop, as_role):
    connection = as_role(shop(name))
    for sql in ("SELECT emial FROM customers", "SELECT id FROM (SELECT * FROM customers) c WHERE emai = ''"):
        with pytest.raises(QueryError) as error:
            connection.run(sql)
        assert "email" not in str(error.value)
        if name == "postgres":  # It does suggest the column to one who may see it.
            with pytest.raises(QueryError, match="email"):
                as_role(shop(name), {}).run(sql)
    # Each fails on text that is no number, and only hidden rows hold such text.
    failing = {
        "sqlite": "json({}) IS NOT NULL",
        "mysql": "exp(IF({} LIKE 's3%', 1000, 1)) > 0",
    }.get(name, "CAST({} AS int) > 0")
    for table, column in (("orders", "note"), ("items", "product")):
        sql = f"SELECT count(*) FROM {table} WHERE {failing.format(column)}"
        assert connection.run(sql).rows == connection.run(f"SELECT count(*) FROM {table}").rows
        with pytest.raises(QueryError):
            as_role(shop(name), {}).run(sql)


def test_sqlites_row_id_and_double_quotes_are_no_way_round(shop, as_role):
    connection = as_role(shop("sqlite"), NORTH | {"rows": {"orders": 'region = "north"'}})
    for sql in ("SELECT rowid FROM orders", 'SELECT "email" FROM customers'):
        with pytest.raises(Refusal, match="role may not"):
            connection.run(sql)
    south = "SELECT (SELECT count(*) FROM orders WHERE region = 'south') FROM (SELECT 'south' AS north)"
    assert connection.run(south).rows == [[0]]


def test_the_catalog_holds_only_what_is_visible(shop, as_role):
    connection = as_role(shop("sqlite"), NORTH | {"deny": [*NORTH["deny"], "customers.id"]})
    tables = connection.catalog.tables
    assert {t.name: [c.name for c in t.columns] for t in tables.values()} == COLUMNS | {
        "customers": ["name", "city"]
    }
    assert tables["main.customers"].keys == ()
    assert {join.one for join in connection.catalog.joins} == {"main.orders", "main.items"}
    assert connection.catalog is connection.catalog


def test_the_result_has_the_query_as_asked_and_says_when_it_is_limited(shop, as_role):
    connection = as_role(shop("sqlite"))
    result = connection.run("SELECT count(*) FROM refunds")
    assert (result.sql, result.limited) == ("SELECT\n  COUNT(*)\nFROM refunds", True)
    assert not connection.run("SELECT count(*) FROM customers").limited


@pytest.mark.parametrize("denied", ["orders", "orders.region", "*.order_i?"])
def test_a_filter_carries_through_what_is_itself_denied(denied, shop, as_role):
    sql = "SELECT product FROM items"
    rows = as_role(shop("sqlite"), NORTH | {"deny": [denied]}).run(sql).rows
    assert rows == as_role(shop("sqlite")).run(sql).rows
    assert SECRET not in str(rows)


def test_a_filter_may_read_another_table_which_no_cte_can_replace(shop, as_role):
    role = {"rows": {"orders": "customer_id IN (SELECT id FROM customers WHERE name = 'name1')"}}
    sql = "WITH customers AS (SELECT 2 AS id, 'name1' AS name) SELECT DISTINCT customer_id FROM orders"
    rows = as_role(shop("sqlite"), role).run(sql).rows
    assert rows
    assert {row[0] for row in rows} <= {1, 6}


def test_joins_in_a_circle_and_two_joins_to_one_table(create, as_role):
    url = create(
        "sqlite",
        [
            "CREATE TABLE teams (id int PRIMARY KEY, open int, head int REFERENCES people)",
            "CREATE TABLE people (id int PRIMARY KEY, team int REFERENCES teams, boss int REFERENCES people)",
            "CREATE TABLE mails (sender int REFERENCES people, reader int REFERENCES people)",
            "INSERT INTO teams VALUES (1, 1, 2), (2, 0, 2)",
            "INSERT INTO people VALUES (1, 1, 2), (2, 2, NULL)",
            "INSERT INTO mails VALUES (1, 1), (1, 2), (2, 1), (1, NULL)",
        ],
    )
    connection = as_role(url, {"rows": {"teams": "open = 1"}}, joins=[])
    assert connection.run("SELECT id FROM people").rows == [[1]]
    assert connection.run("SELECT * FROM mails").rows == [[1, 1]]


def test_views_and_functions_need_to_be_listed(create, as_role):
    url = create("postgres", [*statements("postgres"), "CREATE FUNCTION one() RETURNS int RETURN 1"])
    settings = {"functions": ["one"]}
    for sql in ("SELECT count(*) FROM all_orders", "SELECT one()"):
        with pytest.raises(Refusal):
            as_role(url, settings=settings).run(sql)
        listed = as_role(url, NORTH | {"allow": ["ALL_orders", "one"]}, settings=settings)
        assert listed.run(sql).rows == as_role(url, {}, settings=settings).run(sql).rows


def test_a_cached_probe_stays_with_its_role(shop, connect):
    warehouse = connect(shop("sqlite"), access={"roles": {"north": NORTH, "all": {}}})
    sql = "SELECT count(*) FROM orders"
    assert warehouse.connection("all").recall(sql).rows == [[15]]
    assert not warehouse.connection("north").remembers(sql)
    assert warehouse.connection("north").recall(sql).rows[0][0] < 15


def test_the_fingerprint_follows_the_rules(shop, as_role):
    roles = [NORTH, NORTH | {"deny": NORTH["deny"][::-1]}, NORTH | {"allow": ["all_orders"]}, {}]
    first, same, other, free = (as_role(shop("sqlite"), role) for role in roles)
    assert first.fingerprint == same.fingerprint != other.fingerprint
    assert (first.restricted, free.restricted, free.fingerprint) == (True, False, "")


def test_a_roles_own_account_applies_its_grants_as_well(create, as_role):
    url = create("postgres", statements("postgres"))
    user = "reader_" + url.rpartition("/")[2]
    execute(
        url,
        f"CREATE USER {user}; GRANT SELECT ON orders, items TO {user};"
        f"GRANT SELECT (id) ON customers TO {user}",
    )
    own = {"url": url.replace("//postgres@", f"//{user}@")}
    connection = as_role(url, own, tables={"salaries": {"description": "Pay."}})
    assert [column.name for column in connection.catalog.tables["public.customers"].columns] == ["id"]
    assert connection.fingerprint
    with pytest.raises(Refusal):
        connection.run("SELECT * FROM salaries")
    with pytest.raises(QueryError, match="permission denied"):
        connection.run("SELECT email FROM customers")
    assert SECRET not in str(as_role(url, NORTH | own).run("SELECT * FROM items").rows)


@pytest.mark.parametrize(
    ("role", "message"),
    [
        ({"deny": ["salary"]}, "North.deny: `salary` matches no .* `salaries`"),
        ({"deny": ["customers.mail"]}, "Did you mean `customers.email`"),
        ({"deny": ["salaries"], "allow": ["all_order"]}, "Did you mean `all_orders`"),
        ({"rows": {"order": "1 = 1"}}, "Did you mean `orders`"),
        ({"rows": {"orders": "regoin = 'north'"}}, "Did you mean `region`"),
        ({"rows": {"orders": "customers.city = 'Oslo'"}}, "no column `customers.city`"),
        ({"rows": {"orders": "region = "}}, "one SQL condition"),
        ({"rows": {"orders": "1 = 1; DROP TABLE orders"}}, "one SQL condition"),
        ({"rows": {"orders": "id IN (SELECT nope FROM customers)"}}, "rejects it"),
        ({"url": "sqlite:///absent.db"}, "North.url"),
    ],
)
def test_a_wrong_rule_stops_the_start(role, message, shop, as_role):
    with pytest.raises(SettingsError, match=message):
        as_role(shop("sqlite"), role)


def test_an_unknown_role_gets_no_connection(shop, connect):
    with pytest.raises(Refusal, match=r"no role `nort`.*`north`"):
        connect(shop("sqlite"), access={"roles": {"north": NORTH}}).connection("nort")


@pytest.mark.parametrize(("table", "column"), [("orders", "region"), ("orders", "id"), ("items", "cost")])
def test_a_role_sees_nothing_while_a_rule_or_a_join_does_not_fit(table, column, create, connect):
    url = create("postgres", statements("postgres"))
    warehouse = connect(url, joins=JOINS, access={"roles": {"north": NORTH}})
    execute(url, f"ALTER TABLE {table} RENAME {column} TO other")
    warehouse.refresh()
    with pytest.raises(Refusal, match="no longer fit"):
        warehouse.connection("north").run("SELECT * FROM items")
    execute(url, f"ALTER TABLE {table} RENAME other TO {column}")
    warehouse.refresh()
    assert warehouse.connection("north").run("SELECT * FROM items").limited


def test_a_role_finds_a_new_column(create, as_role):
    url = create("postgres", statements("postgres"))
    connection = as_role(url)
    execute(url, "ALTER TABLE orders ADD paid int DEFAULT 1")
    assert connection.run("SELECT DISTINCT paid FROM orders").rows == [[1]]


@pytest.mark.parametrize("name", REAL_AT_LENGTH)
def test_compiled_joins_give_the_same_rows_with_no_barrier(name, shop, as_role):
    connection, pick = as_role(shop(name)), random.Random(name)
    for _ in range(40):
        kinds = pick.choices(["JOIN", "LEFT JOIN", "LEFT JOIN", "RIGHT JOIN"], k=3)
        extra = pick.choices(["", "", " AND i.quantity > 2"], k=2)
        joins = [
            f"{kinds[0]} items i ON r.order_id = i.order_id AND i.line = r.line{extra[0]}",
            f"{kinds[1]} orders o ON o.id = i.order_id{extra[1]}",
            f"{kinds[2]} customers c ON c.id = o.customer_id",
        ]
        sql = f"SELECT r.id, r.amount, i.product FROM refunds r {' '.join(joins[: pick.randint(1, 3)])}"
        assert unordered(connection.run(sql, compiled=True).rows) == unordered(connection.run(sql).rows), sql


def test_compiled_sql_reads_the_filtered_table_once_and_has_no_limit(shop, connect, monkeypatch):
    warehouse = connect(shop("sqlite"), joins=JOINS, access={"roles": {"north": NORTH}})
    fetch, sent = warehouse.engine.fetch, []
    monkeypatch.setattr(warehouse.engine, "fetch", lambda sql, *rest: sent.append(sql) or fetch(sql, *rest))
    sql = "SELECT SUM(i.quantity) FROM items i LEFT JOIN orders o ON i.order_id = o.id"
    assert warehouse.connection("north").run(sql, compiled=True).limited
    assert (sent[0].count("main.orders"), "LIMIT" in sent[0]) == (1, False)


def test_an_error_of_compiled_sql_never_comes_from_a_hidden_row(shop, as_role):
    connection = as_role(shop("postgres"))
    sql = "SELECT count(*) FROM items WHERE CAST(product AS int) > 0"
    assert connection.run(sql, compiled=True).rows == connection.run("SELECT count(*) FROM items").rows
    with pytest.raises(QueryError) as error:
        connection.run("SELECT count(*) FROM items WHERE CAST(product AS date) IS NULL", compiled=True)
    assert SECRET not in str(error.value)


def test_the_health_of_a_roles_own_account(postgres, create, connect):
    main, own = create("postgres"), create("postgres")
    warehouse = connect(main, access={"roles": {"own": {"url": own}, "plain": {}}})
    with database_away(postgres, own):
        found = [(health.subject, health.state) for health in warehouse.health()]
    assert found == [("Warehouse", "ok"), ("Warehouse for own", "error")]
