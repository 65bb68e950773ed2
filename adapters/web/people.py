"""The people who are signed in: their names, and their groups, which are read again every few minutes."""

import logging
import secrets
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import UTC, datetime, timedelta
from typing import Any

from adapters.web.provider import Json, Provider
from bot.access.roles import PAGE_TOKEN
from bot.answer import Asker, Health, Record
from bot.common.values import Frozen
from bot.errors import Outage, Refusal
from bot.service import Service
from bot.store.sessions import Sessions
from config.access import SignIn

log = logging.getLogger(__name__)

_RETRY_SECONDS = 15
_LOCKS = 64


class Session(Frozen):
    """What is kept of one sign-in."""

    issuer: str
    user: str
    groups: tuple[str, ...] | None
    read_at: float
    unreadable: bool = False
    """The last try to read the groups failed, so those that are kept no longer count."""
    tokens: Json
    claims: Json
    """Those of the first ID token."""


class People:
    """Its methods call the provider and the store, so they belong on a worker thread."""

    def __init__(self, service: Service) -> None:
        self._service, self._sessions = service, Sessions(service.store.database)
        self._provider: Provider | None = None
        self._record = Record()
        # A refresh token may work only once, so a session's calls take turns.
        self._locks = [threading.Lock() for _ in range(_LOCKS)]

    def begin(self, redirect_uri: str) -> Json:
        with self._noted():
            return self._current().begin(redirect_uri)

    def sign_in(self, code: str, redirect_uri: str, verifier: str, nonce: str) -> str:
        """Returns the secret for the browser to keep."""
        provider, secret = self._current(), secrets.token_urlsafe(32)
        settings = provider.settings
        with self._noted():
            tokens, claims = provider.finish(code, redirect_uri, verifier, nonce)
            known = claims
            if settings.user_claim not in claims:
                known = provider.user_info(tokens, claims) | claims
            elif _groups(claims, settings) is None:
                with suppress(Outage, Refusal):  # The groups then count as unreadable.
                    known = provider.user_info(tokens, claims) | claims
            user, groups = _user(known, settings), _groups(known, settings)
        session = Session(
            issuer=settings.issuer,
            user=user,
            groups=groups,
            read_at=time.time(),
            tokens=tokens,
            claims=claims,
        )
        self._sessions.add(secret, user, session.model_dump_json(), _after(settings.hours))
        self._record.answered()
        return secret

    def sign_out(self, secret: str) -> None:
        self._sessions.remove(secret)

    def asker(self, secret: str) -> Asker | None:
        """None where the secret opens no session, or the provider has ended it."""
        with self._locks[hash(secret) % _LOCKS]:
            content = self._sessions.get(secret)
            session = Session.model_validate_json(content) if content else None
            if session and session.issuer == self._current().settings.issuer and self._is_due(session):
                session = self._reread(session)
                if session:
                    self._sessions.update(secret, session.model_dump_json())
                else:
                    self._sessions.remove(secret)
        if not session or session.issuer != self._current().settings.issuer:
            return None
        return Asker(platform="web", user=session.user, groups=None if session.unreadable else session.groups)

    def health(self) -> Health:
        through = f"Through {self._current().settings.issuer}."
        if self._record.failing:
            return Health("Sign-in", "error", f"{through} The last try failed.", self._record.last_failure)
        return Health("Sign-in", "ok", through, self._record.last_failure)

    def _is_due(self, session: Session) -> bool:
        access = self._service.config.access
        seconds = min(access.groups_seconds, _RETRY_SECONDS) if session.unreadable else access.groups_seconds
        return access.uses_groups and time.time() - session.read_at > seconds

    def _reread(self, session: Session) -> Session | None:
        """None where only a new sign-in can tell which groups the person is in."""
        provider, tokens = self._current(), session.tokens
        try:
            tokens, claims = provider.renew(tokens, session.claims)
            groups = _groups(claims, provider.settings)
            if groups is None:
                groups = _groups(provider.user_info(tokens, session.claims) | claims, provider.settings)
        except Refusal:
            return None
        except Outage as outage:
            self._note(outage)
            return session.model_copy(update={"tokens": tokens, "read_at": time.time(), "unreadable": True})
        self._record.answered()
        if groups is None and session.groups is not None and not claims:
            return None
        changes = {"tokens": tokens, "groups": groups, "read_at": time.time(), "unreadable": False}
        return session.model_copy(update=changes)

    def _current(self) -> Provider:
        """The one that askbi.yml names now."""
        if not (settings := self._service.config.access.sign_in):
            raise Refusal("Sign-in is not set up. See `access.sign_in` in askbi.yml.")
        if not self._provider or self._provider.settings != settings:
            self._provider = Provider(settings)
        return self._provider

    @contextmanager
    def _noted(self) -> Iterator[None]:
        try:
            yield
        except (Outage, Refusal) as error:
            self._note(error)
            raise

    def _note(self, error: Exception) -> None:
        log.warning("Sign-in failed. %s", error)
        self._record.failed(str(error))


def _user(claims: Json, settings: SignIn) -> str:
    """An address that the provider has not verified may be someone else's, so it names nobody."""
    name = claims.get(settings.user_claim)
    unverified = settings.user_claim == "email" and str(claims.get("email_verified")).lower() == "false"
    user = name.lower() if isinstance(name, str) and name and not unverified else str(claims["sub"])
    if user.lower() == PAGE_TOKEN.user:
        raise Refusal(f"The name `{user}` is kept for the page's token. Choose another `user_claim`.")
    return user


def _groups(claims: Json, settings: SignIn) -> tuple[str, ...] | None:
    """None where the claim is missing, as it is when Entra has too many groups to list."""
    found: Any = claims
    for key in (
        [settings.groups_claim] if settings.groups_claim in claims else settings.groups_claim.split(".")
    ):
        found = found.get(key) if isinstance(found, dict) else None
    groups = [found] if isinstance(found, str) else found
    return tuple(map(str, groups)) if isinstance(groups, list) else None


def _after(hours: float) -> datetime:
    return datetime.now(UTC) + timedelta(hours=hours)
