import pytest

from adapters.slack.text import as_typed


@pytest.mark.parametrize(
    ("sent", "typed"),
    [
        ("<@U0BOT> count <http://orders.id|orders.id> with total &gt; 5", "count orders.id with total > 5"),
        ("<@U0BOT|askbi>: orders of <mailto:a@b.co|a@b.co>", "orders of a@b.co"),
        ("revenue <@U0BOT>", "revenue"),
        ("visits to <https://shop.example/?a=1&amp;b=2>", "visits to https://shop.example/?a=1&b=2"),
        ("orders by <@U0OTHER> in <#C1|sales>, <!here>", "orders by @U0OTHER in #sales, @here"),
        ("name is ‘&amp;copy;’ or “&amp;lt;”", "name is '&copy;' or \"&lt;\""),
        ("1 &lt; 2 and 3 &gt; 2", "1 < 2 and 3 > 2"),
        ("<@U0BOT>\xa0", ""),
    ],
)
def test_a_message_is_read_as_typed(sent, typed):
    assert as_typed(sent, "U0BOT") == typed
