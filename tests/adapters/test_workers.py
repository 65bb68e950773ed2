import asyncio
import threading

import pytest

from adapters.dispatcher import Pace
from adapters.workers import Workers
from bot.errors import Refusal
from tests.bots import make_service, shop_config


class Noting:
    def __init__(self):
        self.delivered = threading.Semaphore(0)

    def deliver(self, job):
        self.delivered.release()


def test_a_burst_is_stored_once_for_each_key_and_in_order():
    service = make_service(shop_config())
    workers = Workers(service)

    async def burst():
        return await asyncio.gather(*(workers.submit("slack", str(n // 2), str(n), {}) for n in range(200)))

    assert asyncio.run(burst()) == [True, False] * 100
    jobs = service.store.inbox.claim("me", ["slack"], 200, 60, idle=True)
    assert [job.key for job in jobs] == [str(n) for n in range(100)]


def test_a_job_starts_with_no_poll():
    workers, courier = Workers(make_service(shop_config()), Pace(poll=3600)), Noting()
    workers.register("slack", courier)
    workers.start()
    for key in "abc":
        asyncio.run(workers.submit("slack", key, key, {}))
        assert courier.delivered.acquire(timeout=60)
    workers.stop()


def test_slow_calls_hold_up_no_submission_and_their_line_has_an_end():
    workers, go = Workers(make_service(shop_config(limits={"queue_length": 1}))), threading.Event()

    async def crowd():
        calls = [asyncio.create_task(workers.call(go.wait, 60)) for _ in range(33)]
        assert await workers.submit("slack", "a", "a", {})
        with pytest.raises(Refusal, match="too many"):
            await workers.call(int)
        go.set()
        assert all(await asyncio.gather(*calls))
        assert await workers.call(int, "7") == 7

    asyncio.run(crowd())
