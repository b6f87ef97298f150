"""Commands that find `serve` running, and those that use every core."""

import json
import os
import subprocess
import sys
from contextlib import contextmanager
from datetime import date

import pytest

from compuerta.platform.database import scalar
from compuerta.results.store.documents import list_documents
from tests.fictional import fictional_report, meet_pdf

COMMAND = [sys.executable, "-m", "compuerta.cli"]
# Exits with 9 if it had to do the work itself.
THIN = (
    "import sys; from compuerta.cli.main import main; status = main(); "
    "sys.exit(9 if 'psycopg' in sys.modules else status)"
)


@contextmanager
def serve():
    command = [*COMMAND, "serve", "--port", "0"]
    environment = os.environ | {"COMPUERTA_USER": "the host"}
    with subprocess.Popen(command, stdout=subprocess.PIPE, env=environment) as server:
        try:
            server.stdout.readline()
            yield server
        finally:
            server.terminate()


def ask(folder, *words, content=None, **settings):
    command, environment = [sys.executable, "-c", THIN, *words], os.environ | settings
    done = subprocess.run(command, cwd=folder, env=environment, input=content, capture_output=True)
    return done.returncode, done.stdout.decode(), done.stderr.decode()


def test_serve_runs_a_command_as_its_caller_would(results_db, tmp_path, home):
    (tmp_path / "Ñandú.pdf").write_bytes(meet_pdf())
    with serve() as server:
        status, output, _ = ask(tmp_path, "ingest", "Ñandú.pdf")
        assert (status, output.split()[1:3]) == (0, ["validated", "Ñandú.pdf"])
        status, _, errors = ask(tmp_path, "approve", output[:8])
        assert (status, "--scope" in errors) == (1, True)
        assert ask(tmp_path, "approve", "--nonsense")[0] == 2
        approve = ("approve", output[:8], "--scope", "fchmn_local", "--json")
        status, output, _ = ask(tmp_path, *approve, COMPUERTA_USER="Inés")
        assert (status, json.loads(output)[0]["state"]) == (0, "loaded")
        assert scalar(results_db, "SELECT decided_by FROM core.decision") == "Inés"
        # Another database, and a pipe, are the caller's own business.
        assert ask(tmp_path, "ingest", "Ñandú.pdf", COMPUERTA_DATABASE_URL="host=/none")[0] == 9
        status, output, _ = ask(tmp_path, "ingest", "/dev/stdin", content=meet_pdf())
        assert (status, "loaded" in output) == (9, True)
        server.kill()
    assert (home / "serve.address").exists()
    assert ask(tmp_path, "ingest", "Ñandú.pdf")[0] == 9


@pytest.mark.parametrize("options", [(), ("--approve",)])
def test_a_folder_keeps_its_order_and_a_bad_file_stops_no_other(
    compuerta, results_db, tmp_path, options
):
    (folder := tmp_path / "meets").mkdir()
    names = [f"{number}.pdf" for number in range(9)]
    for number, name in enumerate(names):
        day = date(2010 + number, 5, 2)
        report = fictional_report(f"Fecha {number}", day, seed=number, swimmers=8, races=1)
        (folder / name).write_bytes(b"not a PDF" if number == 4 else meet_pdf(report))
    status, output, _ = compuerta("ingest", folder, "--scope", "fchmn_local", *options)
    printed = {line.split()[2]: line.split()[1] for line in output.splitlines() if line[0] != " "}
    good = "loaded" if options else "validated"
    assert (status, printed) == (1, dict.fromkeys(names, good) | {"4.pdf": "failed"})
    assert [document.pdf_name for document in list_documents(results_db)] == names
