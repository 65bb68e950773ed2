"""What a governed answer says about its figures, on the help desk's six tickets."""

from datetime import date

import pytest

from bot.answer import Asker
from bot.onboarding.trials import Trials
from config.settings import Config
from testkit.bots import TODAY, converse, make_service, shop_config
from testkit.helpdesk import DEFINITIONS, change, helpdesk_config
from testkit.postgres import execute


@pytest.fixture
def ask(home):
    def ask(*texts, today=TODAY, more_sql="", **overrides):
        return converse(make_service(helpdesk_config(home, more_sql, **overrides), today=today), *texts)[-1]

    return ask


def codes(answer):
    return [warning.code for warning in answer.warnings]


def test_a_comparison_gives_both_figures_and_the_change(ask):
    answer = ask("tickets last month", "is that more than last year?")
    assert answer.text == "Tickets opened in May 2026: 2, which is 1 (100.0%) more than in May 2025 (1)."
    assert answer.rows == [["May 2026", 2], ["May 2025", 1]]


def test_an_unfinished_period_is_compared_with_the_same_days(ask):
    answer = ask("tickets in June", "is that more than last year?")
    assert answer.rows == [["1 Jun to 15 Jun 2026", 1], ["1 Jun to 15 Jun 2025", 1]]
    assert answer.notes == ["The period is not over, so the same stretch of both is compared."]


def test_two_series_pair_up_and_a_month_with_no_data_is_no_zero(ask):
    answer = ask("tickets by month this year", "and compared to last year?")
    assert answer.rows == [["2026-05-01", 2, 1, 1, 1], ["2026-06-01", 1, 1, 0, 0]]
    assert ask("tickets by month in Q2 vs Q1").rows[0][:3] == ["2026-05-01", 2, None]


def test_no_data_is_never_zero_or_growth(ask):
    answer = ask("tickets in May 2025", "is that more than last year?")
    assert answer.text.startswith(
        "There is no data for May 2024 (it starts on 2 May 2025), so I can't compare."
    )
    assert (answer.rows, codes(answer)) == ([["May 2025", 1], ["May 2024", None]], ["no_data_in_period"])


@pytest.mark.parametrize(
    ("question", "text", "rows"),
    [
        ("tickets in 2027", "There is no data for 2027 (it ends on 15 Jun 2026).", [[None]]),
        ("tickets in September 2025", "There is no data for September 2025.", [[None]]),
        ("tickets by team in 2020", "There is no data for 2020 (it starts on 2 May 2025).", []),
        (
            "tickets before 2020",
            "There is no data for the time up to 31 Dec 2019 (it starts on 2 May 2025).",
            [[None]],
        ),
    ],
)
def test_a_period_with_no_data(ask, question, text, rows):
    answer = ask(question)
    assert (answer.text, answer.rows, codes(answer)) == (text, rows, ["no_data_in_period"])


def test_a_filter_that_matches_nothing_in_a_period_with_data_counts_zero(ask):
    answer = ask("tickets for the Billing team in May")
    assert (answer.rows, codes(answer)) == ([[0]], [])


def test_data_that_arrives_is_not_reported_missing(home):
    service = make_service(helpdesk_config(home), today=TODAY)
    assert codes(converse(service, "refunds in June")[0]) == ["no_data_in_period"]
    change(home, "INSERT INTO refunds VALUES (3, 1, '2026-06-02', 7)")
    assert converse(service, "refunds in June")[0].rows == [[7]]


def test_a_comparison_with_a_period_that_the_data_half_covers_is_flagged(ask):
    answer = ask("tickets this year vs last year")
    assert [w.message for w in answer.warnings] == [
        "Of 1 Jan to 15 Jun 2025, the data covers only 2 May to 15 Jun 2025."
    ]
    assert codes(answer) == ["partial_period"]


def test_with_no_period_it_says_from_when_to_when(ask):
    answer = ask("total tickets for Billing")
    assert answer.details == [
        "team: Billing",
        "all data, 2 May 2025 to 15 Jun 2026",
        "data up to 15 Jun 2026",
    ]


def test_rows_with_no_value_form_a_group(ask):
    answer = ask("tickets by team")
    assert answer.rows == [["Billing", 3], ["Onboarding", 2], [None, 1]]
    assert "Lowest: Onboarding (2)" in answer.text


def test_a_ratio_of_counts_is_not_cut_to_a_whole_number(ask):
    assert ask("close rate in May").text == "Close rate in May 2026 was 50.0%."


def test_a_tie_at_the_cut_is_mentioned(ask):
    tied, clear = ask("which account had the most tickets"), ask("which team had the most tickets")
    assert "tied for the most tickets" in tied.text
    assert any("tie" in note for note in tied.notes)
    assert clear.text.startswith("Billing had the most tickets")
    assert clear.notes == []


def test_a_sum_by_a_finer_table_is_refused_with_the_reason(ask):
    answer = ask("seats by team")
    assert (answer.status, answer.sql) == ("declined", None)
    assert "counted more than once" in answer.text


def test_a_distinct_count_by_a_finer_table_says_that_groups_overlap(ask):
    metrics = {"clients": {"sql": "COUNT(DISTINCT accounts.id)"}}
    answer = ask("clients by team", metrics=metrics)
    assert answer.rows == [["Billing", 2], ["Onboarding", 2], [None, 1]]
    assert "overlap" in answer.notes[0]


def test_a_declared_join_whose_key_repeats_is_refused(ask):
    answer = ask(
        "tickets by floor",
        more_sql="CREATE TABLE teams (name text, floor text);"
        "INSERT INTO teams VALUES ('Billing', 'a1'), ('Billing', 'b2')",
        joins=["tickets.team -> teams.name"],
        dimensions={"floor": {"sql": "teams.floor"}},
    )
    assert answer.status == "declined"
    assert "teams.name repeats" in answer.text


def test_a_guessed_definition_is_marked(ask):
    assert ask("total seats", metrics={"seats": {"sql": "SUM(accounts.seats)", "guess": True}}).guessed
    assert not ask("total seats").guessed


MONTHLY = {
    "more_sql": "CREATE TABLE visits (ym int, n int);"
    "INSERT INTO visits VALUES (202512, 1), (202601, 2), (202606, 4)",
    "metrics": {"visits": {"sql": "SUM(visits.n)", "time": {"column": "visits.ym", "format": "YYYYMM"}}},
}


def test_months_kept_as_numbers(ask):
    assert ask("visits by quarter this year", **MONTHLY).rows == [["2026-01-01", 2], ["2026-04-01", 4]]
    assert ask("total visits", **MONTHLY).details == [
        "all data, 1 Dec 2025 to 15 Jun 2026",
        "data up to Jun 2026",
    ]
    for question in ("visits last week", "daily visits"):
        assert "kept by" in ask(question, **MONTHLY).text


def test_dates_in_another_format_are_not_compared_as_text(ask):
    answer = ask("refunds in May", more_sql="UPDATE refunds SET paid = '05/01/2026'")
    assert answer.status == "declined"
    assert "not dates written as YYYY-MM-DD" in answer.text


def test_days_begin_in_the_teams_time_zone(postgres):
    url = postgres.create("CREATE TABLE hits (at timestamptz)")
    execute(
        url,
        "INSERT INTO hits VALUES ('2026-04-30 22:30+00'), ('2026-05-31 22:30+00'), ('2026-05-10 12:00+00')",
    )
    metrics = {"hits": {"sql": "COUNT(*)", "table": "hits", "time": "at"}}
    config = Config.model_validate(
        {"warehouse": {"url": url}, "timezone": "Europe/Amsterdam", "metrics": metrics}
    )
    in_may, by_month = converse(make_service(config, today=TODAY), "hits in May", "hits by month")
    assert (in_may.rows, by_month.rows) == ([[2]], [["2026-05-01", 2], ["2026-06-01", 1]])


@pytest.mark.parametrize(
    ("thread", "rows"),
    [
        (["hey, how busy is billing? thanks"], [[3]]),
        (["Morning! How busy is billing? Great, thanks"], [[3]]),
        (["ok what came in lately"], [[2]]),
        (["List the tickets of 31 May"], [[5]]),
        (["what came in lately"], [[2]]),
    ],
)
def test_trusted_questions(ask, thread, rows):
    answer = ask(*thread)
    assert (answer.approach, answer.rows, answer.model_calls) == ("trusted", rows, 0)
    assert ":" not in answer.sql


@pytest.mark.parametrize(
    "question", ["perfect tickets closed", "tickets closed quickly", "tickets closed ok"]
)
def test_a_courtesy_that_describes_makes_another_question(ask, question):
    query = {"questions": "tickets closed", "sql": "SELECT COUNT(*) FROM tickets"}
    assert ask(question, trusted={"closed": query}).status == "declined"


def test_a_trusted_figure_is_told_with_its_question(ask):
    assert ask("what came in lately").text == "What came in lately? 2."


def test_the_clock_in_a_trusted_query_is_fixed_in_the_answer(ask):
    query = {"questions": "What came in today?", "sql": "SELECT id FROM tickets WHERE opened = date('now')"}
    answer = ask("What came in today?", trusted={"today": query})
    assert (answer.rows, "now" in answer.sql) == ([[6]], False)


def test_a_trusted_period_moves_with_the_day(ask):
    assert ask("What came in lately?", today=date(2026, 7, 1)).rows == [[1]]


@pytest.mark.parametrize(
    "question", ["How busy is Biling?", "How busy is Billing last month?", "How busy is x' OR '1'='1?"]
)
def test_a_trusted_question_with_an_unknown_value_is_not_answered_with_zero(ask, question):
    assert ask(question).status == "declined"


def test_a_text_parameter_stays_text(ask):
    query = DEFINITIONS["trusted"]["team_tickets"] | {"sql": "SELECT :team AS given"}
    assert ask('How busy is "x\'; DROP TABLE tickets; --y"?', trusted={"echo": query}).rows == [
        ["x'; DROP TABLE tickets; --y"]
    ]


def test_doctor_doubts_a_filter_that_matches_nothing(home):
    metrics = {"open": {"sql": "COUNT(*)", "table": "tickets", "filter": "status = 'Open'"}}
    service = make_service(helpdesk_config(home, metrics=metrics, dimensions={}, trusted={}))
    [line] = Trials(service.definitions(), service.warehouse.connection(), TODAY).run()
    assert (line.state, "`filter`" in line.message) == ("warning", True)


def test_a_follow_up_that_points_at_a_rankings_winner_is_about_it_alone():
    service = make_service(shop_config(), today=TODAY)
    for ranking, follow_up, whole in [
        ("which country had the most orders in May", "what was its revenue", "revenue in {} in May"),
        ("which country grew revenue fastest in May", "why?", "why did revenue change in {} in May"),
        ("best month for revenue in 2025", "split that by channel", "revenue by channel on {:.7}"),
    ]:
        first, second = converse(service, ranking, follow_up)
        assert second.rows == converse(service, whole.format(first.rows[0][0]))[0].rows != []


def test_the_names_under_a_snapshots_filter_are_those_of_its_latest_date():
    service = make_service(shop_config(segments={"scarce": {"sql": "stock_counts.units < 150"}}), today=TODAY)
    scarce, every = (converse(service, text)[0] for text in ("which products are scarce", "stock by product"))
    assert [row[0] for row in scarce.rows] == [name for name, units in every.rows if units < 150] != []


def test_one_metric_as_a_share_of_another():
    service = make_service(shop_config(), today=TODAY)
    [[fees, revenue]] = converse(service, "shipping fees and revenue in May")[0].rows
    [answer] = converse(service, "shipping fees as a % of revenue in May")
    assert answer.rows == [[pytest.approx(fees / revenue)]] and answer.text.endswith(f"{fees / revenue:.1%}.")


def test_a_ratio_that_is_made_for_the_question_can_be_analysed():
    service = make_service(shop_config(), today=TODAY)
    figure, why, forecast = converse(service, "units per order in May", "why?", "forecast that for July")
    assert (why.status, forecast.kind) == ("answered", "forecast")
    assert f"{figure.rows[0][0]:.2f} in May 2026" in why.text


@pytest.mark.parametrize("question", ["did we hit target in March?", "are we on track this month?"])
def test_a_part_of_the_figure_is_not_set_against_the_whole_target(question):
    def ask(text, **rows):
        access = {"roles": {"german": {"rows": rows}}, "users": {"U1": "german"}}
        service = make_service(shop_config(access=access), today=TODAY)
        return converse(service, text, asker=Asker(platform="slack", user="U1"))[0]

    german = "country = 'Germany'"
    assert "but all of revenue target" in ask(question, customers=german).text
    assert ask(question, customers=german, targets=german).status == "answered"
