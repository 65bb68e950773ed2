from contextlib import ExitStack

import pytest

from tests.bots import make_service, shop_config
from tests.chatting import serving
from tests.fakes.model import FakeModel
from tests.fakes.teams import FakeTeams


@pytest.fixture
def teams(monkeypatch):
    with FakeTeams() as fake:
        fake.stand_in_for_microsoft(monkeypatch)
        yield fake


@pytest.fixture
def model():
    with FakeModel() as fake:
        yield fake


@pytest.fixture
def start(teams):
    """Start the bot on the demo shop, or on another config, and return its service."""
    with ExitStack() as stack:

        def start(config=None, model=None, emulator=False):
            service = make_service(config or shop_config(), model_url=model and model.url)
            teams.signed = not emulator
            teams.bot = stack.enter_context(serving(service, {} if emulator else teams.env(), emulator))
            return service

        yield start
