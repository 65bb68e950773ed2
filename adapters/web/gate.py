"""What stands before every call of the page: the token, and errors turned into plain words."""

import hmac
import logging
import secrets

from aiohttp import web
from aiohttp.typedefs import Handler, Middleware
from pydantic import ValidationError

from adapters.web.assets import HEADERS
from bot.errors import Outage, QueryError, Refusal
from config.environment import Environment
from config.errors import SettingsError

log = logging.getLogger(__name__)


def choose_token(environment: Environment) -> str:
    if environment.askbi_web_token is None:
        return secrets.token_urlsafe(24)
    token = environment.askbi_web_token.get_secret_value()
    if not all("!" <= character <= "~" for character in token):
        raise SettingsError(
            "ASKBI_WEB_TOKEN holds a space or a character outside ASCII, which a browser cannot send. "
            "Use letters, digits and punctuation."
        )
    return token


def gate(token: str) -> Middleware:
    """The token comes in a header and never in a cookie, so no other site's request can carry it."""
    expected = f"Bearer {token}".encode()

    @web.middleware
    async def middleware(request: web.Request, handler: Handler) -> web.StreamResponse:
        given = request.headers.get("Authorization", "").encode(errors="replace")
        if hmac.compare_digest(given, expected):
            response = await _respond(request, handler)
        else:
            response = _error(401, "The token is missing or wrong.")
            response.headers["WWW-Authenticate"] = "Bearer"
        response.headers.update(HEADERS | {"Cache-Control": "no-store"})
        return response

    return middleware


async def _respond(request: web.Request, handler: Handler) -> web.StreamResponse:
    try:
        return await handler(request)
    except ValidationError as error:
        faults = (": ".join([*map(str, fault["loc"]), fault["msg"]]) for fault in error.errors())
        return _error(400, f"The request is malformed. {'; '.join(faults)}")
    except web.HTTPException as error:
        return _error(error.status, error.reason)
    except (Refusal, QueryError) as error:
        return _error(422, str(error))
    except Outage as error:
        return _error(503, str(error))
    except Exception as error:
        # Its message could hold a cell or a connection string.
        log.error("A call from the web page failed with %s", type(error).__name__)
        return _error(500, "Something broke on the server. Try again, and tell the BI team if it persists.")


def _error(status: int, message: str) -> web.Response:
    return web.json_response({"error": message}, status=status)
