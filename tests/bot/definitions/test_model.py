"""A wrong definition stops the start, with its line, its cause and a fix."""

import pytest

from config.errors import SettingsError
from testkit.bots import converse, make_service
from testkit.helpdesk import helpdesk_config

TWO_PATHS = "ALTER TABLE tickets ADD COLUMN payer int REFERENCES accounts; UPDATE tickets SET payer = 2"
COUNT = "metrics: {n: {sql: COUNT(*), table: tickets}}\n"


def start(home, text, more_sql=""):
    helpdesk_config(home, more_sql)
    (home / "askbi.yml").write_text(f"warehouse: {{url: 'sqlite:///helpdesk.db'}}\n{text}\n")
    return make_service(home / "askbi.yml")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (
            "metrics: {a: {sql: SUM(refunds.amont)}}",
            "metrics.a: There is no column amont in refunds. Did you mean `amount`",
        ),
        ("metrics: {a: {sql: SUM(refund.amount)}}", "no included table refund. Did you mean `refunds`"),
        ("metrics: {a: {sql: SUM(amount)}}", "Write amount with its table"),
        ("metrics: {a: {sql: COUNT(*)}}", "Add `table:`"),
        ("metrics: {a: {sql: refunds.amount}}", "should aggregate"),
        ("metrics: {a: {sql: SUM(refunds.amount}}", "not one valid SQL expression"),
        ("metrics: {a: {sql: SELECT 1}}", "belongs under `trusted`"),
        ("metrics: {a: {sql: SUM(refunds.amount * tickets.hours)}}", "No join leads"),
        (
            "metrics: {a: {sql: SUM(refunds.amount) / SUM(accounts.seats)}}",
            "once for each matching row of refunds",
        ),
        ("metrics: {a: {sql: SUM(accounts.seats), time: tickets.opened}}", "counted many times"),
        ("metrics: {a: {sql: SUM(tickets.hours), time: tickets.stars}}", "format: YYYYMM"),
        ("metrics: {a: {sql: SUM(tickets.hours), filter: status = ‘open’}}", "curly quotes"),
        ("metrics: {a: {sql: SUM(load_extension(tickets.team))}}", "load_extension"),
        ("metrics: {a: {ratio: [a, a]}}", "made of itself"),
        ("metrics: {a: {formula: 2 * b}, b: {formula: a - 1}}", "made of itself: a -> b -> a"),
        ("metrics: {a: {formula: 2 * nope}}", "There is no metric nope"),
        ("metrics: {a: {formula: opening(b)}, b: {sql: SUM(refunds.amount), time: paid}}", "needs a level"),
        ("metrics: {a: {formula: trailing(b)}, b: {sql: SUM(refunds.amount), time: paid}}", "'12 months'"),
        ("metrics: {a: {formula: previous(b)}, b: {sql: SUM(refunds.amount)}}", "b has none"),
        ("metrics: {a: {formula: SUM(refunds.amount)}}", "SQL belongs in a metric's `sql`"),
        ("metrics: {a: {formula: 1 +}}", "cannot be read as arithmetic"),
        ("metrics: {a: {sql: SUM(refunds.amount), target: nope}}", "There is no metric nope"),
        ("metrics: {a: {sql: SUM(refunds.amount), records: refunds.nope}}", "no column nope"),
        ("metrics: {a: {sql: SUM(refunds.amount), over_time: last}}", "`over_time` needs `time`"),
        ("metrics: {a: {sql: SUM(refunds.amount), time: {from: paid}}}", "both `from` and `until`"),
        ("metrics: {a: {sql: TOTAL(accounts.seats) / COUNT(refunds.id)}}", "once for each matching row"),
        ("segments: {a: {sql: 'refunds.paid < :start'}}", "is :today"),
        ("metrics: {a: {ratio: [b, c]}}", "There is no metric b"),
        ("dimensions: {a: {sql: MAX(tickets.team)}}", "no aggregate"),
        ("dimensions: {a: {sql: accounts.plan, via: tickets.team}}", "No join starts at tickets.team"),
        ("trusted: {a: {questions: x, sql: DELETE FROM tickets}}", "trusted.a"),
        ("trusted: {a: {questions: x, sql: SELECT nope FROM tickets}}", "no column nope"),
        ("trusted: {a: {questions: x, sql: 'SELECT :n'}}", ":n, which is not among its `parameters`"),
        ("trusted: {a: {questions: 'x {n}', sql: SELECT 1}}", "should hold each of its `parameters`"),
        ("trusted: {a: {questions: x, sql: SELECT 1, period: soon}}", "not a period"),
    ],
)
def test_wrong_definitions(home, text, message):
    with pytest.raises(SettingsError, match="line 2") as error:
        start(home, text)
    assert message.lower() in str(error.value).lower()


def test_two_join_paths_need_via(home):
    with pytest.raises(SettingsError, match=r"dimensions.country: Two join paths.*`via:`"):
        start(home, COUNT + "dimensions: {country: {sql: accounts.country}}", TWO_PATHS)
    service = start(home, COUNT + "dimensions: {country: {sql: accounts.country, via: tickets.payer}}")
    assert converse(service, "n by country")[0].rows == [["IT", 6]]


def test_a_table_past_every_via_takes_its_own_column(home):
    text = """metrics: {n: {sql: COUNT(*), table: accounts}}
dimensions: {country: {sql: accounts.country, via: [tickets.payer, refunds.account_id]}}"""
    assert converse(start(home, text, TWO_PATHS), "n for US")[0].rows == [[2]]


def test_names_match_in_any_letter_case_and_may_be_keywords(home):
    script = (
        'CREATE TABLE "Show" ("Order" int, "my col" text); INSERT INTO "Show" VALUES (2, \'x\'), (3, \'x\')'
    )
    text = (
        "metrics: {Select: {sql: 'SUM(show.\"order\")'}}\ndimensions: {group name: {sql: 'SHOW.\"MY COL\"'}}"
    )
    assert converse(start(home, text, script), "select by group name")[0].rows == [["x", 5]]


def test_a_segment_may_hold_a_subquery(home):
    segment = "EXISTS (SELECT 1 FROM refunds r WHERE r.account_id = accounts.id)"
    service = start(home, COUNT + f"segments: {{refunded: {{sql: {segment}}}}}")
    assert converse(service, "total n refunded")[0].rows == [[4]]
