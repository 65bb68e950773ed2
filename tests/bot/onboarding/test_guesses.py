from datetime import date

import pytest

from bot.onboarding import survey, tables
from bot.onboarding.checkup import check_bot
from bot.warehouse.connection import Connection
from config.environment import Environment
from config.errors import SettingsError
from testkit import gold
from testkit.fakes.snowflake import FakeSnowflake
from testkit.mariadb import MariaDB

SHOP = """
CREATE TABLE customers (id INT, name TEXT, country TEXT, email TEXT, birth_date DATE);
CREATE TABLE orders (order_id INT, customer_id INT, updated_at TEXT, ordered_at TEXT);
CREATE TABLE order_lines (order_id INT, quantity INT, unit_price REAL);
INSERT INTO customers VALUES (1, 'Ann', 'NL', 'a@x', '1990-01-01'), (2, 'Bo', 'NL', 'a@x', '1991-01-01'),
    (3, 'Cy', 'DE', 'c@x', '1992-01-01');
INSERT INTO orders VALUES (1, 1, '2021-01-01', '2020-01-05'), (2, 1, '2021-01-01', '2020-02-05'),
    (3, 3, '2021-01-01', '2020-02-06');
INSERT INTO order_lines VALUES (1, 2, 5), (1, 3, 5), (2, 10, 4), (3, 100, 2)
"""
SPIDER = """battle_death car_1 concert_singer course_teach cre_Doc_Template_Mgt dog_kennels flight_2 singer
    employee_hire_evaluation museum_visit network_1 orchestra pets_1 poker_player real_estate_properties
    student_transcripts_tracking tvshow voter_1 world_1"""
SQL_EVAL = "academic advising atis geography restaurants scholar yelp"


def answers_at_once(started):
    answer = started.ask(started.draft.question)
    assert (answer.status, answer.guessed, answer.model_calls) == ("answered", True, 0), answer.text
    assert answer.rows
    assert not started.left_out
    checked = check_bot(started.config, Environment(), date.today())
    return [health for health in checked if health.state == "error"]


@pytest.mark.parametrize("db", SPIDER.split())
@pytest.mark.slow
def test_spider_answers_at_once(start, db):
    assert answers_at_once(start(gold.spider_url(db), starter=True)) == []


@pytest.mark.parametrize("db", SQL_EVAL.split())
@pytest.mark.slow
def test_sql_eval_answers_at_once(start, postgres, db):
    started = start(gold.sql_eval_url(postgres, db), starter=True)
    assert started.config.joins
    assert answers_at_once(started) == []


def test_rows_are_not_counted_under_the_name_of_what_they_are_not(start, database):
    script = """
    CREATE TABLE visits (page TEXT, count INT); INSERT INTO visits VALUES ('a', 10), ('b', 20);
    CREATE TABLE tags (page TEXT, tag_name TEXT); INSERT INTO tags VALUES ('a', 'x'), ('b', 'x');
    CREATE TABLE teams (team_name TEXT); INSERT INTO teams VALUES ('x'), ('y')
    """
    metrics = start(database(script)).config.metrics
    counts = {name for name, metric in metrics.items() if metric.sql == "COUNT(*)"}
    assert counts == {"visit_rows", "tag_rows", "teams"}


def test_a_warehouse_with_no_keys(start, database):
    started = start(database(SHOP))
    config = started.config
    assert set(config.joins) == {
        "order_lines.order_id -> orders.order_id",
        "orders.customer_id -> customers.id",
    }
    assert all(entry.guess for entry in (*config.metrics.values(), *config.dimensions.values()))
    assert config.metrics["revenue"].sql == "SUM(order_lines.quantity * order_lines.unit_price)"
    assert config.metrics["average_unit_price"].sql == "AVG(order_lines.unit_price)"
    assert config.metrics["customers"].time is None
    assert set(config.dimensions) == {"customer", "country"}
    assert started.ask("quantity by country in February 2020").rows == [["DE", 100], ["NL", 10]]
    assert "Ann" not in started.file.read_text()


def test_deleting_the_marks_accepts_the_guesses(start, database):
    started = start(database(SHOP))
    assert started.ask("quantity by country").guessed
    started.file.write_text(started.file.read_text().replace("    guess: true\n", ""))
    started.config = started.file
    answer = started.ask("quantity by country")
    assert (answer.approach, answer.guessed) == ("metric", False)


@pytest.mark.parametrize(
    "spoiler",
    [
        "UPDATE orders SET customer_id = 9 WHERE order_id = 3",
        "DELETE FROM orders",
        # The repeat lies beyond any sample.
        """WITH RECURSIVE n(i) AS (SELECT 4 UNION ALL SELECT i + 1 FROM n WHERE i < 3000)
           INSERT INTO customers (id) SELECT i FROM n; INSERT INTO customers (id) VALUES (2999)""",
    ],
)
def test_the_data_must_agree_with_a_join(start, database, spoiler):
    assert not any("customers" in join for join in start(database(f"{SHOP}; {spoiler}")).config.joins)


def test_two_paths_give_two_dimensions(start, database):
    started = start(
        database("""
        CREATE TABLE cities (id INT, name TEXT);
        CREATE TABLE trips (start_city_id INT, end_city_id INT);
        INSERT INTO cities VALUES (1, 'Oslo'), (2, 'Rome');
        INSERT INTO trips VALUES (1, 2), (1, 2), (2, 2)""")
    )
    assert {name: dimension.via for name, dimension in started.config.dimensions.items()} == {
        "start_city": "trips.start_city_id",
        "end_city": "trips.end_city_id",
    }
    assert started.ask("trips by start city name").rows == [["Oslo", 2], ["Rome", 1]]
    assert started.ask("trips by end city").rows == [["Rome", 3]]


ODD = """
CREATE TABLE "Order Items" ("Größe" TEXT, "Amount (€)" INT, "select" TEXT, "Sold: on" DATE, "group_id" INT,
    "a""b" TEXT, "${HOME}" TEXT, "#" TEXT, "two
lines" TEXT);
CREATE TABLE "group" (id INT, "no" TEXT);
CREATE TABLE "2024" ("null" TEXT);
CREATE TABLE "a.b" (x INT);
CREATE TABLE "--" (x INT);
INSERT INTO "Order Items" VALUES ('S', 1, 'x', '2020-01-01', 1, 'p', 'p', 'p', 'p'),
    ('S', 2, 'x', '2020-01-02', 1, 'p', 'p', 'p', 'p'), ('L', 4, 'y', '2021-01-01', 2, 'q', 'q', 'q', 'q');
INSERT INTO "group" VALUES (1, 'a'), (2, 'a'), (3, 'b')
"""


@pytest.mark.parametrize("engine", ["sqlite", "postgres"])
def test_odd_names(start, database, request, engine):
    started = start(database(ODD) if engine == "sqlite" else request.getfixturevalue("postgres").create(ODD))
    assert started.ask("amount by größe in 2020").rows == [["S", 3]]
    assert len(started.config.joins) == 1
    assert "2024" in started.config.metrics
    assert "Definitions for 1 table" in started.left_out


def test_the_same_name_in_two_schemas(start, postgres):
    script = """CREATE SCHEMA sales; CREATE SCHEMA crm;
        CREATE TABLE sales.orders (amount int, customer_id int); CREATE TABLE crm.orders (amount int);
        CREATE TABLE crm.customers (id int, name text);
        INSERT INTO sales.orders VALUES (5, 1); INSERT INTO crm.customers VALUES (1, 'Ann')"""
    url = postgres.create(script)
    started = start(url)
    assert started.config.joins == ["sales.orders.customer_id -> crm.customers.id"]
    assert started.ask("amount by customer name").rows == [["Ann", 5]]
    assert list(start(url, include=["sales.*"]).config.tables) == ["sales.orders"]


@pytest.fixture
def statements(monkeypatch):
    seen, run = [], Connection.run
    monkeypatch.setattr(
        Connection, "run", lambda connection, sql, *a, **k: seen.append(sql) or run(connection, sql, *a, **k)
    )
    return seen


@pytest.mark.slow
def test_thousands_of_tables_take_bounded_work(start, database, statements):
    copies = (f"CREATE TABLE a_backup_{n} (id INT, amount INT, day DATE)" for n in range(2000))
    started = start(database(";".join([SHOP, *copies])))
    assert len(statements) < 2 * tables.MAX_TABLES
    assert len(started.config.tables) == tables.MAX_TABLES
    assert "order_lines" in started.config.metrics
    assert "1,963 tables" in started.left_out


def test_a_spent_budget_is_reported_and_proposes_no_unchecked_join(start, database, statements, monkeypatch):
    monkeypatch.setattr(survey, "MAX_QUERIES", 3)
    started = start(database(SHOP))
    assert len(statements) == 3
    assert not started.config.joins
    assert "could not be checked" in started.left_out


def test_an_empty_database_is_refused(start, database):
    with pytest.raises(SettingsError, match="no table that this account can read"):
        start(database("CREATE TABLE t (x); DROP TABLE t"))


@pytest.mark.parametrize("server", [MariaDB, FakeSnowflake])
@pytest.mark.slow
def test_other_engines(start, monkeypatch, server):
    with server() as running:
        url = running.create(SHOP.split(";"))
        monkeypatch.setenv("ASKBI_WAREHOUSE_URL", url)
        started = start(url, starter=True)
        assert len(started.config.joins) == 2
        assert answers_at_once(started) == []
