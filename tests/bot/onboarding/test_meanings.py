"""An everyday word is answered where it has one meaning, and asked back where it has two."""

import pytest

ASKS = "asks"
ORDERS = """CREATE TABLE orders (id INTEGER PRIMARY KEY, {columns});
    CREATE TABLE order_lines (order_id INT REFERENCES orders, quantity INT, price INT);
    INSERT INTO orders VALUES (1, {first}), (2, {second});
    INSERT INTO order_lines VALUES (1, 2, 5), (2, 1, 7)"""
STAYS = """CREATE TABLE guests (id INTEGER PRIMARY KEY, city TEXT);
    CREATE TABLE hotels (id INTEGER PRIMARY KEY, name TEXT, city TEXT);
    CREATE TABLE rooms (id INTEGER PRIMARY KEY, hotel_id INT REFERENCES hotels, price INT);
    CREATE TABLE stays (guest_id INT REFERENCES guests, room_id INT REFERENCES rooms);
    INSERT INTO guests VALUES (1, '{home}'); INSERT INTO hotels VALUES (1, 'Grand', 'Oslo');
    INSERT INTO rooms VALUES (1, 1, 90); INSERT INTO stays VALUES (1, 1), (1, 1)"""
PEOPLE = """CREATE TABLE {table} (id INTEGER PRIMARY KEY, joined_on DATE, left_on DATE);
    INSERT INTO {table} VALUES (1, '2019-01-07', '2020-03-04'), (2, '2019-02-11', NULL)"""


def orders(columns, first, second):
    return ORDERS.format(columns=columns, first=first, second=second)


CASES = {
    "a cancelled order": (
        orders("status TEXT", "'Sent'", "'Cancelled'"),
        {
            "revenue": ASKS,
            "units sold": ASKS,
            "revenue including cancelled": [[17]],
            "revenue excluding cancelled": [[10]],
            "average order value excluding cancelled": [[10]],
            "how many orders": [[2]],
        },
    ),
    "a voided order": (orders("is_voided BOOLEAN", 0, 1), {"sales": ASKS, "sales excluding voided": [[10]]}),
    "a status in a table of its own": (
        orders("status_id INT REFERENCES statuses", 1, 2)
        + """; CREATE TABLE statuses (id INTEGER PRIMARY KEY, name TEXT);
        INSERT INTO statuses VALUES (1, 'Refunded'), (2, 'Sent')""",
        {"revenue": ASKS, "revenue excluding refunded": [[7]]},
    ),
    "a cancelled order that has no lines": (
        orders("status TEXT", "'Sent'", "'Open'") + "; INSERT INTO orders VALUES (3, 'Cancelled')",
        {"revenue": [[17]], "average order value": []},
    ),
    "a total that the lines add up to": (orders("total INT", 10, 7), {"revenue": [[17]]}),
    "a total that they do not": (
        orders("total INT", 12, 9),
        {"revenue": ASKS, "order total": [[21]], "order line value": [[17]]},
    ),
    "a discount on the whole order": (orders("discount REAL", 0.1, 0), {"revenue": []}),
    "two currencies": (orders("currency TEXT", "'EUR'", "'USD'"), {"revenue": []}),
    "an amount that takes in tax": (
        """CREATE TABLE sales (quantity INT, unit_price INT, total INT, tax INT);
        INSERT INTO sales VALUES (2, 50, 115, 15)""",
        {"revenue": ASKS, "sales value": ASKS},
    ),
    "a price that is the whole line's": (
        """CREATE TABLE products (id INTEGER PRIMARY KEY, name TEXT, price INT);
        CREATE TABLE sales (product_id INT REFERENCES products, qty INT, price INT);
        INSERT INTO products VALUES (1, 'Lamp', 5); INSERT INTO sales VALUES (1, 3, 15)""",
        {"revenue": [[15]]},
    ),
    "sales of unknown worth": (
        """CREATE TABLE listings (totalprice INT, listed DATE);
        CREATE TABLE sales (qtysold INT, takehome INT);
        INSERT INTO listings VALUES (90, '2020-01-05'); INSERT INTO sales VALUES (3, 15)""",
        {"revenue": [], "total sales": [], "units sold": [[3]]},
    ),
    "a discount that is more than its line": (
        "CREATE TABLE sales (qty INT, price INT, discount INT); INSERT INTO sales VALUES (2, 5, 20)",
        {"revenue": [[8]]},
    ),
    "a second table of sales": (
        """CREATE TABLE web_sales (amount INT); CREATE TABLE shop_sales (qty INT, takehome INT);
        INSERT INTO web_sales VALUES (90); INSERT INTO shop_sales VALUES (3, 15)""",
        {"revenue": [], "web sales": [[90]]},
    ),
    "two cities": (
        STAYS.format(home="Rome"),
        {
            "stays by city": ASKS,
            "stays by hotel city": [["Oslo", 2]],
            "guests by city": [["Rome", 1]],
            "revenue": [],
        },
    ),
    "two cities that agree": (STAYS.format(home="Oslo"), {"stays by city": [["Oslo", 2]]}),
    "a second pointer at one table": (
        """CREATE TABLE employees (id INTEGER PRIMARY KEY, city TEXT);
        CREATE TABLE reviews (reviewer_id INT REFERENCES employees, employee_id INT REFERENCES employees,
            stars INT);
        INSERT INTO employees VALUES (1, 'Oslo'), (2, 'Rome'); INSERT INTO reviews VALUES (1, 2, 5)""",
        {
            "reviews by city": [["Rome", 1]],
            "reviews by reviewer city": [["Oslo", 1]],
            "employees in city Rome": [[1]],
        },
    ),
    "members who left": (
        PEOPLE.format(table="members"),
        {"members": ASKS, "current members": [[1]], "members on record": [[2]], "members in 2019": [[2]]},
    ),
    "employees who left": (PEOPLE.format(table="employees"), {"employees": [[1]]}),
    "rows that are no longer valid": (
        """CREATE TABLE templates (id INTEGER PRIMARY KEY, valid_from DATE, valid_to DATE);
        INSERT INTO templates VALUES (1, '2019-01-07', '2020-03-04'), (2, '2019-02-11', NULL)""",
        {"how many templates": ASKS, "current templates": [[1]]},
    ),
    "two dates": (
        """CREATE TABLE bookings (booked_on DATE, check_in DATE, total INT);
        INSERT INTO bookings VALUES ('2020-01-05', '2020-03-01', 5), ('2020-03-02', '2020-03-09', 7)""",
        {"revenue": [[12]], "revenue in March 2020": [], "bookings made in March 2020": [[1]]},
    ),
    "a start and an end": (
        """CREATE TABLE flights (arrival TEXT, departure TEXT);
        INSERT INTO flights VALUES ('2020-02-01 01:00', '2020-01-31 23:00')""",
        {"flights in January 2020": [[1]]},
    ),
    "a figure for each month": (
        """CREATE TABLE stats (month DATE, subscribers INT);
        INSERT INTO stats VALUES ('2020-01-01', 5), ('2020-02-01', 6), ('2020-03-01', 8)""",
        {"total subscribers in 2020": ASKS, "total subscribers on last date": [[8]]},
    ),
    "a table of facts": (
        """CREATE TABLE store (id INTEGER PRIMARY KEY, name TEXT);
        CREATE TABLE sales_fact (store_id INT REFERENCES store, store_sales INT, unit_sales INT);
        INSERT INTO store VALUES (1, 'Quay'); INSERT INTO sales_fact VALUES (1, 30, 2), (1, 12, 3)""",
        {"revenue": [[42]], "units sold": [[5]], "spend": [[42]]},
    ),
    "what the business spends": (
        """CREATE TABLE sales (amount INT); CREATE TABLE ads (ad_spend INT);
        INSERT INTO sales VALUES (90); INSERT INTO ads VALUES (7)""",
        {"total spend": [[7]]},
    ),
    "an event with a name and a fee": (
        """CREATE TABLE classes (id INTEGER PRIMARY KEY, title TEXT, class_date DATE, fee INT);
        CREATE TABLE pupils (class_id INT REFERENCES classes);
        INSERT INTO classes VALUES (1, 'Clay', '2020-01-05', 20), (2, 'Oils', '2021-01-09', 30);
        INSERT INTO pupils VALUES (1), (1), (2)""",
        {"classes in 2020": [[1]], "revenue": [], "fee": [[25]]},
    ),
    "details that are whole": (
        """CREATE TABLE call_detail (id INTEGER PRIMARY KEY, at DATE, duration_min INT, dropped_ind TEXT);
        INSERT INTO call_detail VALUES (1, '2020-01-05', 4, 'Y'), (2, '2020-01-09', 8, 'N')""",
        {
            "how many calls": [[2]],
            "total minutes": [[12]],
            "average call length": [[6]],
            "how many calls were dropped in 2020": [[1]],
        },
    ),
    "details that are parts": (
        """CREATE TABLE trip_details (id INTEGER PRIMARY KEY, trip_no INT, leg TEXT);
        INSERT INTO trip_details VALUES (1, 7, 'out'), (2, 7, 'back')""",
        {"how many trips": [], "how many trip details": [[2]]},
    ),
    "a status that goes with an end": (
        """CREATE TABLE policies (id INTEGER PRIMARY KEY, start_date DATE, end_date DATE, status TEXT);
        INSERT INTO policies VALUES (1, '2019-01-07', '2020-03-04', 'Lapsed'),
            (2, '2019-02-11', '2021-05-06', 'Lapsed'), (3, '2019-02-11', '2020-06-01', 'Lapsed'),
            (4, '2019-03-01', NULL, 'Active')""",
        {"lapsed policies in 2020": [[2]]},
    ),
    "stock beside the products": (
        """CREATE TABLE products (id INTEGER PRIMARY KEY, name TEXT, qty_on_hand INT);
        CREATE TABLE reviews (product_id INT REFERENCES products);
        INSERT INTO products VALUES (1, 'Lamp', 5), (2, 'Desk', 3)""",
        {"units in stock": [[8]]},
    ),
    "an inventory of what was ordered": (
        "CREATE TABLE inventory (units_ordered INT); INSERT INTO inventory VALUES (5)",
        {"units in stock": []},
    ),
    "a card that is a kind, and one that is a number": (
        """CREATE TABLE customers (id INTEGER PRIMARY KEY, member_card TEXT, credit_card TEXT);
        INSERT INTO customers VALUES (1, 'Gold', '41-11'), (2, 'Gold', '41-11'), (3, 'Blue', '55-00')""",
        {"customers by member card": [["Gold", 2], ["Blue", 1]], "customers by credit card": []},
    ),
    "short and run-together names": (
        """CREATE TABLE INVOICE (INV_NUM INTEGER PRIMARY KEY, INV_TOTAL INT, INV_PAID TEXT, shipdate DATE);
        INSERT INTO INVOICE VALUES (1, 5, 'Y', NULL), (2, 7, 'N', NULL), (3, 9, 'Y', '2020-01-05')""",
        {
            "amount invoiced": [[21]],
            "how many unpaid invoices": [[1]],
            "how many invoices are not shipped": [[2]],
        },
    ),
}


@pytest.mark.parametrize("case", CASES)
def test_a_word_is_claimed_only_where_it_has_one_meaning(start, database, case):
    script, expected = CASES[case]
    answers = dict(zip(expected, start(database(script)).ask_each(expected), strict=True))
    found = {ask: ASKS if "more than one" in one.text else one.rows for ask, one in answers.items()}
    assert found == expected
