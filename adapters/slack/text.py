"""Slack's markup, read and kept from being written."""

import re
from xml.sax.saxutils import escape, unescape

_TOKEN = re.compile(r"<([^<>|]*)(?:\|([^<>]*))?>")
_PEOPLE = re.compile(r"<(?:@|!subteam|!here|!channel|!everyone)")
_BROADCAST = re.compile(r"@(?=here|channel|everyone)")
_STRAIGHT = str.maketrans("‘’“”\xa0", "''\"\" ")


def as_typed(text: str, bot: str) -> str:
    """A message without the bot's mention, and without what Slack made of links, quotes and `<`."""

    def spelt(token: re.Match[str]) -> str:
        target, label = token.groups()
        if target == f"@{bot}":
            return ""
        if target.startswith("!"):
            return label or f"@{target[1:]}"
        if target.startswith(("@", "#")):
            return target[0] + (label or target[1:])
        return label or target.removeprefix("mailto:")

    return unescape(_TOKEN.sub(spelt, text)).translate(_STRAIGHT).strip().lstrip(":, ")


def mentions(text: str, user: str) -> bool:
    return any(target == f"@{user}" for target, _ in _TOKEN.findall(text))


def mentions_anyone(text: str) -> bool:
    return bool(_PEOPLE.search(text))


def escaped(text: str) -> str:
    """For a message's own `text`, the one place where Slack is given something that it parses."""
    return _BROADCAST.sub("@\u200b", escape(text))
