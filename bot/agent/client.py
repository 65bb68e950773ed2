"""The model's client, whichever provider it belongs to: time limits, retries and failures."""

import time
from collections.abc import Callable
from typing import TypeVar

from langchain_core.language_models import BaseChatModel
from langsmith import tracing_context

from bot.agent.endpoint import Endpoint
from bot.agent.exchange import Exchange
from bot.agent.failures import ModelFailure, failure_of
from bot.answer import Record
from config.model import ModelSettings

T = TypeVar("T")

_PAUSES = (0.3, 1.0)
_LONGEST_PAUSE = 65
"""Limits are counted by the minute, so a provider may ask for a whole one."""


class Client:
    """A model's client, which threads share. Any fault in making or using it is a ModelFailure."""

    def __init__(self, endpoint: Endpoint, settings: ModelSettings, record: Record | None = None) -> None:
        self.endpoint, self.settings, self._record = endpoint, settings, record or Record()
        try:
            self.model: BaseChatModel = endpoint.load_provider().chat_model(endpoint, settings)
        except Exception as error:  # Each package has errors of its own for a setting that it refuses.
            raise self._failure(Exchange(), error) from None

    def send(self, request: Callable[[], T]) -> T:
        """Run a function that calls `model` once. A client's own retries would also repeat a time-out."""
        for pause in _PAUSES:
            try:
                return self._once(request)
            except ModelFailure as failure:
                if failure.wait is None or failure.wait > _LONGEST_PAUSE:
                    raise
                time.sleep(failure.wait or pause)
        return self._once(request)

    def _once(self, request: Callable[[], T]) -> T:
        exchange = Exchange()
        try:
            # LangChain would send prompts and rows to LangSmith if the host's environment asked for it.
            with tracing_context(enabled=False):
                reply = exchange.run(request, self.settings.timeout_seconds)
        except Exception as error:  # A reply of the wrong shape raises anything from KeyError to TypeError.
            raise self._failure(exchange, error) from None
        self._record.answered()
        return reply

    def _failure(self, exchange: Exchange, error: Exception) -> ModelFailure:
        failure = failure_of(exchange, error, self.endpoint)
        self._record.failed(f"{failure} {failure.remedy}")
        return failure
