import pytest

from bot.store.store import Store


@pytest.fixture(params=["sqlite", "postgres"])
def url(request, tmp_path):
    """An empty database of each kind."""
    if request.param == "sqlite":
        return f"sqlite:///{tmp_path}/store.db"
    return request.getfixturevalue("postgres").create()


@pytest.fixture
def store(url):
    store = Store(url)
    yield store
    store.close()
