import pytest

from compuerta.platform.store import FolderStore
from tests.results.steward import Steward


@pytest.fixture
def steward(results_db):
    return Steward(results_db, FolderStore.at_home("results"))
