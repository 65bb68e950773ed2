"""The model's line on the Status tab. It costs no tokens, and imports no client."""

from http.client import HTTPException
from urllib.error import HTTPError
from urllib.parse import urlsplit
from urllib.request import Request, urlopen

from bot.agent.endpoint import Endpoint
from bot.answer import Health, Record

NO_MODEL = Health(
    "Model",
    "warning",
    "None, so only what the definitions cover is answered. Set OPENAI_API_KEY, or add `model:` to askbi.yml.",
)
_KNOCK_SECONDS = 3


def model_health(endpoint: Endpoint, record: Record) -> Health:
    where = f"{endpoint.name} at {endpoint.place}"
    if not _is_listening(endpoint):
        return Health("Model", "error", f"{where} can't be reached.")
    if record.failing:
        return Health("Model", "error", f"{where} failed when it was last asked.", record.last_failure)
    state = "It has not been asked since the settings were loaded."
    if record.answered_at:
        state = f"It last answered at {record.answered_at:%Y-%m-%d %H:%M} UTC."
    return Health("Model", "ok", f"{where} is configured. {state}", record.last_failure)


def _is_listening(endpoint: Endpoint) -> bool:
    """Whether its address gives any reply at all, to a request that carries no key."""
    scheme = urlsplit(endpoint.url.get_secret_value()).scheme
    try:
        if scheme:
            urlopen(Request(f"{scheme}://{endpoint.place}/", method="HEAD"), timeout=_KNOCK_SECONDS).close()
    except HTTPError as reply:
        reply.close()
    except (OSError, HTTPException):
        return False
    return True
