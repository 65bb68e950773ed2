"""Where a Slack message stands, and who is there to read it."""

import asyncio
from contextlib import suppress
from dataclasses import dataclass

from slack_sdk import WebClient

from adapters.fitting import Json
from adapters.slack.api import call
from adapters.slack.credentials import Identity
from bot.answer import Asker, Question
from bot.errors import Outage, Refusal

_LOOKUP_SECONDS = 1


def message_key(channel: str, ts: str) -> str:
    return f"slack:{channel}:{ts}"


@dataclass(frozen=True)
class Place:
    channel: str
    thread: str = ""
    """Empty at the top level of a direct message."""

    @property
    def direct(self) -> bool:
        return self.channel.startswith("D")

    @property
    def key(self) -> str:
        return message_key(self.channel, self.thread or "top")

    @property
    def queue(self) -> str:
        """A thread in a direct message continues from its parent, so it waits for that answer."""
        return Place(self.channel).key if self.direct else self.key

    def question(self, text: str, asker: Asker, message: str, overheard: bool = False) -> Question:
        parent = self.key if self.direct and self.thread else None
        return Question(
            text=text,
            thread=self.key,
            asker=asker,
            message=message,
            parent=parent,
            rolling=not self.thread,
            overheard=overheard,
        )


def place_of(channel: str, message: Json) -> Place:
    """Where the reply to a message goes."""
    top = "" if Place(channel).direct else message.get("ts", "")
    return Place(channel, message.get("thread_ts") or top)


class Workspace:
    """Tells colleagues from outsiders, and the organisation's own channels from shared ones."""

    def __init__(self, identity: Identity, client: WebClient) -> None:
        self._identity = identity
        self._client = client
        self._shared: dict[str, bool] = {}

    def writer(self, envelope: Json) -> Asker:
        event = envelope["event"]
        self._shared[event["channel"]] = bool(envelope.get("is_ext_shared_channel"))
        return self._asker(event["user"], event.get("user_team") or event.get("team"), event["channel"])

    async def actor(self, user: str, team: str | None, channel: str) -> Asker:
        """A command or click does not say if the channel is shared: a look-up does, or its last event."""
        if Place(channel).direct:
            self._shared.setdefault(channel, False)
        else:
            with suppress(Refusal, Outage, TimeoutError):
                lookup = asyncio.to_thread(call, self._client.conversations_info, channel=channel)
                info = (await asyncio.wait_for(lookup, _LOOKUP_SECONDS)).get("channel") or {}
                if "is_ext_shared" in info:
                    self._shared[channel] = bool(info["is_ext_shared"])
        return self._asker(user, team, channel)

    def _asker(self, user: str, team: str | None, channel: str) -> Asker:
        me, shared = self._identity, self._shared.get(channel)
        # In an Enterprise Grid, a channel that no other organisation shares holds only colleagues.
        colleague = team in (None, me.team, me.enterprise) or bool(me.enterprise and shared is False)
        return Asker(
            platform="slack",
            user=user,
            channel=channel,
            direct=Place(channel).direct,
            outsider=not colleague,
            shared=bool(shared),
        )
