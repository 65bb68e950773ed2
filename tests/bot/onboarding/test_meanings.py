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

BUYERS = """CREATE TABLE customers (code TEXT PRIMARY KEY, business_name TEXT);
    CREATE TABLE orders (id INTEGER PRIMARY KEY, code TEXT REFERENCES customers, ordered_on DATE, total INT,
        status TEXT);
    INSERT INTO customers VALUES ('A1', 'Acme'), ('B2', 'Bolt'), ('C3', 'Core');
    INSERT INTO orders VALUES (1, 'A1', '2020-01-05', 5, 'Sent'), (2, 'A1', '2020-02-09', 6, 'Sent'),
        (3, 'B2', '2020-03-17', 20, '{status}')"""
PARCELS = """CREATE TABLE orders (id INTEGER PRIMARY KEY, ordered_on DATE, needed_by DATE, shipped_on TEXT);
    INSERT INTO orders VALUES (1, '2020-01-05', '2020-01-09', '2020-01-09 {hour}'),
        (2, '2020-02-01', '2020-02-05', '2020-02-07 {hour}'), (3, '2020-03-09', '2020-03-20', NULL)"""

COSTS = """CREATE TABLE products (id INTEGER PRIMARY KEY, name TEXT, price INT, cost INT);
    CREATE TABLE sales (product_id INT REFERENCES products, qty INT, price INT);
    INSERT INTO products VALUES (1, 'Lamp', 5, 3), (2, 'Desk', 10, {cost});
    INSERT INTO sales VALUES (1, 2, 5), (2, 1, 10)"""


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
        {
            "revenue": [[17]],
            "average order value": ASKS,
            "average order value excluding empty": [[8.5]],
        },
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
        {"units in stock": [[8]], "stock by product": [["Lamp", 5], ["Desk", 3]]},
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
    "goods that are counted in pieces": (
        """CREATE TABLE invoices (id INTEGER PRIMARY KEY, grand_total INT);
        CREATE TABLE invoice_items (invoice_id INT REFERENCES invoices, case_price INT, cases INT);
        INSERT INTO invoices VALUES (1, 17), (2, 3);
        INSERT INTO invoice_items VALUES (1, 5, 2), (1, 7, 1), (2, 3, 1)""",
        {"revenue": [[20]], "cases sold": [[4]], "average invoice amount": [[10]]},
    ),
    "a price beside a number of unknown kind": (
        """CREATE TABLE order_lines (price INT, reams INT); INSERT INTO order_lines VALUES (5, 2), (7, 3)""",
        {"revenue": []},
    ),
    "a rate of discount": (
        "CREATE TABLE sales (qty INT, price INT, discount REAL); INSERT INTO sales VALUES (2, 50, 0.25)",
        {"total discount": [[25]], "average discount": [[0.25]]},
    ),
    "pay, under longer and shorter names": (
        """CREATE TABLE depts (dept_id INTEGER PRIMARY KEY, dept_name TEXT, annual_budget INT);
        CREATE TABLE staff_members (id INTEGER PRIMARY KEY, dept_id INT REFERENCES depts, annual_salary INT);
        CREATE TABLE bonuses (staff_member_id INT REFERENCES staff_members, bonus_amt INT);
        INSERT INTO depts VALUES (1, 'Hull', 900); INSERT INTO staff_members VALUES (1, 1, 30), (2, 1, 50);
        INSERT INTO bonuses VALUES (1, 4), (1, 5)""",
        {
            "how many employees": [[2]],
            "average pay": [[40]],
            "payroll": [[80]],
            "budget by department": [["Hull", 900]],
            "bonuses": [[9]],
            "total bonus": [[9]],
            "how many bonuses": [[2]],
        },
    ),
    "a family that is no person": (
        """CREATE TABLE product_families (id INTEGER PRIMARY KEY, family_name TEXT);
        CREATE TABLE products (id INTEGER PRIMARY KEY, family_id INT REFERENCES product_families);
        INSERT INTO product_families VALUES (1, 'Seeds'); INSERT INTO products VALUES (1, 1), (2, 1)""",
        {"products by family": [["Seeds", 2]]},
    ),
    "those who bought, and those who never did": (
        BUYERS.format(status="Open"),
        {
            "top 1 customer by revenue": [["Bolt", 20]],
            "how many customers bought in 2020": [[2]],
            "how many customers placed an order": [[2]],
            "which customer bought the most": [],
            "which customers have never placed an order": [["C3", "Core"]],
            "how many customers had no orders in February 2020": [[2]],
        },
    ),
    "an order that nobody bought": (
        BUYERS.format(status="Cancelled"),
        {"how many customers ordered in 2020": [[2]], "how many customers bought in 2020": []},
    ),
    "what was sold in one table, and bought in another": (
        """CREATE TABLE products (id INTEGER PRIMARY KEY, name TEXT);
        CREATE TABLE web_sales (product_id INT REFERENCES products, sold_on DATE, amount INT);
        CREATE TABLE shop_sales (product_id INT REFERENCES products, sold_on DATE, amount INT);
        CREATE TABLE purchase_orders (product_id INT REFERENCES products, ordered_on DATE);
        INSERT INTO products VALUES (1, 'Lamp'), (2, 'Desk');
        INSERT INTO web_sales VALUES (1, '2020-01-05', 9);
        INSERT INTO purchase_orders VALUES (1, '2020-01-02');
        INSERT INTO shop_sales VALUES (1, '2020-01-05', 9), (2, '2020-01-09', 80)""",
        {
            "how many products have never sold": [],
            "how many products have never been ordered": [],
            "how many products have no web sales": [[1]],
        },
    ),
    "goods that are sold one at a time": (
        """CREATE TABLE vehicles (vin TEXT PRIMARY KEY, model_year INT);
        CREATE TABLE deals (vin TEXT REFERENCES vehicles, sold_on DATE, sale_price INT);
        INSERT INTO vehicles VALUES ('a', 2020), ('b', 2020), ('c', 2019);
        INSERT INTO deals VALUES ('c', '2020-01-05', 90)""",
        {"how many vehicles were sold in 2020": [[1]], "how many vehicles did we have in 2020": []},
    ),
    "a table of ratings": (
        """CREATE TABLE movies (id INTEGER PRIMARY KEY, title TEXT);
        CREATE TABLE ratings (movie_id INT REFERENCES movies, rating INT);
        INSERT INTO movies VALUES (1, 'Dawn'), (2, 'Noon');
        INSERT INTO ratings VALUES (1, 2), (1, 3), (2, 5)""",
        {"which movie has the most ratings": [["Dawn", 2]], "top movie by average rating": [["Noon", 5]]},
    ),
    "what was paid of a claim": (
        "CREATE TABLE claims (claimed_amt INT, paid_amt INT); INSERT INTO claims VALUES (9, 4)",
        {"average claim amount": [[9]], "average paid amount": [[4]]},
    ),
    "a flag of a table with a long name": (
        """CREATE TABLE menu_items (id INTEGER PRIMARY KEY, is_vegan INT);
        INSERT INTO menu_items VALUES (1, 1), (2, 0), (3, 1)""",
        {"how many menu items are vegan": [[2]]},
    ),
    "nouns that are verbs of questions too": (
        """CREATE TABLE trips (id INTEGER PRIMARY KEY, taken_on DATE, rank TEXT, fare_paid INT);
        INSERT INTO trips VALUES (1, '2020-01-05', 'Quay', 4), (2, '2020-01-09', 'Quay', 6),
            (3, '2020-02-01', 'Mall', 11)""",
        {"average fare": [[7]], "trips by rank": [["Quay", 2], ["Mall", 1]]},
    ),
    **{
        f"purchases that point at {party}": (
            f"""CREATE TABLE {party} (id INTEGER PRIMARY KEY, name TEXT);
            CREATE TABLE purchases (party_id INT REFERENCES {party}, amount INT);
            INSERT INTO {party} VALUES (1, 'Acme'); INSERT INTO purchases VALUES (1, 5)""",
            {"revenue": revenue},
        )
        for party, revenue in (("customers", [[5]]), ("suppliers", []), ("departments", []))
    },
    "days between dates": (
        PARCELS.format(hour="00:00:00"),
        {"average days to ship": [[5]], "how many orders were shipped late": [[1]]},
    ),
    "dates with a time of day": (
        PARCELS.format(hour="15:00:00"),
        {"average days to ship": [], "how many orders were shipped late": []},
    ),
    "a stay": (
        """CREATE TABLE admissions (id INTEGER PRIMARY KEY, admit_dt DATE, discharge_dt DATE);
        INSERT INTO admissions VALUES (1, '2020-01-05', '2020-01-08'), (2, '2020-02-01', NULL)""",
        {"average length of stay": [[3]], "how many admissions have not been discharged yet": [[1]]},
    ),
    "a table of some of the orders": (
        """CREATE TABLE sales_lines (order_ref TEXT, sales INT);
        CREATE TABLE gift_orders (order_ref TEXT PRIMARY KEY, note TEXT);
        CREATE TABLE cancelled_visits (id INTEGER PRIMARY KEY);
        INSERT INTO sales_lines VALUES ('a', 1), ('a', 2), ('b', 3), ('c', 6);
        INSERT INTO gift_orders VALUES ('x', ''); INSERT INTO cancelled_visits VALUES (1)""",
        {"how many orders": [[3]], "how many visits": []},
    ),
    "a day on which a product went on sale": (
        """CREATE TABLE items (id INTEGER PRIMARY KEY, name TEXT, kind TEXT, sell_start_date DATE);
        CREATE TABLE sales (item_id INT REFERENCES items, qty INT, price INT);
        INSERT INTO items VALUES (1, 'Arc', 'Lamps', '2020-01-05'), (2, 'Bay', 'Lamps', '2020-02-09'),
            (3, 'Cove', 'Desks', '2020-02-10'); INSERT INTO sales VALUES (1, 7, 5)""",
        {"how many lamps have we sold": [[7]]},
    ),
    "a flag that is a bit": (
        """CREATE TABLE orders (id INTEGER PRIMARY KEY, is_online BIT);
        INSERT INTO orders VALUES (1, 1), (2, 0), (3, 1)""",
        {"how many online orders": [[2]]},
    ),
    "a gross amount beside a discount": (
        "CREATE TABLE sales (gross_amount INT, discount REAL); INSERT INTO sales VALUES (100, 0.25)",
        {"revenue": ASKS},
    ),
    "a gross amount that the order's total settles": (
        """CREATE TABLE orders (id INTEGER PRIMARY KEY, total INT);
        CREATE TABLE order_lines (order_id INT REFERENCES orders, gross_amount INT, discount REAL);
        INSERT INTO orders VALUES (1, 75); INSERT INTO order_lines VALUES (1, 100, 0.25)""",
        {"revenue": [[75]], "order value": [[75]]},
    ),
    "goods with a cost": (COSTS.format(cost=9), {"profit": [[5]], "profit margin": [[0.25]]}),
    "goods of unknown cost": (COSTS.format(cost="NULL"), {"profit": [], "profit margin": []}),
    "a department that is reached by many paths": (
        """CREATE TABLE departments (id INTEGER PRIMARY KEY, name TEXT);
        CREATE TABLE lecturers (staff_no INTEGER PRIMARY KEY, department_id INT REFERENCES departments);
        CREATE TABLE students (id INTEGER PRIMARY KEY, tutor_no INT REFERENCES lecturers,
            department_id INT REFERENCES departments);
        CREATE TABLE courses (id INTEGER PRIMARY KEY, department_id INT REFERENCES departments);
        CREATE TABLE prerequisites (course_id INT REFERENCES courses, needs_id INT REFERENCES courses);
        CREATE TABLE sections (id INTEGER PRIMARY KEY, course_id INT REFERENCES courses,
            staff_no INT REFERENCES lecturers);
        CREATE TABLE marks (student_id INT REFERENCES students, section_id INT REFERENCES sections, mark INT);
        INSERT INTO departments VALUES (1, 'Art'), (2, 'Law'), (3, 'Music');
        INSERT INTO lecturers VALUES (1, 1); INSERT INTO students VALUES (1, 1, 2);
        INSERT INTO courses VALUES (1, 3); INSERT INTO sections VALUES (1, 1, 1);
        INSERT INTO marks VALUES (1, 1, 60)""",
        {
            "lecturers by department": [["Art", 1]],
            "students by department": [["Law", 1]],
            "courses by department": [["Music", 1]],
            "average mark by department": ASKS,
        },
    ),
    "titles that are rented by the copy": (
        """CREATE TABLE films (id INTEGER PRIMARY KEY, title TEXT);
        CREATE TABLE inventory (id INTEGER PRIMARY KEY, film_id INT REFERENCES films);
        CREATE TABLE rentals (inventory_id INT REFERENCES inventory, rented_on DATE);
        INSERT INTO films VALUES (1, 'Dawn'), (2, 'Noon'), (3, 'Dusk');
        INSERT INTO inventory VALUES (1, 1), (2, 1), (3, 2); INSERT INTO rentals VALUES (1, '2020-01-05')""",
        {"how many films have never been rented": [[2]], "which film was rented the most": [["Dawn", 1]]},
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
