"""Every test gets a home of its own, no credentials, and no reason to leave loopback."""

import gc
import os
import shutil
import sys

import certifi
import pytest

from testkit.needs import nobody

pytest_plugins = ["testkit.postgres", "testkit.shared_data"]

# Both clients probe cloud metadata addresses unless told not to, so this precedes every import of them.
os.environ["SNOWFLAKE_DISABLE_PLATFORM_DETECTION"] = "true"
os.environ["AWS_EC2_METADATA_DISABLED"] = "true"

OWN_VARIABLES = ("OPENAI_", "ASKBI_", "SLACK_", "MICROSOFT_", "LANGSMITH_", "LANGCHAIN_")
for name in list(os.environ):
    if name.startswith(OWN_VARIABLES) or name.upper() in ("HTTP_PROXY", "HTTPS_PROXY", "ALL_PROXY"):
        del os.environ[name]

# With no bytecode on disk, each command that a test starts would compile all of askbi again.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
sys.dont_write_bytecode = False
gc.set_threshold(50_000)  # As the command does.

SERVERS = {
    "postgres",
    "postgresql",
    "pizza_postgres_file",
    "mysql",
    "mariadb",
    "snowflake",
    "fakesnow",
    "athena",
    "redshift",
    "bigquery",
}


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """A test is slow if it needs a database server, as a fixture or by the name that it is given."""
    for item in items:
        given = item.callspec.params.values() if hasattr(item, "callspec") else ()
        if SERVERS & {*item.fixturenames, *(value for value in given if isinstance(value, str))}:
            item.add_marker(pytest.mark.slow)


def pytest_collection_finish():
    """What has been imported stays to the end, so the garbage collector need not look at it again."""
    gc.freeze()


@pytest.fixture(scope="session", autouse=True)
def session_home(tmp_path_factory):
    """A fixture that outlives one test is set up before `home`, and would use the developer's own store."""
    folder = tmp_path_factory.mktemp("home")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("XDG_DATA_HOME", str(folder / "data"))
        patch.setenv("XDG_CACHE_HOME", str(folder / "cache"))
        yield


@pytest.fixture(scope="session", autouse=True)
def one_root_certificate(tmp_path_factory):
    """Each new HTTP client reads all of the machine's root certificates, which no test on loopback needs."""
    first, end, _ = certifi.contents().partition("-----END CERTIFICATE-----\n")
    file = tmp_path_factory.mktemp("tls") / "roots.pem"
    file.write_text(first + end)
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("SSL_CERT_FILE", str(file))
        yield


@pytest.fixture(scope="session")
def built_demo(tmp_path_factory):
    """A cache folder with the demo's shop in it, since copying that is far quicker than building it."""
    from testkit.bots import shop_config

    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("XDG_CACHE_HOME", str(folder := tmp_path_factory.mktemp("demo")))
        shop_config()
    return folder


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch, built_demo):
    """The working folder, with the default store and the cache inside it."""
    shutil.copytree(built_demo, tmp_path / "cache")
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    monkeypatch.setenv("SLACK_API_URL", f"http://{nobody()}/api/")
    monkeypatch.chdir(tmp_path)
    yield tmp_path
    shutil.rmtree(tmp_path / "cache", ignore_errors=True)  # The copies would add up to gigabytes.
