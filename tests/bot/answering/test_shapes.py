"""What a governed answer says for each type of metric and each shape of request."""

import sqlite3
from contextlib import closing
from datetime import date

import pytest

from bot.answer import Asker
from bot.answering.arguments import RequestArguments
from bot.answering.governed import answer_definition, answer_request
from bot.errors import Refusal
from bot.onboarding.trials import Trials
from config.settings import Config
from testkit.bots import TODAY, converse, make_service

SCRIPT = """
CREATE TABLE firms (id int PRIMARY KEY, name text, region text, joined date, left_on date);
CREATE TABLE bills (id int PRIMARY KEY, firm int REFERENCES firms, day date, due date, total int, sent int);
CREATE TABLE lines (id int PRIMARY KEY, bill int REFERENCES bills, item text);
CREATE TABLE fees (firm int REFERENCES firms, day date, fee int, PRIMARY KEY (firm, day));
CREATE TABLE goals (month date, region text, goal int);
CREATE TABLE leads (id int PRIMARY KEY, day date, firm int REFERENCES firms);
CREATE TABLE days (day date PRIMARY KEY);
INSERT INTO firms VALUES (1, 'Acme', 'North', '2026-01-05', NULL),
    (2, 'Globex', 'South', '2026-02-01', '2026-05-20'),
    (3, 'Initech', 'North', '2026-03-09', '');
INSERT INTO bills VALUES (1, 1, '2026-03-01', '2026-04-01', 100, 1772323200),
    (2, 2, '2026-04-04', '2026-05-04', 50, 1775260800),
    (3, 1, '2026-04-30', '2026-07-01', 150, 1777507200),
    (4, 1, '2026-05-01', '2026-07-01', 90, 1777593600),
    (5, 2, '2026-05-31', '2026-07-01', 210, 1780185600),
    (6, 3, '2026-06-15', '2026-07-01', 40, 1781481600);
INSERT INTO lines VALUES (1, 1, 'a'), (2, 1, 'b');
INSERT INTO fees VALUES (1, '2026-03-31', 10), (2, '2026-03-31', 20),
    (1, '2026-04-30', 10), (2, '2026-04-30', 20),
    (1, '2026-05-31', 10), (1, '2026-02-28', 10), (2, '2026-02-28', 20);
INSERT INTO goals VALUES ('2026-04-01', 'North', 100), ('2026-04-01', 'South', 150),
    ('2026-05-01', 'North', 250),
    ('2026-06-01', 'North', 300), ('2026-07-01', 'North', 400);
INSERT INTO leads VALUES (1, '2026-05-01', 1), (2, '2026-05-02', NULL), (3, '2026-05-03', NULL);
INSERT INTO days WITH RECURSIVE d(day) AS (SELECT '2020-01-01' UNION ALL SELECT date(day, '+1 day') FROM d
    WHERE day < '2027-12-31') SELECT day FROM d;
"""
DEFINITIONS = {
    "joins": ["bills.day -> days.day"],
    "metrics": {
        "billed": {"sql": "SUM(bills.total)", "time": "bills.day", "target": "goal", "unit": "USD"},
        "bills": {"sql": "COUNT(*)", "table": "bills", "time": "day", "records": ["firms.name", "total"]},
        "mean_bill": {"sql": "AVG(bills.total)", "time": "bills.day"},
        "goal": {"sql": "SUM(goals.goal)", "time": {"column": "goals.month", "grain": "month"}, "plan": True},
        "reached": {"ratio": ["billed", "goal"], "unit": "%"},
        "mrr": {
            "label": "MRR",
            "sql": "SUM(fees.fee)",
            "time": {"column": "day", "grain": "month"},
            "over_time": "last",
        },
        "new_mrr": {"formula": "mrr - opening(mrr)"},
        "firms": {"sql": "COUNT(*)", "table": "firms", "time": {"from": "joined", "until": "left_on"}},
        "leads": {"sql": "COUNT(*)", "table": "leads", "time": "day"},
        "by_calendar": {"sql": "COUNT(*)", "table": "bills", "time": "days.day"},
        "by_seconds": {"sql": "SUM(bills.total)", "time": {"column": "bills.sent", "format": "unix"}},
        "by_expression": {"sql": "SUM(bills.total)", "time": "DATE(bills.day, '+1 day')"},
        "loose_total": {"sql": "TOTAL(bills.total)"},
    },
    "dimensions": {
        "region": {"sql": ["firms.region", "goals.region"]},
        "firm": {"sql": "firms.name", "values": {"Globex": ["gx"]}},
        "item": {"sql": "lines.item"},
    },
    "segments": {"overdue": {"sql": "bills.due < :today"}},
    "examples": ["Billed for Globex"],
    "access": {
        "roles": {"all": {}, "north": {"rows": {"firms": "region = 'North'"}, "deny": ["bills.total"]}}
    },
}


@pytest.fixture
def start(home):
    with closing(sqlite3.connect(home / "firms.db")) as database:
        database.executescript(SCRIPT)
    warehouse = {"warehouse": {"url": f"sqlite:///{home}/firms.db"}}
    return lambda **more: make_service(Config.model_validate(warehouse | DEFINITIONS | more), today=TODAY)


@pytest.fixture
def turn(start):
    service = start()
    return lambda role="all", today=TODAY: service.caller(Asker(role=role)).turn("", None, today)


@pytest.fixture
def ask(turn):
    def ask(metrics, period="", role="all", **more):
        asked = turn(role)
        return answer_request(
            RequestArguments.read({"metrics": metrics, "period": period, **more}).request(asked.calendar),
            asked,
        )

    return ask


OVER_100 = {"metric": "billed", "operator": ">", "value": 100}


@pytest.mark.parametrize(
    ("metric", "period", "more", "text", "rows"),
    [
        ("mrr", "", {}, "MRR as of 31 May 2026 was 10.", [[10]]),
        ("mrr", "Q1", {}, "MRR as of 31 Mar 2026 was 30.", [[30]]),
        (
            "new_mrr",
            "May",
            {"by": "firm"},
            "New mrr by firm in May 2026: -20 in all.",
            [["Acme", 0], ["Globex", -20]],
        ),
        ("new_mrr", "June", {}, "There is no data for June 2026", [[None]]),
        ("firms", "", {}, "Firms as of 15 Jun 2026: 2.", [[2]]),
        ("firms", "April", {}, "Firms as of 30 Apr 2026: 3.", [[3]]),
        ("goal", "this year", {}, "Goal in 2026 was 1,200.", [[1200]]),
        ("goal", "year to date", {}, "was 800.", [[800]]),
        ("reached", "", {}, "Reached from 1 Apr to 31 May 2026 was 100.0%.", [[1]]),
        (
            "billed",
            "April",
            {"compare_with": "target"},
            "(20.0%) below the target of $250.00. The target was missed.",
            [[200, 250, -50, 0.8]],
        ),
        (
            "billed",
            "May",
            {"share_of": {"filters": {"region": "north"}}},
            "Billed for North made up 30.0% of all billed",
            [[90, 300, 0.3]],
        ),
        (
            "billed",
            "May",
            {"calculation": "growth"},
            "$100.00 (50.0%) more than in April 2026",
            [[300, 200, 100, 0.5]],
        ),
        (
            "billed",
            "April to May",
            {"per": "month"},
            "Average billed per month from 1 Apr to 31 May 2026 was $250.00.",
            [[250]],
        ),
        (
            "billed",
            "",
            {"by": "firm", "thresholds": OVER_100, "count_groups": True},
            "Firms with billed over $100.00",
            [[2]],
        ),
        (
            "billed",
            "May",
            {"by": "firm", "rank_by": "change", "order": "lowest"},
            "Largest fall: Acme (-$60.00, -40.0%).",
            None,
        ),
        ("mean_bill", "", {"statistics": "median"}, "Median bill over all the data", [[95]]),
        ("bills", "May", {"by": "weekday"}, "Bills by weekday in May 2026", [["Friday", 1], ["Sunday", 1]]),
        ("bills", "", {"segments": "overdue", "records": True}, "2 rows", [["Acme", 100], ["Globex", 50]]),
        ("billed / bills", "May", {}, "Billed per bill in May 2026", [[150]]),
        ("by_seconds", "April", {}, "200", [[200]]),
        ("by_expression", "May", {}, "240", [[240]]),
        ("by_calendar", "2021", {}, "There is no data for 2021 (it starts on 1 Mar 2026).", [[None]]),
        ([], "", {"by": "region", "filters": {"firm": "Acme"}}, "Region for Acme: North.", [["North"]]),
    ],
)
def test_the_sentence_and_the_rows(ask, metric, period, more, text, rows):
    answer = ask(metric, period, **more)
    assert text in answer.text
    assert rows is None or answer.rows == rows


@pytest.mark.parametrize(
    ("metric", "period", "more", "reason"),
    [
        ("reached", "last week", {}, "kept by month"),
        ("mrr", "May", {"grain": "day"}, "kept by month"),
        ("mrr", "", {"calculation": "running_total"}, "does not add up across time"),
        ("mean_bill", "", {"by": "firm", "calculation": "share"}, "no shares"),
        ("loose_total", "", {"by": "item"}, "counted more than once"),
        ("billed", "May", {"by": "firm", "compare_with": "target"}, "goal can't be split by firm"),
        ("bills", "May", {"by": "hour"}, "no time of day"),
        ("firms", "2027", {}, "has not begun"),
        ("new_mrr", "May", {"records": True}, "has no `records`"),
    ],
)
def test_what_cannot_be_given_is_refused_with_the_reason(ask, metric, period, more, reason):
    with pytest.raises(Refusal, match=reason):
        ask(metric, period, **more)


def test_a_figure_that_needs_a_period_asks_for_one(ask):
    answer = ask("new_mrr")
    assert (answer.status, answer.options[0]) == ("clarify", "New mrr last month")


def test_beside_a_plan_it_says_how_much_of_the_period_has_passed(ask):
    answer = ask("reached", "this quarter")
    assert answer.rows == [[540 / 800]]
    assert "76 of 91 days (83.5%) have passed" in answer.notes[0]


def test_an_average_says_that_its_last_month_is_not_over(ask):
    note = "A month that the period covers only in part counts as a whole one in the average."
    assert note in ask("billed", "this quarter", per="month").notes
    assert note not in ask("billed", "April to May", per="month").notes


def test_those_in_no_group_are_left_out_of_an_average_over_groups(ask):
    assert ask("leads", "May", per="firm").rows == [[1]]


def test_a_ranking_tells_its_threshold_and_its_share_in_all(ask):
    answer = ask("billed", "April to June", by="firm", limit=2, calculation="share")
    assert answer.text.endswith("Together they are 92.6% of the total.")
    assert "with billed over $100.00" in ask("billed", by="firm", limit=2, thresholds=OVER_100).text


def test_a_sum_borrows_the_records_of_its_tables_count(ask):
    assert sorted(ask("billed", "May", records=True).rows) == [["Acme", 90], ["Globex", 210]]


def test_a_segment_that_a_metric_never_has_gives_no_zero(start):
    segments = {"unsent": {"sql": "bills.sent IS NULL"}}
    with closing(start(segments=segments, access={})) as service:
        ((counted,), (summed,)) = (converse(service, f"unsent {name} in May") for name in ("bills", "billed"))
    assert counted.rows == [[0]]
    assert not summed.rows and 'the rows that are "unsent" have no billed' in summed.text


def test_a_sum_of_all_time_says_that_it_holds_rows_with_no_date(ask, home):
    with closing(sqlite3.connect(home / "firms.db")) as database, database:
        database.execute("INSERT INTO bills (id, firm, total) VALUES (7, 1, 5)")
    assert "This includes the rows that have no day." in ask("billed").notes


@pytest.mark.parametrize(
    ("time", "sql", "figure"),
    [
        ("paid_on", "SUM(bills.total)", 150),
        ("paid_on", "COUNT(*)", 2),
        ("created_on", "SUM(bills.total)", 640),
    ],
)
def test_all_time_leaves_out_the_rows_that_still_wait_for_their_date(start, home, time, sql, figure):
    with closing(sqlite3.connect(home / "firms.db")) as database:
        database.executescript(
            f"ALTER TABLE bills RENAME day TO issued_on; ALTER TABLE bills ADD {time} date;"
            f"UPDATE bills SET {time} = due WHERE id < 3"
        )
    metrics = {"takings": {"sql": sql, "table": "bills", "time": f"bills.{time}"}}
    with closing(start(metrics=metrics, joins=[], access={}, examples=[])) as service:
        total, compared = converse(service, "takings", "is that more than last year?")
    assert total.rows == [[figure]]
    assert compared.text == "Which period do you want to compare?"


def test_a_sum_over_the_count_of_its_rows_has_a_median(start):
    metrics = DEFINITIONS["metrics"] | {
        "average_bill_size": {"ratio": ["billed", "bills"], "unit": "USD"},
        "average_lead_size": {"ratio": ["billed", "leads"]},
    }
    with closing(start(metrics=metrics, access={})) as service:
        ((size,), (other,)) = (converse(service, f"median {name}") for name in ("bill size", "lead size"))
    assert size.rows == [[95]]
    assert size.text.startswith("Median bill size over all the data")
    assert other.status == "declined"


def test_a_month_to_come_is_not_told_in_the_past_tense(ask):
    assert ask("goal", "July 2026").text == "Goal in July 2026 is 400."


def test_a_month_to_come_has_a_target_and_no_zero(ask):
    assert ask("billed", "2026", grain="month", compare_with="target").rows[-1][:3] == [
        "2026-07-01",
        None,
        400,
    ]


def test_a_running_total_can_be_set_beside_that_of_its_target(ask):
    rows = ask("billed", "2026", grain="month", compare_with="target", calculation="running_total").rows
    assert rows[-2:] == [["2026-06-01", 40, 640, 300, 800], ["2026-07-01", None, None, 400, 1200]]


def test_growth_does_not_run_on_past_the_data(ask):
    assert [row[0] for row in ask("leads", "2026", grain="month", calculation="growth").rows] == [
        "2026-05-01"
    ]
    assert ask("leads", "June", grain="week", calculation="growth").text.startswith("There is no data")


def test_the_rows_behind_a_ranking_are_those_of_its_groups(ask):
    assert ask("bills", "", by="firm", limit=1, records=True).rows == [
        ["Acme", 100],
        ["Acme", 150],
        ["Acme", 90],
    ]


def test_rows_are_offered_only_where_they_can_be_shown(ask):
    assert (ask("bills", "May").offers, ask("billed", "May").offers) == (["rows"], [])


def test_a_filter_that_most_rows_cannot_be_placed_by_says_so(ask):
    assert (
        "Most of the rows behind leads have no region" in ask("leads", filters={"region": "North"}).notes[0]
    )
    assert ask("bills", filters={"region": "North"}).notes == []


def test_a_role_keeps_a_metric_whose_records_it_may_see_only_in_part(ask, turn):
    assert ask("bills", "May", role="north", records=True).rows == [["Acme"]]
    assert "billed" not in turn("north").definitions.metrics
    assert (turn("north").definitions.examples, turn().definitions.examples) == ([], ["Billed for Globex"])


def test_records_may_name_a_dimension_that_a_role_is_denied(start):
    bills = DEFINITIONS["metrics"]["bills"] | {"records": ["tag", "payer"]}
    tag = {"sql": "firms.region || ' ' || bills.total"}
    service = start(
        metrics={"bills": bills}, dimensions={"tag": tag, "payer": {"sql": "firms.name"}}, examples=[]
    )
    rows = {}
    for role in ("all", "north"):
        turn = service.caller(Asker(role=role)).turn("", None, TODAY)
        arguments = RequestArguments.read({"metrics": "bills", "period": "May", "records": True})
        rows[role] = answer_request(arguments.request(turn.calendar), turn).rows
    assert rows == {"all": [["North 90", "Acme"], ["South 210", "Globex"]], "north": [["Acme"]]}


def test_a_synonym_does_not_give_away_a_hidden_value(ask):
    with pytest.raises(Refusal) as refusal:
        ask("bills", role="north", filters={"firm": "gx"})
    assert "Globex" not in str(refusal.value)


def test_a_snapshot_that_is_overdue_is_looked_for(ask, turn, home):
    ask("mrr")
    with closing(sqlite3.connect(home / "firms.db")) as database, database:
        database.execute("INSERT INTO fees VALUES (1, '2026-06-30', 77)")
    later = turn(today=date(2026, 7, 3))
    assert (
        answer_request(RequestArguments(metrics=["mrr"]).request(later.calendar), later).text
        == "MRR as of 30 Jun 2026 was 77."
    )


def test_a_definition_is_told_with_its_sql(turn):
    answer = answer_definition("new_mrr", turn())
    assert "mrr - opening(mrr)" in answer.text
    assert "SUM(fees.fee)" in answer.text
    assert answer.options == ["What was our new mrr last month?"]


@pytest.mark.parametrize(
    ("definitions", "advice"),
    [
        ({"metrics": {"fees": {"sql": "SUM(fees.fee)", "time": "day"}}}, "add `over_time: last`"),
        ({"metrics": {"goal": {"sql": "SUM(goals.goal)", "time": "month"}}}, "`plan: true`"),
        (
            {
                "metrics": {"leads": DEFINITIONS["metrics"]["leads"]},
                "dimensions": {"firm": {"sql": "firms.name"}},
            },
            "(none)",
        ),
        ({"metrics": {"bills": DEFINITIONS["metrics"]["bills"]}}, None),
    ],
)
def test_doctor_doubts_what_is_likely_of_another_type(start, definitions, advice):
    service = start(**{"dimensions": {}, "segments": {}} | definitions)
    lines = [
        line
        for line in Trials(service.definitions(), service.warehouse.connection(), TODAY).run()
        if line.state != "ok"
    ]
    assert [advice in line.message for line in lines] == [True] * bool(advice)


@pytest.mark.parametrize(("column", "state"), [("month_start", "warning"), ("started_on", "ok")])
def test_doctor_takes_no_rows_that_are_dated_by_their_start_for_snapshots(start, home, column, state):
    with closing(sqlite3.connect(home / "firms.db")) as database:
        database.executescript(
            f"CREATE TABLE deals ({column} date, arr int);"
            "INSERT INTO deals VALUES ('2026-03-01', 1), ('2026-04-01', 2), ('2026-05-01', 3)"
        )
    metrics = {"won": {"sql": "SUM(deals.arr)", "time": column}}
    with closing(start(metrics=metrics, dimensions={}, segments={}, joins=[])) as service:
        [line] = Trials(service.definitions(), service.warehouse.connection(), TODAY).run()
    assert line.state == state


def test_a_total_that_meets_its_target_tells_how_many_groups_did(ask):
    assert ask("billed", "April", by="region", compare_with="target").text.endswith(
        "The target was missed. Taken one by one, 1 of the 2 met the target."
    )
    assert "one by one" not in ask("billed", "June", by="region", compare_with="target").text
