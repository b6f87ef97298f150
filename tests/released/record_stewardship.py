"""Records a home with documents in every state: `python -m tests.released.record_stewardship`."""

import json
import os
import re
import shutil
import subprocess
import tempfile
from datetime import date
from importlib.metadata import version
from pathlib import Path

from compuerta.local.postgres import private_cluster
from compuerta.local.postgres_programs import programs_folder
from tests.fictional import fictional_report, meet_pdf
from tests.released.record import run


def small(name, day, **options):
    return fictional_report(name, day, **{"swimmers": 8, "races": 1, "relays": False} | options)


def work(scratch):
    def ingest(name, report, tail=b""):
        (scratch / name).write_bytes((meet_pdf(report) if report else b"no PDF") + tail)
        output = run("ingest", scratch / name, "--scope", "fchmn_local", "--json")
        return json.loads(output)[0]["sha256"]

    def correct(document, *words):
        run("correct", document, *words, "--reason", "as the page says")

    def row(document, name):
        rows = json.loads(run("show", document, "--rows", "--json"))["rows"]
        return next(row["row"] for row in rows if row["name"] == name)

    saturday = small("Copa Dos Días", date(2026, 1, 10), seed=2)
    for event in saturday.events.values():
        event.number += "0"
    run("approve", ingest("friday.pdf", small("Copa Dos Días", date(2026, 1, 9))))
    run("approve", ingest("saturday.pdf", saturday), "--add")

    report = small("Copa Corregida", date(2026, 3, 7), seed=3)
    report.swims[1].age = 71
    corrected = ingest("corrected.pdf", report)
    correct(corrected, "set", row(corrected, report.swims[0].name), "name=Olamar, Luz")
    correct(corrected, "set", row(corrected, "Olamar, Luz"), "time=34.01")
    correct(corrected, "meet", "course=scm", "scope=liga")
    correct(corrected, "waive", "age_outside_group")
    run("approve", corrected)
    ingest("reissue.pdf", report, b"\n")

    report = small("Copa Indecisa", date(2026, 5, 2), seed=4)
    run("approve", twice := ingest("twice.pdf", report))
    correct(twice, "set", row(twice, report.swims[0].name), "time=34.02")
    run("approve", twice, "--replace")

    run("approve", undone := ingest("undone.pdf", small("Copa Deshecha", date(2026, 7, 4), seed=5)))
    run("undo", undone)
    rejected = ingest("rejected.pdf", small("Copa Ajena", date(2026, 9, 5), seed=6))
    run("reject", rejected, "--reason", "not ours")
    ingest("unreadable.pdf", None)


if __name__ == "__main__":
    folder = Path(__file__).with_name(version("compuerta")) / "stewardship"
    with tempfile.TemporaryDirectory() as scratch, private_cluster(Path(scratch, "pg")) as url:
        os.environ.update(
            COMPUERTA_HOME=scratch, COMPUERTA_DATABASE_URL=url, COMPUERTA_USER="steward"
        )
        work(Path(scratch))
        shutil.copytree(Path(scratch, "buckets"), folder / "buckets")
        dump = [programs_folder() / "pg_dump", "--no-owner", "--inserts", url]
        sql = re.sub(r"(?m)^(--|\\).*\n|^\n", "", subprocess.check_output(dump, text=True))
        (folder / "database.sql").write_text(sql, encoding="utf-8")
