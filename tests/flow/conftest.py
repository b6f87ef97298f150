import pytest

from compuerta.local.results_stack import results_stack
from tests.results.conftest import steward

__all__ = ["steward"]


@pytest.fixture
def pipeline(results_db):
    """The real template, deployed on the laptop runtime."""
    with results_stack(results_db) as running:
        yield running
