"""Questions, through the real Bolt app."""

import threading

import pytest

from adapters.slack.conversation import SlackConversation
from testkit.bots import shop_config
from testkit.chatting import LONG_SQL, UNCOVERED
from testkit.fakes.loopback import until
from testkit.fakes.model import querying
from testkit.fakes.slack import BOT
from testkit.fakes.slack_rules import CLASSIC, live


def settled(slack, thread):
    """A thread's messages are handled in order, so after this answer nothing earlier is under way."""
    asked = slack.mention("help", thread)
    until(lambda: any("verify" not in reply.buttons for reply in slack.answers(asked)))


@pytest.mark.parametrize(
    ("file", "socket"), [("pizza_file", False), ("pizza_file", True), ("pizza_postgres_file", False)]
)
def test_ask_follow_up_see_the_sql_and_verify(request, slack, start, file, socket):
    start(request.getfixturevalue(file), socket=socket)

    asked = slack.mention("What was revenue in Q2 2015?")
    first = slack.answer(asked)
    assert first.text == "Revenue in Q2 2015 was $208,369.75."
    assert "Governed metric: revenue · 1 Apr to 30 Jun 2015 · data up to 31 Dec 2015" in first.words
    assert "2015-04-01" in first.find("rich_text_preformatted")[0]["elements"][0]["text"]
    assert slack.answer(slack.mention("and in Q3?", asked.ts)).text == "Revenue in Q3 2015 was $205,016.20."
    compared = slack.answer(slack.mention("is that more than last year?", asked.ts))
    assert "There is no data for Q3 2014 (it starts on 1 Jan 2015), so I can't compare." in compared.words

    before = first.body
    assert slack.answer(slack.click(first, "verify")).text.startswith("Re-ran: same result")
    assert first.body == before
    shown = slack.command("sql").body or slack.whisper().body
    assert shown["response_type"] == "ephemeral"
    assert "is that more than last year?" in shown["text"]
    assert not slack.rejected


def test_a_typed_verify_gets_the_reply_of_the_button(slack, start):
    start()
    asked = slack.mention("revenue by country in 2025")
    slack.answer(asked)
    verified = slack.answer(slack.mention("verify", asked.ts))
    assert verified.text.startswith("Re-ran: same result")
    assert "Verify of “revenue by country in 2025”" in verified.words
    assert not verified.find("table")


@pytest.mark.parametrize("socket", [False, True])
def test_it_acknowledges_and_shows_work_before_the_answer(slack, start, model, socket):
    go, respond = threading.Event(), querying("SELECT 7 AS n")
    model.respond = lambda request: go.wait(60) and respond(request)
    start(model=model, socket=socket)

    asked = slack.mention(UNCOVERED)
    assert asked.status == 200
    [placeholder] = until(lambda: slack.replies(asked))
    assert placeholder.pending
    assert "/askbi sql" in str(slack.command("help").body or slack.whisper().body)
    go.set()
    assert slack.answer(asked) is placeholder


def test_a_quick_answer_is_a_new_message_so_that_it_notifies(slack, start, monkeypatch):
    monkeypatch.setattr(SlackConversation, "slow_seconds", 60)
    start()
    assert "Revenue" in slack.answer(slack.mention("revenue in 2025")).text
    assert (slack.calls["chat.postMessage"], slack.calls["chat.update"]) == (1, 0)


def test_one_mention_gets_one_answer_however_it_arrives(slack, start):
    start()
    asked = slack.mention("revenue in 2025")
    assert slack.send(asked, retry=1).status == 200
    slack.event("message", f"<@{BOT}> revenue in 2025", ts=asked.ts, channel_type="channel")
    slack.mention("revenue in 2024", ts=asked.ts, edited={"ts": "1"})
    settled(slack, asked.ts)
    assert ["2025" in reply.text for reply in slack.replies(asked)] == [True, False]


def test_bots_edits_and_chatter_get_no_answer(slack, start):
    start()
    asked = slack.mention("revenue in 2025")
    slack.answer(asked)
    ignored = [
        slack.mention("revenue", asked.ts, bot_id="B0OTHER"),
        slack.mention("revenue", asked.ts, user=BOT),
        slack.event("message", f"<@{BOT}> revenue", thread=asked.ts, subtype="message_changed"),
        slack.event("message", "and in 2024?", thread=asked.ts),
        slack.event("reaction_added", ""),
    ]
    settled(slack, asked.ts)
    assert {sent.status for sent in ignored} == {200}
    assert len(slack.messages) == 2


def test_with_read_threads_a_follow_up_needs_no_mention(slack, start):
    start(shop_config(slack={"read_threads": True}))
    asked = slack.mention("revenue in 2025")
    slack.answer(asked)
    slack.event("message", "revenue in 2025", thread="1700000000.000001")
    slack.event("message", "revenue in 2025")
    slack.event("message", "<@U0OTHER> and in 2024?", thread=asked.ts)
    slack.event("message", "shall we get some lunch", thread=asked.ts)
    assert "2024" in slack.answer(slack.event("message", "and in 2024?", thread=asked.ts)).text
    assert len(slack.messages) == 2


def test_a_direct_message_is_one_conversation_and_its_threads_branch_off(slack, start):
    start()
    asked = slack.dm("revenue in 2025")
    first = slack.answer(asked)
    assert first.thread is None
    assert slack.answer(slack.dm("and in 2024?")).text.startswith("Revenue in 2024")
    slack.answer(slack.dm("new customers in 2025"))
    for parent in (asked.ts, first.ts):
        assert slack.answer(slack.dm("and in March?", parent)).text.startswith("Revenue in March 2025")
    assert "customers" in slack.answer(slack.dm("and in March?")).text.lower()
    slack.answer(slack.dm("new"))
    assert "verify" not in slack.answer(slack.dm("and in March?")).buttons


def test_an_empty_question_gets_help_and_a_long_one_a_refusal(slack, start):
    start()
    assert slack.answer(slack.mention("")).find("button")[0]["action_id"].startswith("choice-0")
    assert "4,000" in slack.answer(slack.mention("revenue " * 600)).text


def test_the_model_gets_the_question_as_typed(slack, start, model):
    model.respond = querying("SELECT 7 AS n")
    start(model=model)
    slack.answer(slack.mention("count <http://orders.id|orders.id> with total &gt; 5"))
    assert model.requests[0]["messages"][-1]["content"].endswith("count orders.id with total > 5")


@pytest.mark.parametrize("known", [CLASSIC, set()], ids=["classic", "text"])
def test_refused_blocks_are_sent_again_in_a_plainer_form(slack, start, model, known):
    model.respond = querying("SELECT '<!channel> @here' AS a, '' AS b UNION ALL SELECT 'x', NULL")
    slack.known_blocks = known
    start(model=model)
    asked = slack.mention(UNCOVERED)
    reply = slack.answer(asked)
    assert slack.replies(asked) == [reply]
    assert "channel" in reply.words
    assert not live(reply.body)
    assert {"verify", "sql"} <= set(reply.buttons) if known else not reply.body["blocks"]


def test_the_whole_of_a_long_query_can_be_had_in_three_ways(slack, start, model):
    model.respond = querying(LONG_SQL)
    service = start(model=model)
    asked = slack.mention(UNCOVERED)
    reply = slack.answer(asked)
    sql = service.store.answers.get(reply.buttons["verify"]).answer.sql

    def code(messages):
        return "".join(node["text"] for message in list(messages) for node in message.find("text"))

    for request in (lambda: slack.click(reply, "sql"), lambda: slack.command("sql")):
        request()
        until(lambda: code(slack.whispers) == sql)
        slack.whispers.clear()
    typed = slack.mention("sql", asked.ts)
    until(lambda: code(slack.answers(typed)) == sql)
    assert not slack.rejected
