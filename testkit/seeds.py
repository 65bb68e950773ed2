"""Seeds for tests that draw their cases at random."""

import pytest


def seeds(count):
    """The first runs with the quick tests, and the others with the slow ones."""
    return [0, *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(1, count))]
