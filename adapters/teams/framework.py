"""All that askbi takes from botbuilder, which is retired: the check of an incoming activity's token."""

import asyncio

from botbuilder.core import BotFrameworkAdapter, BotFrameworkAdapterSettings, TurnContext
from botbuilder.schema import Activity, ConversationAccount
from botframework.connector.auth import AuthenticationConstants
from requests import RequestException

from bot.errors import Outage


class Gate:
    """Lets in what Microsoft's channel service signed for this app, and for this reply address."""

    def __init__(self, app_id: str, password: str, tenant: str) -> None:
        # With an empty id botbuilder lets everything in.
        assert app_id
        self._adapter = BotFrameworkAdapter(BotFrameworkAdapterSettings(app_id, password, tenant))

    def admits(self, authorization: str, service_url: str, channel: str) -> bool:
        """It blocks while botbuilder fetches the signing keys, so it is for a thread."""
        issuers: list[str] = []

        async def note_issuer(turn: TurnContext) -> None:
            issuers.append(turn.turn_state[self._adapter.BOT_IDENTITY_KEY].get_claim_value("iss"))

        activity = Activity(
            type="message", service_url=service_url, channel_id=channel, conversation=ConversationAccount()
        )
        try:
            asyncio.run(self._adapter.process_activity(activity, authorization, note_issuer))
        except RequestException:
            raise Outage("Microsoft's signing keys cannot be fetched.") from None
        except Exception:  # A bad token raises anything from IndexError to a bare Exception.
            return False
        # botbuilder also takes the Emulator's tokens, which vouch for no reply address.
        return issuers == [AuthenticationConstants.TO_BOT_FROM_CHANNEL_TOKEN_ISSUER]
