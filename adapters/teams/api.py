"""Sending to Teams, with its failures split by whether trying again can help."""

from typing import Any
from urllib.parse import quote

import requests
from requests.adapters import HTTPAdapter
from urllib3 import Retry

from adapters.fitting import Json
from adapters.teams.credentials import Registration
from bot.errors import Outage, Refusal
from config.errors import SettingsError

# What Teams says to retry. A read that timed out is not, since the message may have arrived.
_AGAIN = (412, 429, 502, 504)
_RETRY = Retry(
    total=3,
    read=False,
    status_forcelist=_AGAIN,
    allowed_methods=None,
    backoff_factor=0.5,
    raise_on_status=False,
)


class Connector:
    """With no registration it sends no token, as the emulator expects."""

    def __init__(self, registration: Registration | None) -> None:
        self._registration = registration

    def send(self, place: dict[str, str], activity: Json, *, patient: bool = True) -> None:
        conversation = place["conversation"]
        url = f"{place['service_url'].rstrip('/')}/v3/conversations/{quote(conversation, safe='')}/activities"
        addressed = activity | {"from": {"id": place["bot"]}, "conversation": {"id": conversation}}
        _request("POST", url, patient, json=addressed, headers=self._authorization())

    def upload(self, url: str, content: bytes) -> None:
        """The address carries its own permission, and must not get the bot's token."""
        whole = {"Content-Range": f"bytes 0-{len(content) - 1}/{len(content)}"}
        _request("PUT", url, True, data=content, headers=whole)

    def _authorization(self) -> dict[str, str]:
        try:
            return {"Authorization": f"Bearer {self._registration.token()}"} if self._registration else {}
        except SettingsError as error:  # The secret expired while the bot ran: the questions can wait.
            raise Outage(str(error)) from None


def _request(method: str, url: str, patient: bool, **arguments: Any) -> None:
    with requests.Session() as session:
        for scheme in ("http://", "https://"):
            session.mount(scheme, HTTPAdapter(max_retries=_RETRY if patient else 0))
        try:
            reply = session.request(
                method, url, timeout=30 if patient else 2, allow_redirects=False, **arguments
            )
        except requests.RequestException as error:
            raise Outage(f"Teams cannot be reached ({type(error).__name__}).") from None
    if reply.status_code in _AGAIN or reply.status_code >= 500:
        raise Outage(f"Teams is not taking requests (HTTP {reply.status_code}).")
    if reply.status_code >= 300:
        raise Refusal(f"HTTP {reply.status_code}")
