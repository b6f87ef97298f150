"""Records what this release stores: `python -m tests.released.record`, once per release.

A cluster's files open only on the PostgreSQL that wrote them, so the database is kept as a dump.
"""

import io
import json
import os
import re
import shutil
import subprocess
import tempfile
from contextlib import redirect_stdout
from importlib.metadata import version
from pathlib import Path

from compuerta.cli.main import main
from compuerta.local.postgres import private_cluster
from compuerta.local.postgres_programs import programs_folder
from tests.fictional import fictional_report, meet_pdf

ROLES = """
DO $$ BEGIN CREATE ROLE localize_public; EXCEPTION WHEN duplicate_object THEN NULL; END $$;
DO $$ BEGIN CREATE ROLE localize_writer; EXCEPTION WHEN duplicate_object THEN NULL; END $$;
"""


def run(*words):
    with redirect_stdout(io.StringIO()) as output:
        main([str(word) for word in words])
    return output.getvalue()


def work(scratch):
    """A corrected meet, replaced by a revision; a document that waits; aliases; missing persons."""

    def ingest(name, report, tail=b""):
        (scratch / name).write_bytes(meet_pdf(report) + tail)
        return json.loads(run("ingest", scratch / name, "--scope", "fchmn_local", "--json"))[0]

    spoiled = fictional_report()
    spoiled.swims[0].name = "Goámez, Inés"
    run("scopes", "examples/scopes.toml")
    run("clubs", "merge", "Toninas del Sur", "CD Toninas")
    first = ingest("first.pdf", spoiled)
    row = first["issues"][0]["rows"][0]["row"]
    run("correct", first["sha256"], "set", row, "name=Gómez, Inés", "--reason", "an accent")
    run("approve", first["sha256"])
    run("athletes", "unsure", 1, 2)
    spoiled.swims[1].seed_text = "59,00"
    run("approve", ingest("revision.pdf", spoiled)["sha256"], "--replace")
    ingest("waiting.pdf", fictional_report("Gala del Norte", seed=2))
    for name in ("hospital.xml", "plataforma.json", "refugio.csv"):
        run("persons", "import", f"examples/persons/{name}", "--source", name.split(".")[0])


if __name__ == "__main__":
    folder = Path(__file__).with_name(version("compuerta"))
    with tempfile.TemporaryDirectory() as scratch, private_cluster(Path(scratch, "pg")) as url:
        os.environ.update(
            COMPUERTA_HOME=scratch, COMPUERTA_DATABASE_URL=url, COMPUERTA_USER="steward"
        )
        work(Path(scratch))
        shutil.copytree(Path(scratch, "buckets"), folder / "buckets")
        run("persons", "export", "--out", scratch)
        shutil.copy(Path(scratch, "export.json"), folder / "persons.json")
        dump = [programs_folder() / "pg_dump", "--no-owner", "--inserts", url]
        sql = re.sub(r"(?m)^(--|\\).*\n|^\n", "", subprocess.check_output(dump, text=True))
        (folder / "database.sql").write_text(ROLES.lstrip() + sql, encoding="utf-8")
