import threading

import pytest

from bot.errors import Outage
from testkit.bots import shop_config
from testkit.chatting import ACCESS, LONG_SQL, UNCOVERED
from testkit.fakes.loopback import until
from testkit.fakes.model import prompt, querying
from testkit.fakes.teams import CHANNEL, GROUP, PERSONAL, THREAD, USER


def test_ask_follow_up_see_the_sql_and_verify(teams, start, pizza_file):
    start(pizza_file)
    first = teams.ask("What was revenue in Q2 2015?", THREAD)
    assert first.words.startswith("Revenue in Q2 2015 was $208,369.75.\nGoverned metric: revenue")
    assert "$205,016.20" in teams.ask("and in Q3?", THREAD).words
    assert "2015-07-01" in teams.ask("sql", THREAD).find("CodeBlock")[0]["codeSnippet"]
    teams.click(first, "verify")
    assert teams.card(THREAD).words.startswith("Re-ran: same result")

    question = teams.ask("sales in Q2 2015", THREAD)
    buttons = (button["data"] for button in question.find("Action.Execute"))
    choice = next(data for data in buttons if "revenue" in data["text"].lower())
    teams.click(question, "choice", choice)
    assert "$208,369.75" in teams.card(THREAD).words


def test_each_conversation_has_its_own_memory(teams, start):
    start()
    openings = {PERSONAL: "Revenue", GROUP: "New customers", THREAD: "Orders"}
    for conversation, metric in openings.items():
        teams.ask(f"{metric} in 2025", conversation)
    for conversation, metric in openings.items():
        assert f"{metric.lower()} in 2024" in teams.ask("and in 2024?", conversation).words.lower()
    assert "verify" not in teams.ask("and in 2024?", f"{CHANNEL};messageid=2").verbs


def test_a_typed_verify_reruns_the_last_answer(teams, start):
    start()
    teams.ask("revenue in 2025", PERSONAL)
    assert "Re-ran: same result" in teams.ask("verify", PERSONAL).words


def test_a_channels_role_holds_in_its_threads_and_a_persons_in_their_chat(teams, start):
    start(shop_config(access=ACCESS | {"channels": {CHANNEL: "finance"}, "users": {USER: "finance"}}))
    figures = ["$" in teams.ask("revenue in 2025", place).words for place in (THREAD, PERSONAL, GROUP)]
    assert figures == [True, True, False]


def test_a_slow_question_shows_a_placeholder_and_is_answered_once(teams, start, model):
    go, respond = threading.Event(), querying("SELECT 7 AS n")
    model.respond = lambda request: go.wait(60) and respond(request)
    start(model=model)
    for _ in range(2):
        assert teams.say("top Sales by wombat &gt; 5", THREAD, id="same").status_code == 200
    [placeholder] = until(lambda: teams.cards[THREAD])
    assert placeholder.pending
    go.set()
    assert teams.card(THREAD) is placeholder
    assert "verify" in placeholder.verbs
    assert "Revenue in 2025" in teams.ask("revenue in 2025", THREAD).words
    assert prompt(model.requests[0]).endswith("top Sales by wombat > 5")


def test_a_slow_verify_shows_no_error_on_the_button(teams, start, monkeypatch):
    service = start()
    go, verify = threading.Event(), service.verify
    monkeypatch.setattr(service, "verify", lambda *given: go.wait(60) and verify(*given))
    assert "follows" in teams.click(teams.ask("revenue in 2025"), "verify")
    go.set()
    assert "same result" in teams.card().words


def test_an_old_clients_click_works(teams, start):
    start()
    fallbacks = teams.ask("revenue in 2025", GROUP).find("Action.Submit")
    fallback = next(button for button in fallbacks if button["title"] == "Verify")
    teams.send(teams.activity(GROUP, value=fallback["data"]))
    assert "same result" in teams.card(GROUP).words


def test_what_is_not_for_the_bot_gets_no_answer(teams, start):
    start()
    for fields in (
        {"text": "help"},
        {"type": "conversationUpdate"},
        {"type": "messageUpdate", "text": "help"},
    ):
        assert teams.send(teams.activity(GROUP, **fields)).ok
    teams.say("help", GROUP, **{"from": {"id": "28:other", "role": "bot"}})
    assert "Revenue in 2025" in teams.ask("revenue in 2025", GROUP).words


@pytest.mark.parametrize("failures", [[429, 412], [502], [504], [503, 503], [401, 401]], ids=str)
def test_a_passing_failure_is_waited_out(teams, start, failures):
    start()
    teams.failures = list(failures)
    assert "2025" in teams.ask("revenue in 2025").words
    assert "2024" in teams.ask("and in 2024?").words


def test_a_refused_card_is_sent_smaller_and_a_blocked_bot_moves_on(teams, start):
    start()
    teams.after["POST"] = lambda: teams.after.clear() or teams.failures.append(413)
    card = teams.ask("revenue per month in 2025")
    assert "verify" in card.verbs
    assert not card.find("Table")
    teams.failures = [403] * 4
    teams.say("revenue in 2025")
    assert "2024" in teams.ask("and in 2024?").words


def test_the_asker_is_told_when_the_store_is_away(teams, start, monkeypatch):
    def away(*_):
        raise Outage("The store is away.")

    monkeypatch.setattr(start().store.inbox, "add", away)
    assert teams.say("revenue in 2025").status_code == 503
    assert "The store is away." in teams.card().words


def test_a_click_is_refused_in_the_clickers_own_notice(teams, start):
    start(shop_config(access=ACCESS | {"users": {USER: "finance"}}))
    private, public = teams.ask("revenue in 2025"), teams.ask("help", GROUP)
    for data in (private.verbs["verify"], {"id": "unknown"}):
        assert "follows" not in teams.click(public, "verify", data, user="other")
    assert "choice" in teams.ask("help", GROUP).verbs


def test_csv_goes_to_onedrive_after_consent_and_only_in_a_personal_chat(teams, start):
    start()
    assert "csv" not in teams.ask("revenue per month in 2025", GROUP).verbs
    teams.click(teams.ask("revenue per month in 2025"), "csv")
    consent = teams.card().content

    def accept(url):
        upload = {"uploadUrl": url, "contentUrl": url, "uniqueId": "u", "name": "revenue.csv"}
        value = {"action": "accept", "context": consent["acceptContext"], "uploadInfo": upload}
        return teams.send(teams.activity(type="invoke", name="fileConsent/invoke", value=value)).status_code

    assert accept("https://files.example/upload") == 400
    assert accept("https://files.example\\.sharepoint.com/upload") == 400
    assert accept("https://home.sharepoint.com/upload") == 200
    assert teams.card().content == {"uniqueId": "u", "fileType": "csv"}
    [(headers, content)] = teams.uploads
    assert (len(content), len(content.splitlines())) == (consent["sizeInBytes"], 13)
    assert "Authorization" not in headers


def test_an_analyst_votes_edits_the_question_and_trusts_it(teams, start, model):
    model.respond = querying("SELECT COUNT(*) AS n FROM customers")
    start(shop_config(access={"analysts": [USER]}), model)
    card = teams.ask(UNCOVERED, GROUP)
    assert "Thanks" in teams.click(card, "vote")
    teams.click(card, "trust")
    form = teams.card(GROUP)
    assert form.find("Input.Text")[0]["value"] == UNCOVERED
    edited = form.verbs["trust"] | {"question": "How big is the herd?"}
    assert "Saved" not in teams.click(form, "trust", edited, user="other")
    assert "Saved" in teams.click(form, "trust", edited)
    assert "Trusted query" in teams.ask("How big is the herd?").words


def test_the_whole_of_a_long_query_can_be_had(teams, start, model):
    model.respond = querying(LONG_SQL)
    service = start(model=model)
    card = teams.ask(UNCOVERED)
    teams.click(card, "sql")
    sql = service.store.answers.get(card.verbs["sql"]["id"]).answer.sql
    until(lambda: "".join(c.find("CodeBlock")[0]["codeSnippet"] for c in teams.cards[PERSONAL][1:]) == sql)


@pytest.mark.parametrize(
    "page", [(200, b"<html>Sign in</html>"), (403, b"<html>No</html>"), (302, b"")], ids=str
)
@pytest.mark.parametrize("known", [False, True], ids=["before the look-up", "before the post"])
def test_whatever_a_proxy_answers_the_question_is_answered_once(teams, start, caplog, page, known):
    start(emulator=True)
    if known:
        teams.ask("help", THREAD)
    teams.proxy = page
    teams.say("revenue in 2025", THREAD)
    until(lambda: "will be tried again" in caplog.text)
    teams.proxy = None
    assert "Revenue" in teams.card(THREAD).words
    assert len(teams.cards[THREAD]) == 1 + known


def test_a_quoted_reply_loses_its_marker_and_follows_the_quoted_answer(teams, start):
    start()
    first = teams.ask("revenue in 2025")
    teams.ask("orders in 2025")
    assert "Revenue in 2024" in teams.ask(f'<quoted messageId="{first.id}"/>\r\nand in 2024?').words
    assert "Orders in 2025" in teams.ask('<quoted messageId="0"/> orders in 2025', THREAD).words
