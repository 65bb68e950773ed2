"""The calls that the page makes."""

import asyncio
from collections.abc import Callable
from dataclasses import asdict
from typing import Annotated, Any, TypeVar
from urllib.parse import quote
from weakref import WeakValueDictionary

from aiohttp import web
from pydantic import BaseModel, StrictBool, StringConstraints

from adapters.web import assets, render
from adapters.web.gate import choose_token, gate
from adapters.workers import Workers
from bot.answer import Asker, Question
from bot.errors import Refusal
from bot.service import Service
from config.environment import Environment

T = TypeVar("T")

ASKER = Asker(platform="web", user="web")
PREFIX = "web:"
"""Goes before every key from the browser, so that none can name another platform's thread or message."""

_KEY = "[A-Za-z0-9_-]{1,64}"


class Message(BaseModel):
    text: str
    key: Annotated[str, StringConstraints(pattern=f"^{_KEY}$")]
    """Chosen by the browser. A message sent again after a reload or an outage is answered once."""


class Vote(BaseModel):
    up: StrictBool


class Approval(BaseModel):
    question: str


def mount(app: web.Application, service: Service, workers: Workers, environment: Environment) -> str:
    """Add the page to the server, and return the path of the link to print."""
    token = choose_token(environment)
    calls = web.Application(middlewares=[gate(token)])
    calls.add_routes(Calls(service, workers).routes())
    app.add_routes(assets.routes())
    app.add_subapp("/web/api", calls)
    # A token that outlives this run stays out of the logs; the page asks for it.
    return "/" if environment.askbi_web_token else f"/#token={token}"


class Calls:
    """One method for each route. The bot's work, and the drawing of results, stay off the event loop."""

    def __init__(self, service: Service, workers: Workers) -> None:
        self._service = service
        self._workers = workers
        self._turns: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self._waiting = 0
        # Other platforms' clicks share the pool, so the page's slow calls may not take all of it.
        self._slow = asyncio.Semaphore(service.config.limits.workers)

    def routes(self) -> list[web.RouteDef]:
        thread, answer = f"/threads/{{key:{_KEY}}}", f"/answers/{{id:{_KEY}}}"
        return [
            web.get("/welcome", self.welcome),
            web.get("/overview", self.overview),
            web.get("/status", self.status),
            web.get("/threads", self.threads),
            web.get(thread, self.history),
            web.post(thread, self.ask),
            web.post(f"{answer}/verify", self.verify),
            web.post(f"{answer}/csv", self.export),
            web.post(f"{answer}/vote", self.vote),
            web.get(f"{answer}/trust", self.trust_draft),
            web.post(f"{answer}/trust", self.trust),
        ]

    async def welcome(self, _: web.Request) -> web.Response:
        overview = await self._workers.call(self._service.overview, ASKER)
        return web.json_response({"about": overview.about, "examples": overview.examples})

    async def overview(self, _: web.Request) -> web.Response:
        return await self._workers.call(_json, lambda: asdict(self._service.overview(ASKER)))

    async def status(self, _: web.Request) -> web.Response:
        await self._workers.call(self._service.admit, ASKER)
        return web.json_response([asdict(line) for line in await self._workers.call(self._service.status)])

    async def threads(self, _: web.Request) -> web.Response:
        firsts = await self._workers.call(self._service.threads, ASKER)
        return web.json_response(
            [render.thread(first, first.thread.removeprefix(PREFIX)) for first in firsts]
        )

    async def history(self, request: web.Request) -> web.Response:
        def replies() -> list[render.Json]:
            may_trust = self._service.may_trust(ASKER)
            answers = self._service.history(PREFIX + request.match_info["key"], ASKER)
            return [render.reply(answer, may_trust=may_trust) for answer in answers]

        return await self._workers.call(_json, replies)

    async def ask(self, request: web.Request) -> web.Response:
        message = Message.model_validate_json(await request.read())
        thread = PREFIX + request.match_info["key"]
        question = Question(text=message.text, thread=thread, asker=ASKER, message=f"{thread}:{message.key}")

        def reply() -> render.Json:
            return render.reply(self._service.ask(question), may_trust=self._service.may_trust(ASKER))

        return await self._in_turn(thread, _json, reply)

    async def verify(self, request: web.Request) -> web.Response:
        answer = request.match_info["id"]
        return await self._in_turn(
            answer, _json, lambda: render.verification(self._service.verify(answer, ASKER))
        )

    async def export(self, request: web.Request) -> web.Response:
        answer = request.match_info["id"]
        file = await self._in_turn(answer, self._service.export, answer, ASKER)
        facts = {"Askbi-Filename": quote(file.filename), "Askbi-Note": quote(render.export_note(file))}
        return web.Response(body=file.content, content_type="text/csv", headers=facts)

    async def vote(self, request: web.Request) -> web.Response:
        vote = Vote.model_validate_json(await request.read())
        await self._workers.call(self._service.vote, request.match_info["id"], ASKER, vote.up)
        return web.json_response({})

    async def trust_draft(self, request: web.Request) -> web.Response:
        draft = await self._workers.call(self._service.trust_draft, request.match_info["id"], ASKER)
        return web.json_response({"question": draft})

    async def trust(self, request: web.Request) -> web.Response:
        approval = Approval.model_validate_json(await request.read())
        name = await self._workers.call(
            self._service.trust, request.match_info["id"], ASKER, approval.question
        )
        return web.json_response({"name": name})

    async def _in_turn(self, subject: str, function: Callable[..., T], *arguments: Any) -> T:
        """Run a slow call after the earlier ones on the same thread or answer."""
        if self._waiting >= self._service.config.limits.queue_length:
            raise Refusal("Too many questions are waiting (`limits.queue_length`). Ask again in a minute.")
        self._waiting += 1
        try:
            async with self._turns.setdefault(subject, asyncio.Lock()), self._slow:
                return await self._workers.call(function, *arguments)
        finally:
            self._waiting -= 1


def _json(make: Callable[[], object]) -> web.Response:
    return web.json_response(make())
