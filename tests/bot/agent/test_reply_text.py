import pytest

from bot.agent.reply_text import bare_sql, find_sql, without_thinking, wording


@pytest.mark.parametrize(
    ("text", "sql"),
    [
        ("```sql\nSELECT 1\n```", "SELECT 1"),
        ("```\r\nselect 1\r\n```", "select 1"),
        ("```sql SELECT 1```", "SELECT 1"),
        ("```SELECT\n1```", "SELECT\n1"),
        ("```PostgreSQL\n-- one\nSELECT 1", "-- one\nSELECT 1"),
        ("Try:\n```sql\nSELECT 1\n```\nIt gives\n```\n1\n```", "SELECT 1"),
        ("SQLQuery: SELECT 1", "SELECT 1"),
        ("**SQL:** select 1", "select 1"),
        ("sql\nSELECT 1", "SELECT 1"),
        ("Query: `SELECT 1` should do.", "SELECT 1"),
        ("`SELECT 1`", "SELECT 1"),
        ("With pleasure:\nSELECT a\nFROM t;\nThat counts them all, I think.", "SELECT a\nFROM t"),
        ("SQL: SELECT a FROM t\n\nWHERE b = 'x: SELECT y'", "SELECT a FROM t\n\nWHERE b = 'x: SELECT y'"),
        ("SQL: with a as (\nSELECT 1)\nselect * from a", "with a as (\nSELECT 1)\nselect * from a"),
        ("SELECT 1;\nDELETE FROM t", "SELECT 1;\nDELETE FROM t"),
        ("SELECT oops FROM", "SELECT oops FROM"),
    ],
)
def test_sql_is_found_however_it_is_wrapped(text, sql):
    assert find_sql(text, "sqlite") == bare_sql(text, "sqlite") == sql


@pytest.mark.parametrize(
    "text",
    ["Select a region", "With that filter there are none.", "Update: none left.", "Drop in sales: small."],
)
def test_a_sentence_is_no_query(text):
    assert (find_sql(text, "sqlite"), wording(text, "sqlite")) == (None, text)


def test_a_fence_inside_a_query_is_data():
    assert bare_sql("SELECT '```sql SELECT 2```'", "sqlite") == "SELECT '```sql SELECT 2```'"


@pytest.mark.parametrize("text", ["<think>a\nb</think> Yes.", "a</think>Yes.", "Yes.<think>and"])
def test_thinking_is_dropped(text):
    assert without_thinking(text) == "Yes."
