import json
import sqlite3
from contextlib import closing

import pytest

from bot.answer import Asker
from config.definitions import TrustedQuery
from testkit.bots import make_service, run_here
from testkit.fakes.model import FakeModel, say
from testkit.fakes.slack import FakeSlack
from testkit.needs import free_port
from testkit.postgres import execute

SCRIPT = """
CREATE TABLE sales (amount INT, shop INT, note TEXT, day TEXT);
CREATE TABLE shops (id INT, city TEXT);
CREATE TABLE weather (sky TEXT);
CREATE VIEW stale AS SELECT * FROM dropped;
INSERT INTO sales VALUES (5, 1, 'not JSON', '2020-03-01');
INSERT INTO shops VALUES (1, 'Oslo'), (1, 'Rome');
"""
BARE = "warehouse: {url: 'sqlite:///shop.db'}\n"
AILING = """
joins: [sales.shop -> shops.id, sales.shop -> shoes.id]
metrics:
  fails_on_data: {sql: "SUM(json_extract(sales.note, '$.n'))"}
  misspelt: {sql: SUM(sales.amuont)}
  revenue: {sql: SUM(sales.amount), time: sales.day, guess: true}
dimensions:
  note: {sql: sales.note, values: {absent: [away]}}
  sky: {sql: weather.sky}
segments:
  large: {sql: sales.amount > 1}
trusted:
  one_shop: {questions: ["Shop {id}"], parameters: {id: integer}, sql: "SELECT * FROM shops WHERE id = :id"}
"""


@pytest.fixture
def doctor(home):
    with closing(sqlite3.connect(home / "shop.db")) as connection:
        connection.executescript(SCRIPT)

    def run(config=BARE, **env):
        (home / "askbi.yml").write_text(config)
        done = run_here("doctor", "--json", env=env)
        assert "hunter2" not in done.stdout + done.stderr
        lines = [json.loads(line) for line in done.stdout.splitlines()]
        assert done.returncode == any(line["state"] == "error" for line in lines), done.stderr
        return [f"{line['state']} {line['subject']}: {line['message']}" for line in lines]

    return run


def has(lines, opening, part=""):
    return any(line.startswith(opening) and part in line for line in lines)


def test_the_demo_is_healthy():
    done = run_here("doctor", "--demo")
    assert done.returncode == 0
    assert "ok      Metric revenue: runs" in done.stdout
    assert "0 errors" in done.stdout


def test_every_fault_is_found_in_one_run(doctor):
    lines = doctor(BARE + AILING)
    for expected in [
        ("warning Table", "stale"),
        ("error Definition", "shoes"),
        ("error Join sales -> shops", "twice"),
        ("error Metric fails_on_data", "line 5"),
        ("error Definition", "Did you mean `amount`"),
        ("ok Metric revenue", "1 Mar 2020"),
        ("warning Dimension note", "absent"),
        ("warning Dimension sky", "No metric"),
        ("ok Segment large", "revenue"),
        ("ok Trusted query one_shop",),
        ("warning Guesses", "1 definition"),
        ("warning Model", "OPENAI_API_KEY"),
    ]:
        assert has(lines, *expected), (expected, lines)


def test_it_goes_on_after_a_config_that_does_not_load(doctor, home):
    (home / ".env").write_text("no equals sign")
    lines = doctor("warehuose: {}")
    assert has(lines, "error Environment", "line 1")
    assert has(lines, "error Config", "warehouse")
    assert has(lines, "ok Store") and has(lines, "ok Teams")


@pytest.mark.slow
def test_everything_away_at_once(doctor):
    url = f"postgresql://bi:hunter2@127.0.0.1:{free_port()}/shop"
    lines = doctor(
        f"warehouse: {{url: '{url}'}}",
        ASKBI_STATE_URL=url,
        OPENAI_API_KEY="hunter2",
        OPENAI_BASE_URL=f"http://127.0.0.1:{free_port()}/v1",
        SLACK_BOT_TOKEN="xoxb-hunter2",
        MICROSOFT_APP_ID="an-id-with-no-password",
    )
    failed = {line.split(":")[0].removeprefix("error ") for line in lines if line.startswith("error")}
    assert failed == {"Store", "Warehouse", "Model", "Slack", "Teams"}


def test_a_stored_query_that_no_longer_fits(doctor, home):
    (home / "askbi.yml").write_text(BARE)
    state = f"sqlite:///{home}/state.db"
    with closing(make_service(home / "askbi.yml", state_url=state)) as service:
        for name, column in (("fits", "city"), ("outdated", "town")):
            query = TrustedQuery(questions=[name], sql=f"SELECT {column} FROM shops")
            service.store.trusted.add(service.scope, name, query, Asker())
    lines = doctor(ASKBI_STATE_URL=state)
    assert has(lines, "ok Stored query fits")
    assert has(lines, "error Stored query outdated", "askbi trusted remove outdated")


def test_a_schedule_that_cannot_be_read(doctor):
    schedules = """
metrics: {revenue: {sql: SUM(sales.amount), time: sales.day}}
schedules:
  weekly: {ask: revenue last week, when: every Monday at 9, slack: C1, tell: U1}
  odd: {ask: wombats last week, when: every Monday at 9, slack: C1, tell: U1}
"""
    lines = doctor(BARE + schedules)
    assert has(lines, "ok Schedule weekly") and has(lines, "error Schedule odd")


def test_roles(doctor):
    roles = BARE + "access: {roles: {staff: {deny: [%s]}}}"
    assert has(doctor(roles % "sales"), "ok Role staff", "2 tables")
    assert has(doctor(roles % "salez"), "error Roles", "salez")


@pytest.mark.slow
def test_a_role_that_sees_part_of_a_metric_and_all_of_its_target(doctor):
    metrics = "metrics: {revenue: {sql: SUM(sales.amount), target: goal}, goal: {sql: SUM(shops.id)}}\n"
    roles = """access: {roles: {
        uneven: {rows: {sales: shop = 1}},
        even: {rows: {sales: shop = 1, shops: id = 1}},
        blind: {rows: {sales: shop = 1}, deny: [shops]}}}"""
    lines = doctor(BARE + metrics + roles)
    assert has(lines, "warning Role uneven", "Add shops")
    assert not has(lines, "warning Role even") and not has(lines, "warning Role blind")


def test_an_account_that_can_write(doctor, postgres):
    url = postgres.create("CREATE TABLE t (x int)")
    reader = f"reader_{url[-12:]}"
    execute(url, f"CREATE ROLE {reader} LOGIN; GRANT SELECT ON t TO {reader}")
    assert has(doctor(f"warehouse: {{url: '{url}'}}"), "warning Account", "can write")
    assert has(doctor(f"warehouse: {{url: '{url.replace('postgres@', reader + '@')}'}}"), "ok Account")


def test_a_model_that_calls_no_tool_and_a_slack_that_answers(doctor):
    with FakeModel(respond=lambda _: say("Hello")) as model, FakeSlack() as slack:
        lines = doctor(OPENAI_BASE_URL=model.url, **slack.env())
    assert has(lines, "warning Model", "tools: false")
    assert has(lines, "ok Slack", "/slack/events")
