"""Those that have none of something, such as customers with no orders."""

from contextlib import closing

import pytest

from bot.answer import Asker
from testkit.bots import TODAY, converse, make_service, sqlite_config

SCRIPT = """
CREATE TABLE firms (id int PRIMARY KEY, name text, region text, joined date, left_on date);
CREATE TABLE orders (id int PRIMARY KEY, firm int REFERENCES firms, day date, channel text, total int);
CREATE TABLE refunds (id int PRIMARY KEY, order_id int REFERENCES orders, paid_on date);
INSERT INTO firms VALUES (1, 'Acme', 'North', '2026-01-05', NULL), (2, 'Globex', 'South', '2026-01-06', NULL),
    (3, 'Initech', 'North', '2026-01-07', NULL), (4, 'Hooli', 'South', '2026-01-08', '2026-02-01');
INSERT INTO orders VALUES (1, 1, '2026-04-02', 'Web', 10), (2, 1, '2026-05-02', 'Phone', 20),
    (3, 2, '2026-04-03', 'Web', 0), (4, NULL, '2026-05-04', 'Web', 5);
INSERT INTO refunds VALUES (1, 1, '2026-05-09');
"""
DEFINITIONS = {
    "metrics": {
        "customers": {
            "sql": "COUNT(*)",
            "table": "firms",
            "time": {"from": "joined", "until": "left_on"},
            "records": ["firms.name"],
        },
        "orders": {"sql": "COUNT(*)", "table": "orders", "time": "day", "records": ["orders.id"]},
        "buyers": {"sql": "COUNT(DISTINCT orders.firm)", "time": "orders.day"},
        "revenue": {"sql": "SUM(orders.total)", "time": "orders.day"},
        "refunds": {"sql": "COUNT(*)", "table": "refunds", "time": "paid_on"},
    },
    "dimensions": {"region": {"sql": "firms.region"}, "channel": {"sql": "orders.channel"}},
    "access": {
        "roles": {
            "all": {},
            "north": {"rows": {"firms": "region = 'North'"}},
            "web": {"rows": {"orders": "channel = 'Web'"}},
        }
    },
}


@pytest.fixture
def ask(home):
    config = sqlite_config(home / "firms.db", SCRIPT, DEFINITIONS)
    with closing(make_service(config, today=TODAY)) as service:
        yield lambda thread, role="all": converse(service, *thread.split(" | "), asker=Asker(role=role))[-1]


@pytest.mark.parametrize(
    ("thread", "cells"),
    [
        ("which customers have never ordered?", ["Initech"]),
        ("customers with no orders in May", ["Globex", "Initech"]),
        ("which customers didn't place an order last month", ["Globex", "Initech"]),
        ("customers with no revenue", ["Globex", "Initech"]),
        ("how many current customers had no web orders in May?", [3]),
        ("which customers in the North had no orders in May", ["Initech"]),
        ("which regions had no orders in May", ["South"]),
        ("how many orders in April had no refunds", [1]),
        ("how many customers had no orders in May | which ones?", ["Globex", "Initech"]),
        ("how many customers had no orders in May | and in April?", [1]),
        ("how many customers had no orders in May | only the South", [1]),
        ("how many customers had no orders in May | by region", ["North", "South"]),
        ("how many customers do we have | how many of those have never ordered?", [1]),
    ],
)
def test_they_are_counted_or_listed(ask, thread, cells):
    assert [row[0] for row in ask(thread).rows] == cells


def test_the_reply_says_what_is_absent_and_how_far_the_data_reaches(ask):
    answer = ask("how many customers had no web orders in May?")
    assert "with no orders for Web from 1 May to 31 May 2026" in answer.text
    assert answer.source == ["customers", "orders"]
    assert "The data on orders covers 2 Apr to 4 May 2026." in answer.notes


@pytest.mark.parametrize(
    ("thread", "reason"),
    [
        ("customers with no orders in the North", "or what they lack"),
        ("orders with no refunds in May", "if that period is of the refunds"),
        ("how many buyers had no refunds", "only count or list"),
        ("tell me when any region has no orders", "can't tell"),
        ("customers with no orders in March", "no data on orders for March 2026"),
        ("revenue in May | which customers had no orders?", "For which period"),
        ("customers with no orders in May | is that more than last year?", "that have come since"),
        ("customers with no orders in May | and no refunds?", "one missing thing at a time"),
        ("customers with no orders in May | why?", "can't tell"),
        ("customers with no orders in February", "came after February 2026"),
    ],
)
def test_what_could_mislead_gets_no_figure(ask, thread, reason):
    answer = ask(thread)
    assert not answer.sql and reason in answer.text


def test_a_period_is_not_said_to_be_of_what_is_absent_where_it_is_of_the_things(ask):
    assert ask("how many orders in April had no refunds").text == "Orders (with no refunds) in April 2026: 1."


def test_rows_that_have_their_own_date_are_compared_with_another_period(ask):
    answer = ask("how many orders in May had no refunds | is that more than the month before?")
    assert answer.rows == [["May 2026", 2], ["April 2026", 1]]


def test_a_role_must_see_all_the_rows_of_those_that_it_sees(ask):
    assert ask("customers with no orders in May", "north").rows[0][0] == "Initech"
    assert "sees only a part of orders" in ask("customers with no orders in May", "web").text
