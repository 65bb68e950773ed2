"""The garbage collector is kept off imports, and off nothing else."""

import gc
import sys

import pytest

from bot.common.importing import importing


def test_the_collector_runs_again_after_an_import_that_fails():
    with pytest.raises(ImportError), importing():
        assert not gc.isenabled()
        raise ImportError
    assert gc.isenabled()


def test_objects_are_frozen_only_when_something_was_imported(monkeypatch):
    freezes = []
    monkeypatch.setattr(gc, "freeze", lambda: freezes.append(True))
    with importing():
        pass
    assert not freezes
    with importing():
        monkeypatch.setitem(sys.modules, "newly_imported", sys)
    assert freezes
