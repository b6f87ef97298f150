"""Fixtures for every test: a real PostgreSQL, a private home, and no way to reach AWS."""

import itertools
import os
from pathlib import Path

import pytest
from hypothesis import settings
from psycopg.conninfo import make_conninfo

from compuerta.cli.main import main
from compuerta.local.postgres import private_cluster
from compuerta.platform.database import connect
from compuerta.platform.migrations import migrate
from tests.permissions import handlers_keep_to_their_policies

__all__ = ["handlers_keep_to_their_policies"]

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

for variable in [name for name in os.environ if name.startswith(("AWS_", "COMPUERTA_DATABASE"))]:
    del os.environ[variable]
os.environ.update(
    AWS_ACCESS_KEY_ID="testing",
    AWS_SECRET_ACCESS_KEY="testing",
    AWS_DEFAULT_REGION="us-east-1",
    AWS_EC2_METADATA_DISABLED="true",
)

_database_numbers = itertools.count()


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("COMPUERTA_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture(scope="session")
def cluster_url(tmp_path_factory, pytestconfig):
    with private_cluster(tmp_path_factory.mktemp("cluster")) as url:
        with connect(url) as admin:
            admin.execute("ALTER SYSTEM SET fsync = off")
            admin.execute("SELECT pg_reload_conf()")
            if locale := pytestconfig.getoption("--locale"):  # every new database copies template1
                admin.execute("ALTER DATABASE template1 IS_TEMPLATE false")
                admin.execute("DROP DATABASE template1")
                admin.execute(f"CREATE DATABASE template1 TEMPLATE template0 LOCALE '{locale}'")
        yield url


@pytest.fixture(scope="session")
def migrated(cluster_url):
    """The name of a database with the results schema. Copying it is quicker than migrating."""
    with connect(cluster_url) as admin:
        admin.execute("CREATE DATABASE migrated")
    with connect(make_conninfo(cluster_url, dbname="migrated")) as db:
        migrate(db, "results")
    return "migrated"


@pytest.fixture
def database_url(cluster_url, monkeypatch, request):
    """A new database, which commands use too. It is empty, unless the test takes `results_db`."""
    name = f"test_{next(_database_numbers)}"
    has_schema = "results_db" in request.fixturenames
    template = request.getfixturevalue("migrated") if has_schema else "template1"
    url = make_conninfo(cluster_url, dbname=name)
    monkeypatch.setenv("COMPUERTA_DATABASE_URL", url)
    with connect(cluster_url) as admin:
        admin.execute(f"CREATE DATABASE {name} TEMPLATE {template}")
        yield url
        admin.execute(f"DROP DATABASE {name} WITH (FORCE)")


@pytest.fixture
def results_db(database_url):
    with connect(database_url) as connection:
        yield connection


@pytest.fixture
def compuerta(capsys):
    """Runs the command line in this process; gives its status, output and errors."""

    def run(*words):
        capsys.readouterr()
        try:
            status = main([str(word) for word in words])
        except SystemExit as stop:
            status = stop.code
        return status, *capsys.readouterr()

    return run


@pytest.fixture(scope="session")
def shared():
    folder = Path(__file__).parents[2] / "shared"
    if not folder.is_dir():
        pytest.skip("the reference documents in ../shared are not part of the project")
    return folder


def pytest_addoption(parser):
    parser.addoption(
        "--built",
        nargs=2,
        metavar=("PYTHON", "FOLDER"),
        help="run handlers from the `sam build` outputs in FOLDER, under PYTHON's awslambdaric",
    )
    parser.addoption("--locale", help="of the tests' databases; RDS has en_US.UTF-8")
    parser.addoption(
        "--deployed",
        nargs=2,
        metavar=("SAM", "PYTHON"),
        help="deploy both stacks with the SAM CLI, on the MiniStack that PYTHON has",
    )


@pytest.fixture(autouse=True)
def built_functions(request):
    if built := request.config.getoption("--built"):
        from tests.built import running_built

        with running_built(*built) as start:
            yield start
    else:
        yield None
