import os
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from compuerta.errors import CompuertaError
from compuerta.local.postgres import private_cluster
from compuerta.platform.database import connect, scalar
from compuerta.platform.migrations import migrate

HOLD = """
import sys, time; from pathlib import Path
from compuerta.local.postgres import private_cluster
with private_cluster(Path(sys.argv[1])):
    print(flush=True); time.sleep(60)
"""


def is_running(folder):
    return (folder / "data" / "postmaster.pid").exists()


def test_it_works_in_a_long_private_path_keeps_its_data_and_is_not_left_running(tmp_path):
    private = tmp_path / ("ñ ' " + "x" * 150)
    private.mkdir(mode=0o700)
    folder = private / "postgres"
    with private_cluster(folder) as url, connect(url) as db:
        db.execute("CREATE TABLE kept AS SELECT 7")
        assert scalar(db, "SHOW listen_addresses") == ""
    assert not is_running(folder)
    assert private.stat().st_mode & 0o777 == 0o700
    with private_cluster(folder) as url, connect(url) as db:
        assert scalar(db, "TABLE kept") == 7


def test_the_last_user_stops_it_even_if_another_was_killed(tmp_path):
    with subprocess.Popen([sys.executable, "-c", HOLD, tmp_path], stdout=subprocess.PIPE) as other:
        other.stdout.readline()
        with private_cluster(tmp_path):
            pass
        assert is_running(tmp_path)
        os.kill(other.pid, signal.SIGKILL)
    with private_cluster(tmp_path):
        pass
    assert not is_running(tmp_path)


def test_commands_at_once_on_a_new_home(home):
    command = [sys.executable, "-m", "compuerta.cli", "sql", "SELECT name FROM core.source"]
    with ThreadPoolExecutor() as pool:
        outputs = list(pool.map(subprocess.check_output, [command] * 3))
    assert outputs == [b"name\nmanual\n"] * 3
    assert not is_running(home / "postgres")


def test_migrations_apply_once_and_a_newer_database_is_refused(database_url):
    with connect(database_url) as db:
        assert migrate(db, "results")[0] == "0001_core"
        assert migrate(db, "results") == []
        db.execute("INSERT INTO compuerta.migration VALUES ('results', '9999_future')")
        with pytest.raises(CompuertaError, match="newer Compuerta"):
            migrate(db, "results")
