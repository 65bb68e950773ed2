"""The chat-completions client, and what to say when it fails."""

import time
from collections.abc import Callable
from typing import TypeVar
from urllib.parse import parse_qsl, urlsplit

import openai
from langchain_openai import ChatOpenAI
from pydantic import SecretStr

from bot.agent.endpoint import Endpoint

T = TypeVar("T")

_PAUSES = (0.3, 1.0)
_LONGEST_PAUSE = 10


def chat_model(endpoint: Endpoint, timeout: float) -> ChatOpenAI:
    url = urlsplit(endpoint.url.get_secret_value())
    query = dict(parse_qsl(url.query))
    key = endpoint.key or SecretStr("none")  # The client insists on a key, which local servers ignore.
    return ChatOpenAI(
        model=endpoint.name,
        base_url=url._replace(path=url.path.removesuffix("/chat/completions"), query="").geturl(),
        default_query=query,
        api_key=key,
        # Azure's addresses with an `api-version` take the key in a header of their own.
        default_headers={"api-key": key.get_secret_value()} if "api-version" in query else None,
        timeout=timeout,
        max_retries=0,
        # LangChain would otherwise pick the Responses API by the model's name.
        use_responses_api=False,
    )


def with_retries(request: Callable[[], T]) -> T:
    """The client's own retries would also repeat a time-out, and triple the asker's wait."""
    for pause in _PAUSES:
        try:
            return request()
        except openai.APITimeoutError:
            raise
        except openai.APIConnectionError:
            time.sleep(pause)
        except (openai.RateLimitError, openai.InternalServerError) as error:
            asked = error.response.headers.get("retry-after", "")
            wait = float(asked) if asked.replace(".", "", 1).isdecimal() else pause
            if wait > _LONGEST_PAUSE:
                raise
            time.sleep(wait)
    return request()


def trouble(error: Exception) -> str:
    """What went wrong, in our own words: an endpoint's error may repeat the key or the prompt."""
    if isinstance(error, openai.APITimeoutError):
        return "The language model took too long to answer."
    if isinstance(error, openai.APIConnectionError):
        return "I can't reach the language model."
    if not isinstance(error, openai.APIStatusError):
        return "The language model sent a reply that I can't read."
    return {
        400: "The language model refused the request (HTTP 400).",
        401: "The language model refused this bot's key (HTTP 401).",
        403: "The language model refused this bot's key (HTTP 403).",
        404: "The language model was not found at its address (HTTP 404).",
        429: "The language model is over its rate limit.",
    }.get(error.status_code, f"The language model failed (HTTP {error.status_code}).")


def remedy(error: Exception) -> str:
    """What the operator can do about it."""
    if isinstance(error, openai.APITimeoutError):
        return "Raise `model.timeout_seconds`."
    if isinstance(error, openai.AuthenticationError | openai.PermissionDeniedError):
        return "Check OPENAI_API_KEY."
    if isinstance(error, openai.BadRequestError):
        return "Check the model's name. If it has no tool calling, set `model.tools: false`."
    if isinstance(error, openai.RateLimitError | openai.InternalServerError):
        return "Check the endpoint's quota and status."
    return "Check `model.base_url` or OPENAI_BASE_URL, which mostly ends in /v1, and the model's name."
