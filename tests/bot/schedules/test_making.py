import pytest

from bot.errors import Refusal
from bot.store.audit import Search
from testkit.bots import make_service
from testkit.fakes.model import FakeModel, querying
from tests.bot.schedules.conftest import ANN, TODAY

BOB = ANN.model_copy(update={"user": "U0BOB"})
ANN_ALONE = ANN.model_copy(update={"channel": "D0ANN", "direct": True})
ANN_ELSEWHERE = ANN.model_copy(update={"channel": "C0OTHER"})
WEEKLY = "Send me revenue by region last week every Monday at 9"


def test_the_confirmation_restates_everything(shop):
    shop.configure(timezone="Europe/Amsterdam")
    answer = shop.say(WEEKLY)
    assert answer.text == (
        "I'll post revenue by region for last week every Monday at 09:00 (Europe/Amsterdam), here, in "
        "this channel. "
        "The next run is on Monday 22 Jun 2026 at 09:00."
    )
    assert answer.public()["schedule"] == {"id": answer.schedule.id, "next": "2026-06-22T09:00:00+02:00"}


@pytest.mark.parametrize(
    ("when", "period"),
    [
        ("every weekday", "yesterday"),
        ("every Friday", "last week"),
        ("monthly", "last month"),
        ("hourly", "today"),
    ],
)
def test_a_question_with_no_period_takes_the_schedules(shop, when, period):
    assert f"You named no period, so each run takes {period}." in shop.say(f"send me revenue {when}").text


def test_a_period_named_by_its_dates_stays_and_says_so(shop):
    assert (
        "The period stays 1 May to 31 May 2026" in shop.say("send me revenue in May 2026 every Monday").text
    )


def test_this_is_the_threads_last_question_with_its_period_still_moving(shop):
    shop.say("revenue last week")
    followed = shop.say("by region")
    shop.say("orders yesterday")
    assert "schedule" in followed.offers
    asked = shop.say("Schedule this", follows=followed.id)
    assert asked.status == "clarify"
    assert "revenue by region for last week every Monday" in shop.say(asked.options[1]).text
    assert "22 Jun to 28 Jun 2026" in shop.answers("06-29 09:00")[0].details[0]


def test_a_follow_up_skips_the_confirmation(shop):
    shop.say("revenue last week")
    shop.schedule("post this here on the 1st of every month")
    assert shop.say("by region").rows == [["North", 1400], ["South", 1400]]


def test_questions_back_add_up(shop):
    assert shop.say("alert me about orders every weekday at 6").options == ["At 06:00", "At 18:00"]
    assert "When should I alert you" in shop.say("6pm").text
    assert shop.say("above 5").options == ["In a day", "In a week", "In a month"]
    assert "orders above 5 in a week, looking every weekday at 18:00" in shop.say("in a week").text


def test_another_question_is_not_taken_for_the_reply(shop):
    shop.say("send me revenue every day at 5")
    assert shop.say("orders yesterday").rows == [[4]]
    assert shop.service.schedules.everything() == []


@pytest.mark.parametrize(
    ("text", "says"),
    [
        ("send me the weather every Monday", "with no model"),
        ("send me revenue every 10 minutes", "at most hourly"),
        ("send revenue to <#C0OTHER|other> every Monday", "Ask me in that place"),
        ("email me revenue every Monday", "Ask me in that place"),
        ("DM me revenue every Monday", "in a direct message"),
        ("alert me if orders fall behind target", "no target for orders"),
        ("alert me if revenue and orders go above 5 in a day", "one metric"),
        ("alert me if revenue goes above €5 in a day", "in USD"),
        ("alert me if stock falls 10% week on week", "no dates"),
    ],
)
def test_what_cannot_be_kept_to_is_declined(shop, text, says):
    answer = shop.say(text)
    assert (answer.status, shop.service.schedules.everything()) == ("declined", [])
    assert says in answer.text


@pytest.mark.slow
def test_generated_sql_is_scheduled_only_once_it_is_trusted(shop):
    with FakeModel(respond=querying("SELECT MIN(amount) AS least FROM sales")) as model:
        shop.service = make_service(shop.config(access={"analysts": [ANN.user]}), model.url, TODAY)
        generated = shop.say("How humble was the humblest purchase?")
        assert (generated.approach, generated.offers) == ("generated", [])
        assert "Trust this" in shop.say("post this every day", follows=generated.id).text
        shop.service.approve(generated.id, ANN, generated.question)
        assert shop.say("post this every day", follows=generated.id).schedule
    [posted] = shop.answers("06-18 09:00")
    assert (posted.approach, posted.rows, posted.model_calls) == ("trusted", [[100]], 0)


def test_the_limits_name_themselves(shop):
    shop.configure(limits={"schedules_per_person": 2, "schedules": 3})
    for asker in (ANN, ANN_ALONE, BOB):
        shop.schedule(WEEKLY, asker)
    assert "`limits.schedules_per_person`" in shop.say(WEEKLY).text
    assert "`limits.schedules`" in shop.say(WEEKLY, BOB).text


def test_a_message_answered_again_after_a_crash_makes_one_schedule(shop, monkeypatch):
    with monkeypatch.context() as patch, pytest.raises(SystemExit):
        patch.setattr(shop.service.store.answers, "save", lambda _: exit())
        shop.say(WEEKLY, message="m1")
    made = shop.say(WEEKLY, message="m1").schedule
    assert [each.id for each in shop.service.schedules.everything()] == [made.id]


def test_a_list_shows_other_places_only_in_private(shop):
    ids = [shop.schedule(WEEKLY, asker) for asker in (ANN, BOB, ANN_ALONE, ANN_ELSEWHERE)]

    def seen(asker):
        text = shop.say("my schedules", asker).text
        return [each in text for each in ids]

    assert seen(ANN) == [True, True, False, False]
    assert seen(ANN_ALONE) == [True, False, True, True]
    assert {each.id for each in shop.service.schedules.listing(BOB, private=True)} == set(ids[:2])


def test_an_analysts_overview_hides_what_is_asked_in_private(shop):
    shop.configure(access={"analysts": [BOB.user]})
    private, public = (shop.schedule(WEEKLY, asker) for asker in (ANN_ALONE, ANN))
    shown = {each.id: "evenue" in each.text for each in shop.service.schedules.overview(BOB)}
    assert shown == {private: False, public: True}
    with pytest.raises(Refusal, match="Only an analyst"):
        shop.service.schedules.overview(ANN)


def test_only_the_owner_and_analysts_change_one(shop):
    made = shop.schedule(WEEKLY)
    assert "Only the person who made" in shop.say(f"stop schedule {made}", BOB).text
    shop.configure(access={"analysts": [BOB.user]})
    shop.say(f"pause schedule {made}", BOB)
    assert shop.answers("06-22 09:00") == []
    assert "Monday 22 Jun" in shop.say(f"resume {made}").text
    assert "every Tuesday at 09:00" in shop.say(f"move schedule {made} to Tuesdays").text
    assert (len(shop.answers("06-22 09:00")), len(shop.answers("06-23 09:00"))) == (0, 1)
    shop.say("stop this", thread=f"schedule:{made}")
    assert shop.answers("06-30 09:00") == []
    outcomes = [event.outcome for event in shop.service.store.audit.events(Search(kind="schedule"))]
    assert outcomes == ["made", "refused", "paused", "resumed", "moved", "stopped"]


def test_forget_removes_a_persons_schedules_and_queued_runs(shop):
    _, kept = shop.schedule(WEEKLY), shop.schedule(WEEKLY, BOB)
    shop.queue("06-22 09:00")
    assert shop.service.store.forget(ANN.user).schedules == 1
    assert shop.service.store.inbox.backlog().background == 1
    assert [post.schedule for post in shop.work()] == [kept]


def test_the_web_page_does_not_promise_a_role_that_it_cannot_look_up(shop):
    member = ANN_ALONE.model_copy(update={"platform": "web", "groups": ("finance",)})
    access = {"roles": {"all": {}, "few": {"deny": ["stock"]}}, "groups": {"finance": "all"}}
    shop.configure(access=access)
    assert "`access.users`" in shop.say(WEEKLY, member).text
    shop.configure(access=access | {"default": "few"})
    assert "It runs with the role few" in shop.say(WEEKLY, member).text


@pytest.mark.parametrize(
    ("sentence", "reply", "when"),
    [
        ("send me orders every hour between 1 and 5", "Between 13:00 and 17:00", "from 13:00 to 17:00"),
        ("send me orders hourly at night", "Between 9am and 5pm", "from 09:00 to 17:00"),
        ("send me orders biweekly", "Every Monday at 9", "every Monday at 09:00 (UTC)"),
        ("send me orders every 2nd Friday at 10", "Every 2 weeks on Friday", "2 weeks on Friday at 10:00"),
        ("send me orders every 2nd Friday", "On the 2nd Friday of every month", "2nd Friday of every month"),
        ("send me orders every Friday at 9 my time", "London time", "Friday at 09:00 (Europe/London)"),
    ],
)
def test_a_reply_about_when_keeps_the_question_that_it_was_asked_about(shop, sentence, reply, when):
    shop.say("revenue last week")
    assert shop.say(sentence).status == "clarify"
    text = shop.say(reply).text
    assert text.startswith("I'll post orders for")
    assert when in text


@pytest.mark.parametrize(
    ("correction", "left"),
    [
        ("no, make it Tuesday", ["Tuesday 09:00"]),
        ("every Friday at 10", ["Friday 10:00"]),
        ("never mind", []),
        ("on Fridays", ["Monday 09:00"]),
    ],
)
def test_a_correction_after_the_confirmation_changes_that_schedule(shop, correction, left):
    shop.say("revenue last week")
    shop.schedule("send me orders every Monday")
    shop.say(correction)
    assert [f"{each.next:%A %H:%M}" for each in shop.service.schedules.everything()] == left


def test_a_number_is_read_in_the_unit_of_its_metric(shop):
    sales = {"time": "sales.at"}
    shop.configure(
        metrics={
            "revenue": sales | {"sql": "SUM(sales.amount)", "unit": "USD"},
            "delay": sales | {"sql": "AVG(sales.amount)", "unit": "hours"},
            "margin": sales | {"sql": "AVG(sales.amount / 1000.0)", "unit": "%"},
        }
    )
    assert "above $30,000,000.00" in shop.say("alert me if revenue is above 30m in a day").text
    assert "above 0.5 hours" in shop.say("alert me if delay is above 30m in a day").text
    assert shop.say("alert me if margin falls 1% week on week").status == "clarify"
    assert "more than 1 percentage point week" in shop.say("In percentage points").text


@pytest.mark.parametrize(("hour", "is_said"), [("9am", True), ("6pm", False)])
def test_it_says_when_the_run_falls_on_another_day_for_the_data(shop, hour, is_said):
    shop.configure(timezone="America/New_York")
    text = shop.say(f"send me revenue every Monday at {hour} Tokyo time").text
    assert ("counted in America/New_York, where it is Sunday" in text) == is_said


def test_a_schedule_that_becomes_daily_says_that_its_period_stays(shop):
    shop.schedule("send me revenue every Monday")
    assert "same period as before" in shop.say("make it daily").text
    assert shop.say("at 10").schedule.next.endswith("T10:00:00+00:00")


def test_an_alert_whose_periods_do_not_fit_says_so(shop):
    assert shop.say("alert me if monthly revenue falls 10% week on week").status == "declined"
    assert "the month before" in shop.say("alert me if revenue is below 50 at the end of each month").text


def test_the_period_of_what_is_absent_moves_too(shop):
    made = shop.say("send me which regions had no revenue last week every Monday at 9")
    assert made.text.startswith("I'll post the regions with no revenue for last week every Monday")
    assert "with no revenue from 22 Jun to 28 Jun 2026" in shop.answers("06-29 09:00")[0].text
