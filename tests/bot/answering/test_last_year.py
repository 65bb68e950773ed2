"""What "is that more than last year?" gives after an answer that picked some groups."""

from contextlib import closing

import pytest

from testkit.bots import TODAY, converse, make_service, sqlite_config

LAST_YEAR = "is that more than last year?"
SCRIPT = """
CREATE TABLE sales (id int PRIMARY KEY, day date, town text, amount int);
INSERT INTO sales (day, town, amount) VALUES
    ('2025-05-01', 'Leeds', 10), ('2025-05-02', 'York', 20), ('2025-05-31', 'Hull', 70),
    ('2026-05-01', 'Leeds', 50), ('2026-05-02', 'York', 40), ('2026-05-31', 'Hull', 10);
"""
DEFINITIONS = {
    "metrics": {
        "revenue": {"sql": "SUM(sales.amount)", "time": "sales.day"},
        "average_sale": {"sql": "AVG(sales.amount)", "time": "sales.day"},
    },
    "dimensions": {"town": {"sql": "sales.town"}},
}


@pytest.fixture
def ask(home):
    config = sqlite_config(home / "sales.db", SCRIPT, DEFINITIONS)
    with closing(make_service(config, today=TODAY)) as service:
        yield lambda before, *later: converse(service, *before.split(" | "), LAST_YEAR, *later)[-1]


@pytest.mark.parametrize("first", ["top 2 towns by revenue in May", "towns with revenue over 30 in May"])
def test_the_groups_that_were_picked_are_followed_into_the_other_period(ask, first):
    answer = ask(first)
    assert [row[:3] for row in answer.rows] == [["Leeds", 50, 10], ["York", 40, 20]]
    assert "these 2 together in May 2026 was 90, which is 60 (200.0%) more than in May 2025" in answer.text
    assert "from 30 in May 2025 to 90 in May 2026" in ask(first, "why?").text


def test_figures_that_do_not_add_up_are_not_added(ask):
    answer = ask("top 3 towns by average sale in May")
    assert answer.text.endswith("Of these 3, the figure is higher than in May 2025 for 2.")


def test_days_are_ranked_in_each_period_apart(ask):
    answer = ask("best day for revenue in May")
    assert answer.rows == [["May 2026", "2026-05-01", 50], ["May 2025", "2025-05-31", 70]]
    assert "Highest in May 2026: 1 May 2026 (50). Highest in May 2025: 31 May 2025 (70)." in answer.text


def test_days_pass_a_threshold_in_each_period_apart(ask):
    assert ask("days with revenue over 30 in May").text.endswith("in May 2026: 2, and in May 2025: 1.")


def test_each_period_has_its_own_leaders_by_share(ask):
    answer = ask("top 2 towns by revenue in May | as a share of the total")
    assert [row[1] for row in answer.rows] == ["Leeds", "York", "Hull", "York"]
    assert answer.text.endswith("90.0% of the total in May 2026, and 90.0% of the total in May 2025.")
