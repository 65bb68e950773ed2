from contextlib import closing
from datetime import date

import pytest
import sqlalchemy as sa

from adapters.presentation import present
from bot.answer import Asker
from bot.errors import Refusal
from bot.store.audit import Search
from bot.store.schema import trusted
from bot.trust.eligibility import can_trust
from testkit.bots import TODAY, converse, make_service, sqlite_config
from testkit.fakes.model import FakeModel, call, say

SCRIPT = """
    CREATE TABLE clients (id INT PRIMARY KEY, email TEXT, city TEXT);
    INSERT INTO clients VALUES (1, 'zed@secret.example', 'Rome'), (2, 'amy@secret.example', 'Oslo');
    CREATE TABLE deals (
        id INT PRIMARY KEY, client_id INT, rep TEXT, region TEXT, closed DATE, amount REAL, fee REAL
    );
    INSERT INTO deals VALUES
        (1, 1, 'Wanda', 'west', '2026-04-01', 1500, 20), (2, 2, 'Zed', 'east', '2026-05-31', 2500, 30)
"""
SETTINGS = {
    "metrics": {"revenue": {"sql": "SUM(deals.amount)", "time": "deals.closed", "unit": "EUR"}},
    "access": {
        "default": "all",
        "roles": {
            "all": {},
            "west": {"deny": ["clients.email"], "rows": {"deals": "region = 'west'"}},
            "clerk": {"deny": ["deals.amount"]},
        },
    },
}
ALL, WEST = Asker(), Asker(role="west")
COUNT = "SELECT COUNT(*) AS n FROM deals"


class Team:
    def __init__(self, service, model):
        self.service, self.model, self.queries = service, model, service.trusted_queries(ALL)

    def generate(self, sql, asker=ALL, words="Here it is."):
        self.model.script(call("run_sql", sql=sql), say(words))
        return self.ask("Work something out for me", asker)

    def trust(self, question, sql, asker=ALL, words="Here it is."):
        return self.service.approve(self.generate(sql, asker, words).id, asker, question)

    def ask(self, question, asker=ALL):
        return converse(self.service, question, asker=asker)[0]

    def shown_to(self, asker):
        """Everything that could tell this asker of a trusted query."""
        self.model.script(say("I cannot say."))
        self.ask("How many deals did someone close for a client?", asker)
        seen = self.service.help(asker), self.service.overview(asker), self.model.requests[-1]
        return str([*seen, self.service.trusted_queries(asker).listed()]).lower()


@pytest.fixture
def team(home):
    config = sqlite_config(home / "own.db", SCRIPT, SETTINGS)
    with FakeModel() as model, closing(make_service(config, model.url, TODAY)) as service:
        yield Team(service, model)


@pytest.mark.parametrize(
    ("question", "sql"),
    [
        ("How many deals did the star rep close?", f"{COUNT} WHERE rep = 'Zed'"),
        ("How many deals did the rest close?", f"{COUNT} WHERE LOWER(rep) NOT LIKE '%zed%'"),
        ("How many deals did the star rep close?", f"{COUNT} WHERE rep || region = 'Zedeast'"),
        ("How many deals for zed@secret.example?", f"{COUNT} WHERE client_id = 1"),
        ("how many deals for zed?", f"{COUNT} WHERE client_id = 1"),
        ("How many deals, with Zed on top?", COUNT),
        ("How many deals are there?", "SELECT 'zed@secret.example' AS contact, COUNT(*) FROM deals"),
        ("How many deals are there?", "SELECT COUNT(*) AS zed_deals FROM deals WHERE id = 1"),
    ],
)
def test_a_query_that_quotes_hidden_data_is_neither_shown_nor_used(team, question, sql):
    saved = team.trust(question, sql)
    assert "zed" in team.shown_to(ALL)
    assert "zed" not in team.shown_to(WEST)
    assert "west" in team.queries.hidden()[saved.name]
    team.model.script(say("I cannot say."))
    assert team.ask(question, WEST).sql is None


@pytest.mark.parametrize(
    ("question", "sql"),
    [
        ("How many parcels went out in April 2026?", f"{COUNT} WHERE strftime('%Y-%m', closed) = '2026-04'"),
        ("How many deals did Wanda close?", f"{COUNT} WHERE rep = 'Wanda'"),
        ("Juicy deals > 1,000", f"{COUNT} WHERE amount > 1000 AND closed < date('now', '+3 days')"),
        ("How many deals did client 1 get?", f"{COUNT} WHERE client_id = 1"),
    ],
)
def test_a_query_that_says_nothing_hidden_serves_the_role_its_own_rows(team, question, sql):
    saved = team.trust(question, sql)
    answer = team.ask(question, WEST)
    assert (answer.approach, answer.rows) == ("trusted", [[1]])
    assert saved.name in team.shown_to(WEST)


def test_a_role_sees_its_own_wording_but_a_released_query_has_no_known_role(team):
    team.trust("How many deals for Acme?", COUNT, WEST)
    assert "acme" in team.shown_to(WEST)
    assert "acme" not in team.shown_to(Asker(role="clerk"))
    with team.service.store.database.writing() as connection:
        connection.execute(sa.update(trusted).values(fingerprint=None))
    assert "acme" not in team.shown_to(WEST)


@pytest.mark.parametrize("sql", [f"{COUNT} WHERE rep = 'Zed'", "SELECT COUNT(email) FROM clients"])
def test_a_role_cannot_change_a_query_that_it_cannot_see(team, sql):
    saved, own = team.trust("How many stars?", sql), team.service.trusted_queries(WEST)
    before = team.queries.listed()
    with pytest.raises(Refusal, match="your role cannot change"):
        team.trust("how many stars", COUNT, WEST)
    with pytest.raises(Refusal, match="No approved query"):
        own.withdraw(saved.name)
    assert team.queries.listed() == before
    team.queries.withdraw(saved.name)
    with pytest.raises(Refusal, match="No withdrawn query"):
        own.restore(saved.name)


def test_withdrawing_and_restoring_are_audited_with_who_and_what(team):
    name = team.trust("How many stars?", COUNT).name
    team.service.trusted_queries(Asker(user="ann")).withdraw(name.upper())
    team.service.trusted_queries(Asker(user="bob")).restore(name)
    for outcome, user in (("withdrawn", "ann"), ("restored", "bob")):
        [event] = team.service.store.audit.events(Search(kind="trust", outcome=outcome))
        assert (event.asker.user, event.role, event.question) == (user, "all", "How many stars?")
        assert "FROM deals" in event.sql


def test_a_replaced_query_is_named_and_can_be_restored(team):
    first = team.trust("How many stars?", COUNT)
    assert team.trust("How many stars?", COUNT).replaced is None
    second = team.trust("How many stars?", f"{COUNT} WHERE rep = 'Zed'")
    assert (second.name, "replaces an earlier query" in second.text) == (first.name, True)
    with pytest.raises(Refusal, match="Withdraw it first"):
        team.queries.restore(second.replaced)
    team.queries.withdraw(second.name)
    team.queries.restore(second.replaced)
    assert team.ask("How many stars?").rows == [[2]]


@pytest.mark.parametrize("question", ["revenue", "What is our revenue?"])
@pytest.mark.parametrize("asker", [ALL, Asker(role="clerk")])
def test_a_metrics_question_is_not_taken_over(team, question, asker):
    with pytest.raises(Refusal, match="definitions already answer"):
        team.trust(question, COUNT, asker)


def test_a_period_with_no_data_is_never_a_trusted_zero(team):
    empty = team.generate(f"{COUNT} WHERE closed >= '2019-01-01' AND closed < '2020-01-01'")
    assert not can_trust(empty)
    with pytest.raises(Refusal, match="no data for 2019"):
        team.service.approve(empty.id, ALL, "Wins in 2019")
    team.trust("Wins last month", f"{COUNT} WHERE closed >= '2026-05-01' AND closed < '2026-06-01'")
    with closing(make_service(team.service.config, today=date(2026, 9, 1))) as later:
        [answer] = converse(later, "Wins last month")
    assert [warning.code for warning in answer.warnings] == ["no_data_in_period"]
    assert "0" not in answer.text


@pytest.mark.parametrize(
    ("sql", "words", "figure"),
    [
        ("SELECT MAX(amount) FROM deals", "Here it is.", "€2,500.00"),
        ("SELECT SUM(fee) AS fees FROM deals", "They come to £50.", "£50.00"),
        ("SELECT SUM(fee) AS fees, COUNT(*) AS n FROM deals", "50 USD over 2 deals.", "Fees: $50.00; n: 2."),
        ("SELECT SUM(fee) / SUM(amount) AS part FROM deals", "That is 1.25%.", "%."),
    ],
)
def test_a_trusted_answer_keeps_its_unit_and_the_signs_in_its_title(team, sql, words, figure):
    saved = team.trust("Takings > 100", sql, words=words)
    answer = team.ask("takings > 100")
    assert (saved.name, figure in answer.text) == ("takings_over_100", True)
    assert "Takings > 100" in present(answer).label


def test_corrected_sql_is_run_and_checked_before_it_is_trusted(team):
    team.model.script(say("I cannot say."))
    declined = team.ask("How many stars?")
    for sql, reason in [(f"{COUNT} WHERE rep = 'zed'", "carries a warning"), ("SELECT 1 FROM gone", "gone")]:
        with pytest.raises(Refusal, match=reason):
            team.service.approve(declined.id, ALL, declined.question, sql)
    team.service.approve(declined.id, ALL, declined.question, f"{COUNT} WHERE rep = 'Zed'")
    assert team.ask(declined.question).rows == [[1]]
    assert [entry.answer_id for entry in team.queries.listed()] == [declined.id]
