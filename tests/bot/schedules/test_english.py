"""What is read from a sentence, with no definitions and no data."""

# ruff: noqa: E501

from datetime import date

import pytest

from bot.common.periods import Calendar
from bot.errors import Refusal
from bot.language.schedules import may_concern_schedules
from bot.language.schedules.commands import read_command
from bot.language.schedules.recurrence import Unclear, recurrence_of
from bot.language.schedules.sentences import read_wish
from bot.schedule import Behind, Change, Limit, Unusual
from bot.schedules.wording import when

CALENDAR = Calendar(date(2026, 6, 17))


def timed(text):
    assert may_concern_schedules(text)
    wish = read_wish(text)
    return wish.watch.question, when(recurrence_of(wish.timing, CALENDAR, "UTC")).removesuffix(" (UTC)")


def rows(table):
    return [[cell.strip() for cell in line.split("|")] for line in table.strip().splitlines()]


REPORTS = """
Send me revenue by region last week every Monday at 9 | revenue by region last week | every Monday at 09:00
post this here on the 1st of every month | | on the 1st of every month at 09:00
Every Friday at 5pm, send us orders | orders | every Friday at 17:00
every morning show me yesterday's orders | yesterday's orders | every day at 09:00
Every weekday at 8:30am: revenue yesterday | revenue yesterday | every weekday at 08:30
Could you please send me revenue daily? | revenue | every day at 09:00
send me revenue weekly | revenue | every Monday at 09:00
send me weekly revenue every Tuesday | weekly revenue | every Tuesday at 09:00
send me daily revenue at 7am | revenue | every day at 07:00
send me a weekly digest of revenue, orders and AOV | revenue, orders and AOV | every Monday at 09:00
send me a daily report of orders at 6pm | orders | every day at 18:00
send me every Monday the revenue by country | the revenue by country | every Monday at 09:00
send me revenue at 9 every Monday for EMEA | revenue for EMEA | every Monday at 09:00
send me revenue on weekends every Monday | revenue on weekends | every Monday at 09:00
send me revenue for each week every Monday | revenue for each week | every Monday at 09:00
send me revenue last Friday every Monday | revenue last Friday | every Monday at 09:00
send me revenue on Mondays and Thursdays at noon | revenue | every Monday and Thursday at 12:00
send me revenue every Mon-Fri at 17:30 | revenue | every weekday at 17:30
send me revenue every day except Sunday at 10 | revenue | every Monday, Tuesday, Wednesday, Thursday, Friday and Saturday at 10:00
send me revenue every other Tuesday | revenue | every 2 weeks on Tuesday at 09:00
send me revenue every 3 days at midnight | revenue | every 3 days at 00:00
send me revenue every week on Wednesday evening | revenue | every Wednesday at 18:00
send me revenue every Monday morning at 6 | revenue | every Monday at 06:00
send me revenue twice a day at 9 and 5 | revenue | every day at 09:00 and 17:00
send me revenue every hour | revenue | every hour, on the hour
send me revenue every 120 minutes | revenue | every 2 hours, counted from 00:00
send me orders every hour on weekdays between 9 and 5 | orders | every weekday 9 times from 09:00 to 17:00
post revenue on the 31st of every month | revenue | on the 31st of every month, or on the last day of a shorter month, at 09:00
post revenue monthly on the 1st and 15th at 8 | revenue | on the 1st and 15th of every month at 08:00
post revenue on the last day of each month | revenue | on the last day of every month at 09:00
post revenue at the end of every quarter | revenue | on the last day of every quarter at 09:00
post revenue on the first Monday of the month | revenue | on the 1st Monday of every month at 09:00
post revenue on the last business day of every month | revenue | on the last weekday of every month at 09:00
post revenue every year on 1 March | revenue | on the 1st of March every year at 09:00
post revenue in this channel every quarter | revenue | on the 1st of every quarter at 09:00
post revenue every Monday at 9 here | revenue | every Monday at 09:00
send me revenue every Monday at 9 a.m. PT | revenue | every Monday at 09:00 (America/Los_Angeles)
send me revenue every day at 9 Europe/Amsterdam | revenue | every day at 09:00 (Europe/Amsterdam)
send me revenue every day at 9 New York time | revenue | every day at 09:00 (America/New_York)
send me revenue every day at 9 UTC+2 | revenue | every day at 09:00 (UTC+2)
Every Monday at 9 UK revenue | UK revenue | every Monday at 09:00
every Monday at 9 Central orders | Central orders | every Monday at 09:00
send me revenue every Monday India | revenue India | every Monday at 09:00
send me revenue every Monday at 10am Eastern | revenue | every Monday at 10:00 (America/New_York)
every Monday at 9 Pacific send me orders | orders | every Monday at 09:00 (America/Los_Angeles)
send me revenue every day at 1730 | revenue | every day at 17:30
send me revenue every day at 12 in the morning | revenue | every day at 00:00
send me revenue every day but Saturday and Sunday | revenue | every weekday at 09:00
send me orders every hour during business hours | orders | every day 9 times from 09:00 to 17:00
send me orders every hour from 9 until 5 | orders | every day 9 times from 09:00 to 17:00
schedule a weekly revenue report for Fridays | revenue | every Friday at 09:00
send me the orders report every day at 8 | orders | every day at 08:00
send me revenue in July every Monday | revenue in July | every Monday at 09:00
send me resolution time every day at 9 | resolution time | every day at 09:00
give me revenue every Monday | revenue | every Monday at 09:00
I'd like revenue every day at 8, please | revenue | every day at 08:00
schedule revenue by country for every Monday | revenue by country | every Monday at 09:00
Schedule this daily | | every day at 09:00
can I get this every week? | | every Monday at 09:00
Repeat this every Friday at half past 8 | | every Friday at 08:30
make this a weekly report | | every Monday at 09:00
schedule it for Mondays at 9 | | every Monday at 09:00
keep me posted on revenue every 15th | revenue | on the 15th of every month at 09:00
send me revenue until yesterday every Monday | revenue until yesterday | every Monday at 09:00
send me revenue every first Monday | revenue | on the 1st Monday of every month at 09:00
send me revenue on the 5th working day of the month | revenue | on the 5th weekday of every month at 09:00
send me revenue on the 1st and 15th | revenue | on the 1st and 15th of every month at 09:00
send me revenue every Friday night at 1 | revenue | every Saturday at 01:00
send me revenue every day at 6 and 18:00 | revenue | every day at 06:00 and 18:00
send me revenue every day at 9, 12 and 3 | revenue | every day at 09:00, 12:00 and 15:00
send me revenue every Monday at nine thirty | revenue | every Monday at 09:30
send me revenue in US every Monday | revenue in US | every Monday at 09:00
send US revenue for us to me every Monday | US revenue for us | every Monday at 09:00
SEND ME REVENUE EVERY MONDAY | revenue | every Monday at 09:00
send me revenue every hour between 9 and 8 | revenue | every day 12 times from 09:00 to 20:00
send me revenue every hour between 10pm and 6 | revenue | every day 9 times from 22:00 to 06:00
send me revenue every evening at 12 | revenue | every day at 00:00
send me revenue Monday through Friday at 8am | revenue | every weekday at 08:00
send me revenue every day from Monday to Friday | revenue | every weekday at 09:00
send me revenue every 1st and 15th | revenue | on the 1st and 15th of every month at 09:00
send me revenue every hour between 9:30 and 5 | revenue | every day 8 times from 09:30 to 16:30
send me revenue twice a year | revenue | on the 1st of every 6 months at 09:00
send me orders after 5pm every Monday | orders after 5pm | every Monday at 09:00
send me revenue this month, every Monday | revenue this month | every Monday at 09:00
weekly on Wednesdays, revenue by product | revenue by product | every Wednesday at 09:00
every Monday at 9 | | every Monday at 09:00
revenue by country every Monday at 9am | revenue by country | every Monday at 09:00
"""


@pytest.mark.parametrize(("text", "question", "words"), rows(REPORTS))
def test_a_report_is_its_question_and_its_times(text, question, words):
    assert timed(text) == (question, words)


@pytest.mark.parametrize(
    "text",
    [
        "revenue every month",
        "show me revenue every month",
        "make it quarterly",
        "do that monthly instead",
        "show me each day",
        "send me revenue for each month",
        "send me weekly revenue",
        "send me revenue by day last week",
        "daily revenue",
        "monthly revenue at 9 stores",
        "how many orders do we get every Monday?",
        "how many orders come in every day at 9?",
        "show me orders on Mondays",
        "on Mondays",
        "and on weekends?",
        "orders on Mondays at 9am",
        "share of revenue each month",
        "tell me if revenue fell last week",
        "tell me if revenue is above 1m this month",
        "tell me when we signed Acme",
        "let me know if anything unusual happened to orders last week",
        "schedule changes by month",
        "change in revenue",
        "show alerts",
        "our subscriptions",
    ],
)
def test_a_question_stays_a_question(text):
    assert (read_wish(text), read_command(text)) == (None, None)


@pytest.mark.parametrize(
    ("text", "question", "condition"),
    [
        ("Alert me if urgent tickets go above 20 in a day", "urgent tickets", Limit(operator=">", value=20, unit="day")),
        ("notify us when daily revenue drops below $1,500.50", "revenue", Limit(operator="<", value=1500.5, unit="day")),
        ("ping me if there are more than 5 refunds per week", "refunds", Limit(operator=">", value=5, unit="week")),
        ("let me know when MRR reaches 1.2m", "MRR", Limit(operator=">=", value=1.2e6)),
        ("warn me if churn rate is over 5%", "churn rate", Limit(operator=">", value=0.05)),
        ("alert me if orders hit zero in a day", "orders", Limit(operator="<=", value=0, unit="day")),
        ("alert me if we get no orders in a day", "orders", Limit(operator="<=", value=0, unit="day")),
        ("if tickets > 30 a day, tell us", "tickets", Limit(operator=">", value=30, unit="day")),
        ("alert me if it goes over 100", "", Limit(operator=">", value=100)),
        ("alert me if tickets are 20 or more in a day", "tickets", Limit(operator=">=", value=20, unit="day")),
        ("alert me if tickets exceed 20 in any region in a day", "tickets by region", Limit(operator=">", value=20, unit="day")),
        ("alert me if monthly recurring revenue is under 90k", "monthly recurring revenue", Limit(operator="<", value=9e4)),
        ("tell us if revenue falls more than 10% week on week", "revenue", Change(direction="down", by=0.1, over="week")),
        ("alert me if revenue in EMEA is down 5 percent vs last month", "revenue in EMEA", Change(direction="down", by=0.05, over="month")),
        ("alert me if orders drop by a third in a day", "orders", Change(direction="down", by=1 / 3, unit="day")),
        ("alert me if orders rise by 50 or more WoW", "orders", Change(direction="up", by=50, percent=False, inclusive=True, over="week")),
        ("alert me if orders change by over 20% compared to the same day last week", "orders", Change(direction="either", by=0.2, unit="day", over="week")),
        ("alert me if churn rate rises 2 points month over month", "churn rate", Change(direction="up", by=0.02, percent=False, over="month")),
        ("alert me if orders fall 20% from yesterday", "orders", Change(direction="down", by=0.2, over="day")),
        ("alert me if there is a 10% drop in revenue week on week", "revenue", Change(direction="down", by=0.1, over="week")),
        ("alert me if tickets double day on day", "tickets", Change(direction="up", by=1, inclusive=True, over="day")),
        ("alert me if revenue falls", "revenue", Change(direction="down")),
        ("tell us if we fall behind target", "", Behind()),
        ("alert me if we're more than 5% behind our revenue target in EMEA", "revenue in EMEA", Behind(by=0.05)),
        ("alert me if revenue misses plan this quarter", "revenue", Behind(pace=False, unit="quarter")),
        ("let me know if anything unusual happens to orders", "orders", Unusual()),
        ("alert me if revenue looks unusually low", "revenue", Unusual(direction="down")),
        ("alert me when tickets spike", "tickets", Unusual(direction="up")),
        ("alert me about anomalies in weekly signups", "signups", Unusual(unit="week")),
        ("watch orders for anything unusual", "orders", Unusual()),
        ("tell us if we are going to miss target", "", Behind()),
        ("tell us if revenue is down 10% on last week", "revenue", Change(direction="down", by=0.1, over="week")),
        ("set an alert for revenue below 1000 a day", "revenue", Limit(operator="<", value=1000, unit="day")),
        ("alert me if more than 20 tickets are opened in a day", "tickets opened", Limit(operator=">", value=20, unit="day")),
        ("flag anything unusual in orders", "orders", Unusual()),
        ("alert me if orders are 20% higher than last week", "orders", Change(direction="up", by=0.2, over="week")),
        ("alert me if revenue falls over 10k month on month", "revenue", Change(direction="down", by=1e4, percent=False, over="month")),
        ("alert me if revenue rises over 10k in a month", "revenue", Limit(operator=">", value=1e4, unit="month")),
        ("alert me if revenue is less than last month", "revenue", Change(direction="down", over="month")),
        ("alert me if revenue doesn't reach 5k in a week", "revenue", Limit(operator="<", value=5e3, unit="week")),
        ("alert me if revenue crosses below 5k in a week", "revenue", Limit(operator="<", value=5e3, unit="week")),
        ("alert me if revenue falls below 90% of target", "revenue", Behind(by=0.1)),
        ("alert me if we don't hit target", "", Behind(pace=False)),
        ("alert me if anything unusual happens", "", Unusual()),
        ("alert me if revenue is 10% below last month", "revenue", Change(direction="down", by=0.1, over="month")),
        ("alert me if tickets more than triple week on week", "tickets", Change(direction="up", by=2, over="week")),
        ("alert me if revenue goes above half a million", "revenue", Limit(operator=">", value=5e5)),
        ("alert me if profit goes negative in a month", "profit", Limit(operator="<", value=0, unit="month")),
        ("alert me once a day if tickets go up to 20", "tickets", Limit(operator=">=", value=20)),
        ("alert me about revenue", "revenue", None),
    ],
)  # fmt: skip
def test_an_alert_is_its_question_and_its_condition(text, question, condition):
    wish = read_wish(text)
    assert may_concern_schedules(text)
    assert (wish.is_alert, wish.watch.question, wish.watch.condition) == (True, question, condition)


@pytest.mark.parametrize(
    "text",
    [
        "alert me if tickets go above 20 in a day, checking every hour",
        "every hour, alert me if tickets go above 20 in a day",
        "alert me right away when tickets go above 20 in a day",
        "alert me hourly if tickets go above 20 in a day",
    ],
)
def test_an_alert_may_say_when_to_look(text):
    assert timed(text) == ("tickets", "every hour, on the hour")


@pytest.mark.parametrize(
    ("text", "error", "says"),
    [
        ("send me revenue every 5 minutes", Refusal, "at most hourly"),
        ("send me revenue every half hour", Refusal, "at most hourly"),
        ("send me revenue twice an hour", Refusal, "at most hourly"),
        ("send me revenue every day at 9:00 and 9:30", Refusal, "at most hourly"),
        ("send me revenue every 0 hours", Refusal, "at most hourly"),
        ("send me revenue every day at 25:00", Refusal, "not a time of day"),
        ("send me revenue on the 32nd of every month", Refusal, "No month has a day 32"),
        ("alert me if orders go above 5 in an hour", Refusal, "shortest period"),
        ("send me revenue every day at 5", Unclear, "morning or in the afternoon"),
        ("send me revenue biweekly", Unclear, "When should I"),
        ("send me revenue twice a week", Unclear, "When exactly"),
        ("send me revenue every Monday until December", Refusal, "runs until it is stopped"),
        ("send me revenue every Monday until 5 July", Refusal, "runs until it is stopped"),
        ("send me revenue every Monday from July", Refusal, "runs until it is stopped"),
        ("send me revenue every day at 9 except in August", Refusal, "runs until it is stopped"),
        ("send me revenue every Monday this month", Refusal, "runs until it is stopped"),
        ("send me revenue every other weekday", Refusal, "can't count only some days"),
        ("send me revenue every 2 days except Sunday", Refusal, "can't count only some days"),
        ("send me revenue on the 5th Monday of the month", Refusal, "Not every month"),
        ("send me revenue daily and orders weekly", Refusal, "one rule"),
        ("send me revenue tomorrow at 9", Refusal, "once, later"),
        ("alert me if revenue goes above 1.500 in a day", Refusal, "Write 1500 or 1.5"),
        ("send me revenue every second Tuesday", Unclear, "within each month"),
        ("send me revenue every day at 2 and 4", Unclear, "morning or in the afternoon"),
        ("send me revenue every Friday after lunch", Unclear, "what time exactly"),
        ("send me revenue every Friday at 9 my time", Unclear, "which time zone"),
        ("send me revenue every 48 hours on weekdays", Refusal, "can't count only some days"),
        ("send me revenue every quarter on the 15th of March", Refusal, "once a year"),
        ("send me revenue every Monday by 8am", Unclear, "what time exactly"),
        ("send me revenue every hour at night", Unclear, "Between which hours"),
        ("send me revenue every hour at 15", Unclear, "Between which hours"),
        ("send me revenue every hour between 1 and 5", Unclear, "Between which hours"),
        ("send me revenue every now and then", Unclear, "When should I"),
        ("Schedule revenue by region", Unclear, "When should I"),
        ("Schedule this", Unclear, "When should I"),
    ],
)
def test_what_is_impossible_is_refused_and_what_is_unclear_is_asked(text, error, says):
    with pytest.raises(error, match=says):
        timed(text)


@pytest.mark.parametrize(
    ("text", "action", "schedule_id"),
    [
        ("My schedules", "list", None),
        ("what alerts do I have?", "list", None),
        ("stop sending me revenue every Monday", "list", None),
        ("cancel my revenue alert", "list", None),
        ("/schedules", "list", None),
        ("pause schedule weekly_sales", "pause", "weekly_sales"),
        ("please cancel 0a1b2c3d", "stop", "0a1b2c3d"),
        ("stop this alert", "stop", None),
        ("move schedule 0a1b2c3d to every Tuesday at 10", "move", "0a1b2c3d"),
    ],
)
def test_commands(text, action, schedule_id):
    command = read_command(text)
    assert may_concern_schedules(text)
    assert (command.action, command.id) == (action, schedule_id)
