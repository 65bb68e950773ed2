"""The Status tab: whether each part works now, and how it last failed."""

from collections.abc import Callable, Sequence

from adapters.web.calls import Call
from adapters.web.render import Json
from adapters.web.sign_in import SignInRoutes
from bot.access import roles
from bot.answer import Failure, Health

_BRIEF = {
    "ok": "No fault was found.",
    "warning": "It is not in full use. An analyst can see why here.",
    "error": "It does not work. An analyst can see why here.",
}


class Status:
    """`others` give the lines that only a running server knows."""

    def __init__(self, others: Sequence[Callable[[], Health]], sign_in: SignInRoutes) -> None:
        self._others, self._sign_in = others, sign_in
        self._failures: dict[str, Failure] = {}

    def show(self, call: Call) -> list[Json]:
        """The full lines name paths and hosts, and a fault in askbi.yml may quote what a role is denied."""
        is_analyst, is_operator = call.service.may_trust(call.asker), _has_the_unlimited_token(call)
        lines = [*call.service.status(), *(line() for line in self._others)]
        lines += [self._sign_in.people.health()] if self._sign_in.enabled else []
        return [self._shown(line, is_analyst or (is_operator and not line.for_analysts)) for line in lines]

    def _shown(self, line: Health, in_full: bool) -> Json:
        shown = {"subject": line.subject, "state": line.state}
        shown["message"] = line.message if in_full else _BRIEF[line.state]
        if failure := self._last_failure(line):
            shown["failedAt"] = failure.at.isoformat()
            if in_full and failure.reason not in line.message:
                shown["failure"] = failure.reason
        return shown

    def _last_failure(self, line: Health) -> Failure | None:
        """It is kept here too, since a part forgets its own when askbi.yml is reloaded."""
        found = line.last_failure or (Failure(line.message) if line.state == "error" else None)
        if known := [failure for failure in (self._failures.get(line.subject), found) if failure]:
            self._failures[line.subject] = max(known, key=lambda failure: failure.at)
        return self._failures.get(line.subject)


def _has_the_unlimited_token(call: Call) -> bool:
    has_limits = bool(call.service.caller(call.asker).connection.fingerprint)
    return roles.is_same(call.asker, roles.PAGE_TOKEN) and not has_limits
