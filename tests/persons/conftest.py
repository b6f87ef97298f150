import pytest

from compuerta.platform.database import connect
from compuerta.platform.migrations import migrate
from tests.persons.feed_server import serving
from tests.persons.registry import Registry


@pytest.fixture
def registry(database_url):
    with connect(database_url) as connection:
        migrate(connection, "persons")
        yield Registry(connection)


@pytest.fixture
def feeds(monkeypatch):
    """Loopback feeds by name. Retries do not wait."""
    monkeypatch.setattr("compuerta.persons.feeds.fetching.BACKOFF_SECONDS", 0)
    with serving() as server:
        yield server


@pytest.fixture
def small_pages(monkeypatch):
    """Pages of ten records."""
    for module in ("passes", "fetching"):
        monkeypatch.setattr(f"compuerta.persons.feeds.{module}.PAGE_SIZE", 10)
