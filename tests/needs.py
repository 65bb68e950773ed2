"""Programs that some tests need."""

import os
import socket

import pytest


def missing(what):
    """Skip on a developer's machine. `.ci/run` installs everything, so there it is a failure."""
    if os.environ.get("REQUIRE_TEST_PROGRAMS"):
        pytest.fail(f"{what} is not installed")
    pytest.skip(f"{what} is not installed")


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]
