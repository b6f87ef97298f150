import json

import pytest

from compuerta.platform.store import FolderStore
from tests.adoption.old_database import old_database
from tests.results.steward import Steward


@pytest.fixture
def steward(results_db):
    return Steward(results_db, FolderStore.at_home("results"))


@pytest.fixture
def old(cluster_url):
    with old_database(cluster_url, "old") as database:
        yield database


@pytest.fixture
def adopt(old, steward, compuerta):
    """Writes the old database's rows and adopts it. Gives the summary, with the exit status."""

    def run(*flags):
        old.write()
        status, output, errors = compuerta("adopt", old.url, "--json", *flags)
        assert output, errors
        return json.loads(output) | {"status": status}

    return run
