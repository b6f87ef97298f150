import pytest

from tests.results.conftest import steward
from tests.web.desk import running_desk

__all__ = ["steward"]


@pytest.fixture(scope="module")
def running(cluster_url, tmp_path_factory):
    with running_desk(cluster_url, tmp_path_factory.mktemp("desk")) as desk:
        yield desk


@pytest.fixture
def desk(running):
    """The module's stack, with nothing in its database."""
    running.empty()
    return running
