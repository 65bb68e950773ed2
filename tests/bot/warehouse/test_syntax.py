"""What the guard writes means what the author wrote."""

# ruff: noqa: E501 (one query a line)

import random

import pytest

from bot.errors import QueryError, Refusal
from tests.bot.warehouse.shop import REAL, REAL_AT_LENGTH, directly

EVERYWHERE = [
    "7 / 2, 7 % 2, -7 / 2, 7 / 2.0, 1 - -1, 1e3, .5",
    "'a;1', 'a :b', 'it''s', '%s %(x)s', '-- no', '/* no */', 'two\n  lines', '?', 'é😀'",
    "name LIKE 'n%' FROM customers ORDER BY id",
    "city FROM customers ORDER BY city",
    "city FROM customers ORDER BY city DESC",
    "city IS NOT NULL = (id > 3), id NOT IN (1, 2) = (id > 3) FROM customers ORDER BY id",
    "id NOT BETWEEN 2 AND 4, NOT id BETWEEN 2 AND 4 FROM customers ORDER BY id",
    "CAST(7 AS decimal) / 2, CAST('1.55' AS decimal(5, 1)), CAST(12 AS char(5))",
    "substr('abcdef', 2, 2), trim('  a '), round(2.567, 1), coalesce(NULL, 1), nullif(1, 1), length('é')",
    "count(DISTINCT region), count(*), sum(CASE WHEN total > 3 THEN 1 END) FROM orders",
    "id, sum(total) OVER w, rank() OVER (ORDER BY total DESC) FROM orders WINDOW w AS (ORDER BY id) ORDER BY id",
    "sum(total) OVER (ORDER BY id ROWS BETWEEN 1 PRECEDING AND CURRENT ROW) FROM orders ORDER BY id",
    "id FROM orders ORDER BY id LIMIT 2 OFFSET 3",
    "1 UNION SELECT 2 UNION ALL SELECT 2 INTERSECT SELECT 2 ORDER BY 1",
    "count(*) FROM customers c, orders o JOIN items i ON i.order_id = o.id",
    "count(*) FROM (customers c JOIN orders o ON o.customer_id = c.id) LEFT JOIN items i ON i.order_id = o.id",
    "current_date IS NULL, current_timestamp IS NULL",
]
OWN = {
    "sqlite": [
        "CAST('12' AS numeric), CAST('2020-01-02' AS date), CAST('3' AS string), CAST(1 AS boolean)",
        "CAST('1.5' AS decimal(3, 0)), CAST('1.5' AS double precision), CAST('x' AS blob), x'41', 0x10",
        'id, "name" FROM customers WHERE city = "Oslo" OR city IN ("Rome", "x") ORDER BY 1',
        "[id], `name` FROM customers WHERE +id = '1'",
        "log(100), log(2, 8), max(1, 2), iif(1, 2, 3), instr('abc', 'c'), strftime('%Y', '2020-01-02')",
        "date('2020-01-31', '+1 month'), 1 || 2 * 3, 'a' GLOB 'a*', 'A' = 'a' COLLATE nocase, 1 IS NOT 2",
        """'{"a": {"b": [1]}}' -> 'a' ->> '$.b[0]', json_extract('{"a": "x"}', '$.a'), '[5]' ->> 0""",
        "group_concat(name, '; '), group_concat(DISTINCT city), total(id) FILTER (WHERE id > 2) FROM customers",
        "value FROM json_each('[1, 2]')",
        "city FROM customers ORDER BY city NULLS LAST LIMIT 1, 4",
        "count(*) FROM customers JOIN orders",
    ],
    "postgres": [
        "2 ^ 3 ^ 2, -2 ^ 2, |/ 16, 5 # 3, 'a' || 1 + 2, 1::float / 3, 1::real / 3, 1::float(10) / 3",
        "date_part('year', date '2020-01-02') / 7, extract(year FROM date '2020-01-02') / 7, log(100)",
        "interval '1.5' day, interval '1 day 2 hours', date '2020-01-31' + interval '1 month', '1 day'::interval",
        "to_char(timestamp '2020-01-02 03:04', 'FMMonth DD, IYYY-IW \"at\" HH12'), date_trunc('week', date '2020-01-02')",
        "timestamp with time zone '2020-01-02 03:04+02' AT TIME ZONE 'UTC', date '2020-01-02'::text",
        r"E'a\nb\\', 'a\nb\', $$it's$$, $x$a$$b$x$, U&'\0041', B'101', 'a' ~* 'A', 'a' !~ 'b', 'a' !~~ 'b'",
        """'{"a": {"b": [1]}}'::jsonb -> 'a' -> 'b' ->> 0, '{"1": 2}'::json ->> '1', '{"a": 1}'::jsonb ? 'a'""",
        """'{"a": {"b": 1}}'::jsonb #>> '{a,b}', '{"a": 1}'::jsonb @> '{}', '{"a.b": 1}'::json ->> 'a.b'""",
        "(ARRAY[1, 2, 3])[2], (ARRAY[1, 2, 3])[1:2], 1 = ANY (ARRAY[1]), ARRAY(SELECT 1), '{1}'::int[], ROW(1, 2)",
        "substring('abcdef' FROM 2 FOR 2), trim(BOTH 'x' FROM 'xax'), position('c' IN 'abc'), substring('abc' FOR 2)",
        "overlay('abc' PLACING 'x' FROM 2), trim(LEADING FROM ' a'), 'a' SIMILAR TO 'a|b', 'a' NOT SIMILAR TO 'b'",
        "string_agg(name, ',' ORDER BY id DESC), percentile_cont(0.5) WITHIN GROUP (ORDER BY id) FROM customers",
        "DISTINCT ON (city) city, id FROM customers ORDER BY city NULLS FIRST, id",
        "n FROM generate_series(1, 3) AS g(n), LATERAL (SELECT g.n + 1) x",
        "u.v, u.n FROM unnest(ARRAY['a', 'b']) WITH ORDINALITY u(v, n)",
        "e.key, e.value FROM jsonb_each('{\"a\": 1}') e",
        "region, count(*), grouping(region) FROM orders GROUP BY ROLLUP (region) ORDER BY 3, 1",
        "id FROM orders ORDER BY total, id FETCH FIRST 2 ROWS ONLY",
        "ROW(1, NULL) IS NOT NULL, 1 IS DISTINCT FROM NULL, make_interval(days => 2), pg_catalog.lower('A')",
        "c.name, to_jsonb(c) FROM (SELECT * FROM customers) c ORDER BY c.id",
        "(date '2020-01-01', date '2020-02-01') OVERLAPS (date '2020-01-15', date '2020-03-01')",
        "to_tsvector('a cat') @@ to_tsquery('cat'), 'b' COLLATE \"C\" < 'a', 'a' ILIKE ANY (ARRAY['A'])",
    ],
    "mysql": [
        "7 DIV 2, 7 MOD 2, 5 ^ 3, !1 + 1, 1 XOR 0, NULL <=> NULL, 'abc' REGEXP '^a', 'abc' NOT RLIKE 'x'",
        r"""'a\nb', 'a\\', "it's", 'a\'b', 'a_' LIKE 'a\_', 'ab' LIKE 'a\_', x'41', _utf8mb4'a', N'a'""",
        "date_format('2020-01-02 03:04:05', '%M %e %i %s %T'), date_add('2020-01-31', INTERVAL 1 MONTH)",
        "datediff('2020-02-01', '2020-01-01'), timestampdiff(DAY, '2020-01-01', '2020-02-01'), log(100)",
        "'2020-01-01' + INTERVAL 1 + 1 DAY, extract(YEAR_MONTH FROM '2020-01-02'), str_to_date('1 2 2020', '%d %m %Y')",
        "CAST('1' AS signed), CAST(-1 AS unsigned integer), CONVERT('1.5', decimal(3, 1)), CONVERT('a' USING utf8mb4)",
        "group_concat(DISTINCT name ORDER BY name DESC SEPARATOR ';'), if(1, 2, 3), BINARY 'a' = 'A' FROM customers",
        "region, count(*) FROM orders GROUP BY region WITH ROLLUP",
        "`id` FROM customers ORDER BY id LIMIT 1, 2",
        "1 FROM dual",
        "1--1, 2 # note\n",
        "left('abc', 1), char(65), substring('abc' FROM 2), trim(LEADING 'a' FROM 'aab'), position('b' IN 'ab')",
    ],
    "duckdb": [
        "7 // 2, 2 ** 3, 2 ^ 3 ^ 2, -2 ^ 2, 1::float / 3, TRY_CAST('x' AS int), 1.5::decimal, log(100)",
        "[1, 2, 3][2], {'a': 1}.a, list_transform([1], lambda x: x + 1), [x * 2 FOR x IN [1, 2]], MAP {'a': 1}",
        "date_diff('day', date '2020-01-01', date '2020-02-01'), date '2020-01-01' + INTERVAL 2 DAY",
        "strftime(date '2020-01-02', '%-d %B'), date_trunc('month', date '2020-01-02'), date '2020-01-01' + INTERVAL (1 + 1) DAY",
        """'{"a": [1]}'::json -> 'a' ->> 0, 'abc' SIMILAR TO 'a.*', 'abc' ~ 'b', 'abc' ^@ 'a', 1 IN [1]""",
        "* EXCLUDE (email) FROM customers QUALIFY row_number() OVER (PARTITION BY city ORDER BY id) = 1 ORDER BY ALL",
        "region, arg_max(id, id), quantile_cont(total, 0.5), string_agg(id, ',' ORDER BY id) FROM orders GROUP BY ALL ORDER BY 1",
        "* FROM range(3), unnest([1, 2]) ORDER BY ALL",
        "max(COLUMNS('id|total')) FROM orders",
        "* FROM (SELECT region, total FROM orders) PIVOT (sum(total) FOR region IN ('north', 'south'))",
    ],
}
OPERATORS = ["+", "-", "*", "/", "%", "=", "<>", "<", ">=", "AND", "OR", "&", "|", "<<", "||"]
ENDINGS = [
    "IS NULL",
    "IS NOT NULL",
    "IN (1, 2)",
    "NOT IN (0, 1)",
    "BETWEEN 0 AND 2",
    "NOT BETWEEN 1 AND 2",
    "IS NOT TRUE",
]


@pytest.mark.parametrize("name", REAL)
def test_known_traps_give_the_same_rows(name, shop, connect):
    warehouse = connect(shop(name))
    differing = []
    for sql in (f"SELECT {rest}" for rest in EVERYWHERE + OWN[name]):
        try:
            rows = warehouse.connection().run(sql).rows
        except (Refusal, QueryError) as error:
            rows = error
        if rows != directly(warehouse.engine, sql):
            differing.append((sql, rows))
    assert differing == []


def expression(pick, depth):
    """With few parentheses, so that precedence decides."""
    if depth == 0:
        return pick.choice(["0", "1", "2", "3", "7", "2.5", "NULL", "TRUE"])
    left, right = expression(pick, depth - 1), expression(pick, pick.randrange(depth))
    forms = [f"{pick.choice(['-', 'NOT', '+', '~'])} {left}", f"({left})", f"{left} {pick.choice(ENDINGS)}"]
    return pick.choice([*forms, *[f"{left} {pick.choice(OPERATORS)} {right}"] * 4])


@pytest.mark.parametrize("name", REAL_AT_LENGTH)
def test_random_expressions_give_the_same_value_or_are_refused(name, shop, connect):
    warehouse, pick = connect(shop(name)), random.Random(name)
    same, differing = 0, []
    for _ in range(100 if name == "duckdb" else 400):
        sql = f"SELECT {expression(pick, 3)}"
        try:
            expected = directly(warehouse.engine, sql)
            rows = warehouse.connection().run(sql).rows
        except (Refusal, QueryError):
            continue
        same += rows == expected
        differing += [sql] * (rows != expected)
    assert differing == []
    assert same > 20


@pytest.mark.parametrize("name", REAL)
def test_names_of_output_columns_are_kept(name, shop, connect):
    alias = "`Net Total`" if name == "mysql" else '"Net Total"'
    result = (
        connect(shop(name)).connection().run(f"select o.region, sum(total) {alias} from orders o group by 1")
    )
    assert result.columns == ["region", "Net Total"]
    long = "CASE WHEN total > 1000000 THEN 'a large order indeed' WHEN total > 1 THEN 'an ordinary one' END"
    assert "\n" not in connect(shop(name)).connection().run(f"SELECT {long} FROM orders").columns[0]


def test_comments_are_dropped_and_never_obeyed(shop, connect):
    sql = "SELECT CAST(1 AS text /* sqlglot.meta written=blob */), -2 /* sqlglot.meta sign=+ */ -- note"
    result = connect(shop("sqlite")).connection().run(sql)
    assert result.rows == [["1", -2]]
    assert "/*" not in result.sql


def test_a_change_to_one_tree_of_a_query_does_not_reach_what_runs(shop, connect):
    connection = connect(shop("sqlite")).connection()
    checked = connection.check("SELECT 41 AS answer")
    checked.verbatim().selects[0].this.set("this", "42")
    assert connection.run(checked.sql).rows == [[41]]
