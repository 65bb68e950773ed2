from collections import Counter

import pytest

from config.environment import Environment
from testkit import classics
from testkit.fakes.model import FakeModel, error, prompt, say

LINES = """
CREATE TABLE orders (id INTEGER PRIMARY KEY, ordered_on DATE, channel TEXT);
CREATE TABLE order_lines (order_id INT REFERENCES orders, quantity INT, price REAL, {column} REAL);
INSERT INTO orders VALUES (1, '2020-01-05', 'kiosk'), (2, '2020-02-05', 'kiosk'), (3, '2020-02-06', 'web');
INSERT INTO order_lines VALUES (1, 2, 50, {discount}), (2, 1, 10, NULL)
"""
LOW_SHARES = {"conservatory": 0.4}  # Its questions use many words that its schema lacks.
KNOWN_WRONG = {
    "Number of dealers per sales rep",  # It has a further row, for those that have none.
    # The rows are right, but have the name in one column, and the reference has it in two.
    "List the temporary employees in Outfitting",
    "Which member has the most bookings?",  # It names one of two, and says that there is a tie.
}


@pytest.mark.slow
@pytest.mark.parametrize("name", classics.NAMES)
def test_an_unedited_draft_answers_most_plain_questions(name, tmp_path):
    scores = classics.scores(name, tmp_path)
    assert Counter(score.verdict for score in scores)["right"] >= LOW_SHARES.get(name, 0.5) * len(scores)
    others = {score.ask.ask for score in scores if score.verdict in ("wrong", "failed")}
    assert others <= KNOWN_WRONG


@pytest.mark.parametrize(
    ("column", "discount", "revenue"),
    [("discount", 0.25, 85), ("discount_pct", 20, 90), ("discount_amount", 5, 105), ("discount", 2.5, 107.5)],
)
def test_revenue_is_less_the_discount(start, database, column, discount, revenue):
    started = start(database(LINES.format(column=column, discount=discount)))
    assert started.ask("sales in 2020").rows == [[pytest.approx(revenue)]]


def test_a_discount_of_unknown_kind_gives_no_revenue(start, database):
    started = start(database(LINES.format(column="discount", discount=5)))
    assert "revenue" not in started.config.metrics
    assert "may be a percentage or an amount" in started.left_out


@pytest.mark.parametrize(
    ("column", "revenue"), [("amount_sold", 70), ("gross", None), ("tax_amount", 100), ("weight", 100)]
)
def test_a_list_price_stands_in_only_where_a_line_has_no_amount(start, database, column, revenue):
    script = f"""CREATE TABLE products (id INTEGER PRIMARY KEY, name TEXT, list_price INT);
        CREATE TABLE sales (product_id INT REFERENCES products, quantity INT, {column} INT);
        INSERT INTO products VALUES (1, 'Lamp', 50); INSERT INTO sales VALUES (1, 2, 70)"""
    started = start(database(script))
    if revenue:
        assert started.ask("revenue").rows == [[revenue]]
    else:
        assert "revenue" not in started.config.metrics and "it may be sales.gross" in started.left_out


@pytest.mark.parametrize(
    ("columns", "cells", "revenue"),
    [
        ("net_amount REAL", "70", 70),
        ("line_total REAL, discount REAL", "60, 0.25", 60),
        ("extended_price REAL, discount REAL", "100, 0.25", 75),
        ("line_total REAL, tax_amount REAL", "100, 15", 100),
    ],
)
def test_a_lines_own_amount_is_taken_after_its_discount(start, database, columns, cells, revenue):
    script = f"""CREATE TABLE sales (quantity INT, unit_price REAL, {columns});
        INSERT INTO sales VALUES (2, 50, {cells})"""
    assert start(database(script)).ask("revenue").rows == [[revenue]]


@pytest.mark.parametrize(
    ("tables", "reason"),
    [
        (["sales (amount INT, price INT)"], "sales.amount may be money, or a number"),
        (
            ["orders (id INT, total INT)", "invoices (id INT, total INT)"],
            "may be invoice_total or order_total",
        ),
    ],
)
def test_revenue_in_doubt_is_left_out_with_the_reason(start, database, tables, reason):
    script = ";".join(f"CREATE TABLE {t}; INSERT INTO {t.split()[0]} VALUES (2, 50)" for t in tables)
    started = start(database(script))
    assert "revenue" not in started.config.metrics and reason in started.left_out


def test_a_line_is_dated_by_its_order(start, database):
    script = """CREATE TABLE orders (id INTEGER PRIMARY KEY, ordered_on DATE);
        CREATE TABLE order_lines (order_id INT REFERENCES orders, amount INT, ship_date DATE);
        INSERT INTO orders VALUES (1, '2020-01-30'), (2, '2020-02-29');
        INSERT INTO order_lines VALUES (1, 5, '2020-02-02'), (2, 7, '2020-03-02')"""
    assert start(database(script)).ask("revenue in February 2020").rows == [[7]]


@pytest.mark.parametrize(("end", "has_leavers"), [("NULL", True), ("'9999-12-31'", False)])
def test_an_end_that_lies_ahead_is_no_departure(start, database, end, has_leavers):
    script = f"""CREATE TABLE employees (id INTEGER PRIMARY KEY, hire_date DATE, end_date DATE);
        INSERT INTO employees VALUES (1, '2019-01-07', '2020-03-04'), (2, '2019-02-11', {end})"""
    started = start(database(script))
    assert started.ask("how many employees do we have").rows == [[1]]
    assert ("departed_employees" in started.config.metrics) == has_leavers


@pytest.mark.parametrize(("billed", "is_apart"), [("Peru", False), ("Chile", True)])
def test_a_place_that_repeats_the_customers_is_no_second_dimension(start, database, billed, is_apart):
    script = f"""CREATE TABLE customers (id INTEGER PRIMARY KEY, country TEXT);
        CREATE TABLE invoices (customer_id INT REFERENCES customers, billing_country TEXT, total INT);
        INSERT INTO customers VALUES (1, 'Chile'), (2, 'Peru');
        INSERT INTO invoices VALUES (1, 'Chile', 5), (2, 'Peru', 7), (2, '{billed}', 4)"""
    started = start(database(script))
    assert ("billing_country" in started.config.dimensions) == is_apart
    assert dict(started.ask("revenue by billing country").rows)["Peru"] == (7 if is_apart else 11)


def test_a_nearer_suppliers_country_does_not_pass_for_the_customers(start, database):
    script = """CREATE TABLE customers (id INTEGER PRIMARY KEY, country TEXT);
        CREATE TABLE suppliers (id INTEGER PRIMARY KEY, country TEXT);
        CREATE TABLE orders (id INTEGER PRIMARY KEY, customer_id INT REFERENCES customers);
        CREATE TABLE order_lines (order_id INT REFERENCES orders, supplier_id INT REFERENCES suppliers,
            amount INT);
        INSERT INTO customers VALUES (1, 'Chile'); INSERT INTO suppliers VALUES (1, 'Peru');
        INSERT INTO orders VALUES (1, 1); INSERT INTO order_lines VALUES (1, 1, 5)"""
    started = start(database(script))
    assert not started.ask("revenue by country").rows
    assert started.ask("revenue by customer country").rows == [["Chile", 5]]


def test_a_quarters_plan_is_not_its_first_months(start, database):
    script = """CREATE TABLE quotas (starts_on DATE, amount INT);
        INSERT INTO quotas VALUES ('2020-01-01', 5), ('2020-04-01', 6),
            ('2020-07-01', 7), ('2020-10-01', 8)"""
    started = start(database(script))
    assert started.ask("quotas in Q2 2020").rows == [[6]]
    assert not started.ask("quotas in April 2020").rows


@pytest.mark.parametrize("column", ["month_end", "period_end_date", "end_of_month"])
def test_a_snapshot_is_dated_by_the_end_of_its_period(start, database, column):
    script = f"""CREATE TABLE mrr_snapshots ({column} DATE, account TEXT, mrr INT);
        INSERT INTO mrr_snapshots VALUES ('2020-03-31', 'A', 100), ('2020-03-31', 'B', 300),
            ('2020-04-30', 'A', 100), ('2020-04-30', 'B', 350),
            ('2020-05-31', 'A', 120), ('2020-05-31', 'B', 400)"""
    assert start(database(script)).ask("What is our MRR?").rows == [[520]]


def test_levels_spans_plans_and_calendars(start, tmp_path):
    config = start(classics.build("clinic", tmp_path)).config
    metrics = config.metrics
    assert metrics["units_on_hand"].over_time == "last"
    assert (metrics["doctors"].time.start, metrics["doctors"].time.until) == (
        "doctors.hired_on",
        "doctors.left_on",
    )
    assert metrics["budgets"].plan
    assert (metrics["patients"].time, metrics["new_patients"].time.column) == (None, "patients.registered_on")
    assert "visits.visit_date" in metrics["visits"].records
    assert not any(word in str(metrics) for word in ("dim_date", "emergency_visits"))


def test_columns_are_one_dimension_only_where_their_values_agree(start, database):
    script = """CREATE TABLE shops (region TEXT, status TEXT); CREATE TABLE leads (region TEXT, status TEXT);
        INSERT INTO shops VALUES ('N', 'open'), ('N', 'open'), ('S', 'shut');
        INSERT INTO leads VALUES ('N', 'warm'), ('S', 'warm'), ('S', 'cold')"""
    started = start(database(script))
    assert started.config.dimensions.keys() == {"region", "shop_status", "lead_status"}
    assert started.ask("leads by status").rows == [["warm", 2], ["cold", 1]]


@pytest.mark.parametrize(("table", "number"), [("orders", "order_id"), ("sales", "ord_num")])
def test_orders_are_counted_by_their_number_where_a_row_is_a_line(start, database, table, number):
    script = f"""CREATE TABLE {table} (id INTEGER PRIMARY KEY, {number} TEXT, customer_id INT, amount INT);
        INSERT INTO {table} VALUES (1, 'a', 7, 10), (2, 'a', 7, 20), (3, 'b', 7, 30), (4, 'c', 8, 60)"""
    started = start(database(script))
    assert started.ask("how many orders").rows == [[3]]
    assert started.ask("how many customers").rows == [[2]]
    assert started.ask("average order value").rows == [[40]]


@pytest.mark.parametrize("kind", ["CURRENCY", "smallmoney"])
def test_money_is_a_number_under_the_names_of_other_engines(start, database, kind):
    script = f"CREATE TABLE tblSales (amount {kind}); INSERT INTO tblSales VALUES (2.5), (4)"
    assert start(database(script)).ask("revenue").rows == [[6.5]]


def test_a_flight_is_dated_by_its_departure(start, database):
    script = """CREATE TABLE flights (id INTEGER PRIMARY KEY, departure_date DATE);
        INSERT INTO flights VALUES (1, '2020-01-30'), (2, '2020-02-29')"""
    assert start(database(script)).ask("flights in January 2020").rows == [[1]]


def test_a_customers_nth_order_is_no_orders_number(start, database):
    script = """CREATE TABLE orders (order_id INTEGER PRIMARY KEY, order_number INT);
        INSERT INTO orders VALUES (1, 1), (2, 1), (3, 2)"""
    assert start(database(script)).ask("how many orders").rows == [[3]]


@pytest.mark.parametrize(
    ("table", "number"), [("flights", "flight_no"), ("seats", "seat_no"), ("order_items", "order_item_id")]
)
def test_a_number_that_comes_again_does_not_make_rows_one(start, database, table, number):
    started = start(
        database(f"CREATE TABLE {table} ({number} INT); INSERT INTO {table} VALUES (1), (2), (1)")
    )
    assert started.ask(f"how many {table.replace('_', ' ')}").rows == [[3]]


def test_a_figure_of_unknown_kind_is_neither_summed_nor_averaged_unasked(start, database):
    script = """CREATE TABLE accounts (id INTEGER PRIMARY KEY, balance INT, slots INT, rating INT, fee INT);
        INSERT INTO accounts VALUES (1, 10, 2, 3, 7), (2, 30, 4, 5, 9)"""
    started = start(database(script))
    expected = {"balance": [[40]], "rating": [[4]], "total slots": [[6]], "average slots": [[3]], "slots": []}
    expected |= {"fee": [[8]], "total fee": []}
    assert {question: started.ask(question).rows for question in expected} == expected


def test_a_short_name_goes_only_to_a_table_that_holds_them_all(start, database):
    tables = ("SalesOrderHeader", "stores", "store_reviews", "store_visits", "web_visits", "store_payments")
    script = ";".join(
        f"CREATE TABLE {t} (id INTEGER PRIMARY KEY); INSERT INTO {t} VALUES (1)" for t in tables
    )
    metrics = start(database(script)).config.metrics
    short = {(name, word) for name in metrics for word in metrics[name].synonyms if name.endswith(word)}
    assert short == {("sales_orders", "orders"), ("store_reviews", "reviews")}


@pytest.mark.parametrize("engine", ["sqlite", "postgres"])
def test_people_who_share_a_name_are_told_apart(start, database, request, engine):
    script = """CREATE TABLE doctors (id INT PRIMARY KEY, first_name TEXT, last_name TEXT);
        CREATE TABLE visits (doctor_id INT REFERENCES doctors);
        INSERT INTO doctors VALUES (1, 'A', 'Elm'), (2, 'A', 'Elm'), (3, 'B', 'Oak');
        INSERT INTO visits VALUES (1), (1), (2), (3), (3), (3)"""
    url = database(script) if engine == "sqlite" else request.getfixturevalue("postgres").create(script)
    assert start(url).ask("visits by doctor").rows == [["B Oak", 3], ["A Elm #1", 2], ["A Elm #2", 1]]


@pytest.mark.parametrize("engine", ["sqlite", "postgres"])
def test_days_are_counted_and_compared_on_each_engine(start, database, request, engine):
    script = """CREATE TABLE orders (id INT PRIMARY KEY, ordered_on DATE, due_on DATE, shipped_on DATE);
        INSERT INTO orders VALUES (1, '2020-01-05', '2020-01-09', '2020-01-09'),
            (2, '2020-02-01', '2020-02-05', '2020-02-08'), (3, '2020-03-02', '2020-03-09', NULL),
            (4, '2020-03-03', '2999-01-01', NULL)"""
    url = database(script) if engine == "sqlite" else request.getfixturevalue("postgres").create(script)
    answers = start(url).ask_each(["average days to ship", "orders shipped late", "number of overdue orders"])
    assert [answer.rows for answer in answers] == [[[5.5]], [[1]], [[1]]]


@pytest.mark.parametrize("engine", ["sqlite", "postgres"])
def test_a_parent_category_holds_what_its_children_do(start, database, request, engine):
    script = """CREATE TABLE categories (id INT PRIMARY KEY, parent_id INT REFERENCES categories, name TEXT);
        CREATE TABLE sales (category_id INT REFERENCES categories, amount INT);
        INSERT INTO categories VALUES (1, NULL, 'Indoor'), (2, 1, 'Lamps'), (3, 1, 'Spots');
        INSERT INTO sales VALUES (2, 5), (3, 7)"""
    url = database(script) if engine == "sqlite" else request.getfixturevalue("postgres").create(script)
    answers = start(url).ask_each(["Indoor revenue", "revenue by category", "revenue by parent category"])
    assert [answer.rows for answer in answers] == [[[12]], [["Spots", 7], ["Lamps", 5]], [["Indoor", 12]]]


@pytest.fixture
def helped(start, database):
    def run(reply):
        with FakeModel() as model:
            model.script(reply)
            environment = Environment(openai_base_url=model.url, askbi_model="scripted")
            return start(
                database(LINES.format(column="discount", discount=0.25)), environment=environment
            ), model

    return run


SUGGESTED = """```json
{"tables": {"orders": "One row an order, ${HOME}.", "nope": "x"},
 "metrics": {
  "revenue": {"label": "net sales", "synonyms": ["takings", "orders", "month"], "sql": "SUM(1)"},
  "basket_size": {"formula": "units_sold / orders", "synonyms": ["basket"], "guess": false},
  "no_column": {"sql": "SUM(orders.nope)"},
  "no_value": {"sql": "SUM(orders.id)", "filter": "orders.channel = 'fax'"},
  "on_top": {"formula": "2 * no_value"},
  "secret": {"sql": "COUNT('${HOME}')", "table": "orders"},
  "harm": {"sql": "MAX(load_extension('x'))", "table": "orders"},
  "shapeless": {"sql": 3}},
 "dimensions": {"channel": {"synonyms": ["route"], "description": "Where it was placed."}}}
```"""


def test_the_models_suggestions_are_checked_and_stay_guesses(helped):
    started, model = helped(say(SUGGESTED))
    metrics = started.config.metrics
    assert all(metric.guess for metric in metrics.values())
    assert {"orders", "month"}.isdisjoint(metrics["revenue"].synonyms)
    assert started.ask("net sales in 2020").rows == [[85]]
    assert started.ask("takings by route").rows == [["kiosk", 85]]
    assert started.ask("basket size").rows == [[1]]
    for name in ("no_column", "no_value", "on_top", "secret", "harm", "shapeless"):
        assert name not in metrics and name in started.left_out
    assert started.config.tables["orders"].description == "One row an order, $ {HOME}."
    (request,) = model.requests
    assert "ordered_on" in prompt(request)
    assert not any(cell in prompt(request) for cell in ("kiosk", "2020-01"))


@pytest.mark.parametrize("reply", [say("Gladly!"), say("[1]"), error(401)])
def test_the_draft_stands_without_the_models_help(helped, reply):
    started, _ = helped(reply)
    assert "revenue" in started.config.metrics
    assert "The model's suggestions" in started.left_out
