"""Habits of naming and of modelling that must not hide what the tables hold."""

import pytest

SHOP = """CREATE TABLE {0}customers (id INTEGER PRIMARY KEY, name TEXT);
    CREATE TABLE {0}products (id INTEGER PRIMARY KEY, name TEXT, price_cents INT);
    CREATE TABLE {0}orders (id INTEGER PRIMARY KEY, customer_id INT, placed_on DATE, total_cents INT);
    CREATE TABLE {0}order_items (id INTEGER PRIMARY KEY, order_id INT, product_id INT);
    INSERT INTO {0}customers VALUES (1, 'Ada'), (2, 'Bram');
    INSERT INTO {0}products VALUES (1, 'Lamp', 500), (2, 'Desk', 900);
    INSERT INTO {0}orders VALUES (1, 1, '2020-01-05', 1000), (2, 2, '2021-02-09', {1});
    INSERT INTO {0}order_items VALUES (1, 1, 1), (2, 1, 1), (3, 2, 2)"""
STAFF = """CREATE TABLE employees (id INTEGER PRIMARY KEY, hired_on DATE, left_on DATE);
    CREATE TABLE teams (id INTEGER PRIMARY KEY, name TEXT);
    CREATE TABLE postings (employee_id INT REFERENCES employees, team_id INT REFERENCES teams,
        valid_from DATE, valid_to DATE);
    INSERT INTO employees VALUES (1, '2018-01-08', NULL), (2, '2018-02-05', NULL),
        (3, '2018-03-05', '2020-06-30');
    INSERT INTO teams VALUES (1, 'Pumps'), (2, 'Meters');
    INSERT INTO postings VALUES (1, 1, '2018-01-08', '{moved}'), (1, 2, '2019-01-07', '9999-01-01'),
        (2, 2, '2018-02-05', '9999-01-01'), (3, 1, '2018-03-05', '2020-06-30')"""

# None says that the question gets no figure.
CASES = {
    "a prefix on every table": (
        SHOP.format("raw_", 900),
        {"revenue by customer": [["Ada", 10], ["Bram", 9]], "orders in 2020": [[1]]},
    ),
    "cents, and a line for each unit": (
        SHOP.format("", 900),
        {"revenue by product": [["Lamp", 10], ["Desk", 9]], "average price": [[7]], "units sold": [[3]]},
    ),
    "lines with no quantity that do not add up to their orders": (
        SHOP.format("", 1800),
        {"revenue": [[28]], "revenue by product": None, "units sold": None},
    ),
    "a prefix that says whose orders they are": (
        """CREATE TABLE purchase_orders (id INTEGER PRIMARY KEY, ordered_on DATE);
        CREATE TABLE purchase_order_lines (order_id INT REFERENCES purchase_orders,
            part_id INT REFERENCES purchase_parts, quantity INT, unit_cost INT);
        CREATE TABLE purchase_parts (id INTEGER PRIMARY KEY, name TEXT, price INT);
        INSERT INTO purchase_orders VALUES (1, '2020-01-05');
        INSERT INTO purchase_parts VALUES (1, 'Bolt', 9);
        INSERT INTO purchase_order_lines VALUES (1, 1, 2, 4)""",
        {"revenue": None, "purchase order value": [[8]], "how many parts": [[1]]},
    ),
    "a run-together list whose key is its name": (
        """CREATE TABLE toyranges (toyRange TEXT PRIMARY KEY, blurb TEXT);
        CREATE TABLE toys (id INTEGER PRIMARY KEY, toyRange TEXT REFERENCES toyranges);
        INSERT INTO toyranges VALUES ('Marionettes', 'On strings'), ('Kites', 'In the air');
        INSERT INTO toys VALUES (1, 'Kites'), (2, 'Kites'), (3, 'Marionettes')""",
        {"toys by toy range": [["Kites", 2], ["Marionettes", 1]]},
    ),
    "a history of postings": (
        STAFF.format(moved="2019-01-07"),
        {"headcount per team": [["Meters", 2]], "leavers by team": [["Pumps", 1], ["Meters", 0]]},
    ),
    "two postings at once": (STAFF.format(moved="9999-01-01"), {"leavers by team": None}),
    "leavers whom only the history knows of": (
        STAFF.format(moved="2019-01-07") + "; ALTER TABLE employees DROP left_on",
        {"headcount per team": [["Meters", 2]], "how many employees": None, "employees on record": [[3]]},
    ),
    "cents that only a view gives away": (
        """CREATE TABLE raw_orders (id INTEGER PRIMARY KEY);
        CREATE TABLE raw_payments (id INTEGER PRIMARY KEY, order_id INT, amount INT);
        CREATE VIEW stg_payments AS SELECT id, order_id, amount / 100.0 AS amount FROM raw_payments;
        INSERT INTO raw_orders VALUES (1); INSERT INTO raw_payments VALUES (1, 1, 500), (2, 1, 700)""",
        {"revenue": [[12]]},
    ),
    "pointers with no word for a key": (
        """CREATE TABLE customers (id TEXT PRIMARY KEY, name TEXT);
        CREATE TABLE products (sku TEXT PRIMARY KEY, name TEXT);
        CREATE TABLE orders (id INTEGER PRIMARY KEY, customer TEXT, sku TEXT);
        INSERT INTO customers VALUES ('c1', 'Ada'); INSERT INTO products VALUES ('p1', 'Lamp');
        INSERT INTO orders VALUES (1, 'c1', 'p1'), (2, 'c1', 'p1')""",
        {"orders by customer": [["Ada", 2]], "orders by product": [["Lamp", 2]]},
    ),
    "pairs with a column of their own": (
        """CREATE TABLE authors (id INTEGER PRIMARY KEY, name TEXT);
        CREATE TABLE titles (id INTEGER PRIMARY KEY, title TEXT);
        CREATE TABLE titleauthor (author_id INT REFERENCES authors, title_id INT REFERENCES titles,
            share INT);
        INSERT INTO authors VALUES (1, 'Ada'), (2, 'Bram');
        INSERT INTO titles VALUES (1, 'Dawn'), (2, 'Dusk');
        INSERT INTO titleauthor VALUES (1, 1, 100), (1, 2, 50), (2, 2, 50)""",
        {"titles per author": [["Ada", 2], ["Bram", 1]]},
    ),
    "stock": (
        """CREATE TABLE products (id INTEGER PRIMARY KEY, name TEXT, price INT, cost INT, units_in_stock INT,
            reorder_level INT);
        CREATE TABLE reviews (product_id INT REFERENCES products);
        INSERT INTO products VALUES (1, 'Lamp', 5, 3, 0, 4), (2, 'Desk', 10, 7, 2, 4),
            (3, 'Rug', 4, 2, 9, 4)""",
        {
            "stock value": None,
            "stock value at cost": [[32]],
            "how many products are out of stock": [[1]],
            "how many products are below their reorder level": [[2]],
        },
    ),
    "a pointer that is left empty": (
        """CREATE TABLE employees (id INTEGER PRIMARY KEY, name TEXT);
        CREATE TABLE customers (id INTEGER PRIMARY KEY, sales_rep_id INT REFERENCES employees);
        INSERT INTO employees VALUES (1, 'Ada'); INSERT INTO customers VALUES (1, 1), (2, NULL), (3, NULL)""",
        {"how many customers have no sales rep": [[2]]},
    ),
    "text with many values that recur": (
        """CREATE TABLE tracks (id INTEGER PRIMARY KEY, composer TEXT, milliseconds INT);
        WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 181)
        INSERT INTO tracks SELECT i, 'Bach ' || (i % 60), 9000 FROM n""",
        {"which composer has the most tracks": [["Bach 1", 4]], "average track length": [[9000]]},
    ),
    "names that were folded to lower case": (
        """CREATE TABLE dimoutlet (outletkey INTEGER PRIMARY KEY, outletname TEXT);
        CREATE TABLE dimgadget (gadgetkey INTEGER PRIMARY KEY, gadgetname TEXT);
        CREATE TABLE factsales (outletkey INT, gadgetkey INT, salesamount INT);
        INSERT INTO dimoutlet VALUES (1, 'Quay'); INSERT INTO dimgadget VALUES (1, 'Lamp'), (2, 'Fan');
        INSERT INTO factsales VALUES (1, 1, 5), (1, 2, 7)""",
        {"revenue by outlet": [["Quay", 12]], "how many gadgets": [[2]]},
    ),
    "undeclared keys behind each table's letters": (
        """CREATE TABLE customer (c_custkey INT, c_name TEXT, c_phone TEXT);
        CREATE TABLE orders (o_orderkey INT, o_custkey INT, o_comment TEXT);
        INSERT INTO customer VALUES (1, 'Ada', ''); INSERT INTO orders VALUES (1, 1, ''), (2, 1, '')""",
        {"orders by customer": [["Ada", 2]]},
    ),
    "undeclared keys that are named for a role": (
        """CREATE TABLE employees (id INTEGER PRIMARY KEY, name TEXT);
        CREATE TABLE shippers (id INTEGER PRIMARY KEY, name TEXT);
        CREATE TABLE orders (id INTEGER PRIMARY KEY, sales_rep_id INT, ship_via INT);
        INSERT INTO employees VALUES (1, 'Ada'); INSERT INTO shippers VALUES (1, 'Swift');
        INSERT INTO orders VALUES (1, 1, 1), (2, 1, 1)""",
        {"orders by sales rep": [["Ada", 2]], "orders by shipper": [["Swift", 2]]},
    ),
    "an undeclared parent": (
        """CREATE TABLE categories (id INTEGER PRIMARY KEY, parent_id INT, name TEXT);
        CREATE TABLE products (id INTEGER PRIMARY KEY, category_id INT);
        INSERT INTO categories VALUES (1, NULL, 'Home'), (2, 1, 'Lights'), (3, 1, 'Rugs');
        INSERT INTO products VALUES (1, 2), (2, 3)""",
        {"products by parent category": [["Home", 2]]},
    ),
    "salaries beside a payroll": (
        """CREATE TABLE employees (id INTEGER PRIMARY KEY, salary INT);
        CREATE TABLE payroll (employee_id INT REFERENCES employees, pay_date DATE, gross_pay INT);
        INSERT INTO employees VALUES (1, 50); INSERT INTO payroll VALUES (1, '2020-01-31', 4)""",
        {"total payroll": None, "total salary": [[50]]},
    ),
    "one table of all people": (
        """CREATE TABLE people (id INTEGER PRIMARY KEY, name TEXT, is_employee INT);
        INSERT INTO people VALUES (1, 'Ada', 1), (2, 'Bram', 0), (3, 'Cleo', 1)""",
        {"how many employees": [[2]], "how many people": [[3]]},
    ),
    "the cost of a whole line, and categories two steps away": (
        """CREATE TABLE categories (id INTEGER PRIMARY KEY, name TEXT);
        CREATE TABLE subcategories (id INTEGER PRIMARY KEY, name TEXT, category_id INT REFERENCES categories);
        CREATE TABLE products (id INTEGER PRIMARY KEY, name TEXT,
            subcategory_id INT REFERENCES subcategories);
        CREATE TABLE sales (product_id INT REFERENCES products, qty INT, sales_amount INT, cost_amount INT);
        INSERT INTO categories VALUES (1, 'Home'); INSERT INTO subcategories VALUES (1, 'Lights', 1);
        INSERT INTO products VALUES (1, 'Lamp', 1); INSERT INTO sales VALUES (1, 2, 10, 6)""",
        {"profit by product category": [["Home", 4]]},
    ),
    "figures that go by their table's topic": (
        """CREATE TABLE overtime_claims (id INTEGER PRIMARY KEY, worked_on DATE, amount_paid INT);
        INSERT INTO overtime_claims VALUES (1, '2020-01-05', 30), (2, '2020-02-09', 12)""",
        {"overtime cost in 2020": [[42]]},
    ),
}


@pytest.mark.parametrize("case", CASES)
def test_a_draft_sees_through_the_shape(start, database, case):
    script, expected = CASES[case]
    answers = zip(expected, start(database(script)).ask_each(expected), strict=True)
    assert {ask: answer.rows if answer.sql else None for ask, answer in answers} == expected


@pytest.mark.slow
def test_a_history_gives_the_current_value_on_a_server(start, postgres):
    answer = start(postgres.create(STAFF.format(moved="2019-01-07"))).ask("headcount per team")
    assert answer.rows == [["Meters", 2]] and "current team" in answer.text


@pytest.mark.parametrize("thing", ["Shopper", "Piano", "Casino", "Kimono"])
def test_one_word_is_not_split_into_two(start, database, thing):
    script = f"CREATE TABLE Dim{thing} (id INTEGER PRIMARY KEY); INSERT INTO Dim{thing} VALUES (1), (2)"
    assert start(database(script)).ask(f"how many {thing.lower()}s").rows == [[2]]
