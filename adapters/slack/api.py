"""Slack's Web API, with its failures split by whether trying again can help."""

from collections.abc import Callable
from http.client import HTTPException
from typing import Any

from slack_sdk import WebClient
from slack_sdk.errors import SlackApiError, SlackRequestError
from slack_sdk.http_retry import RateLimitErrorRetryHandler

from bot.errors import Outage, Refusal
from config.environment import Environment

_PASSING = frozenset(
    {"ratelimited", "internal_error", "fatal_error", "service_unavailable", "request_timeout"}
)


def web_client(environment: Environment, timeout: int = 15, waits: int = 3) -> WebClient:
    """It waits out a 429 `waits` times. It repeats nothing else, since a post may have arrived."""
    token = environment.slack_bot_token
    return WebClient(
        token.get_secret_value().strip() if token else None,
        base_url=environment.slack_api_url,
        timeout=timeout,
        retry_handlers=[RateLimitErrorRetryHandler(waits)] if waits else [],
    )


def call(method: Callable[..., Any], **arguments: Any) -> Any:
    """Outage while Slack is away; Refusal, with Slack's own code as its text, when it says no."""
    try:
        return method(**arguments)
    except SlackApiError as error:
        status = error.response.status_code
        # For a body that is not JSON, the SDK puts that body where the code belongs.
        code = str(error.response.get("error"))[:60]
        if status == 429 or status >= 500 or code in _PASSING:
            raise Outage(f"Slack is not taking requests ({code}).") from None
        raise Refusal(code) from None
    except (OSError, HTTPException, SlackRequestError) as error:
        raise Outage(f"Slack cannot be reached ({type(error).__name__}).") from None
