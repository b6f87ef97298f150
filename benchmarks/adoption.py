"""`compuerta adopt` of a fictional old database, beside `batch --load` of its meets as folders.

    python -m benchmarks.adoption [--meets 200]

Each meet has 1,000 results. It fails unless counts, ids and rankings are equal on both sides.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from benchmarks.load import copy_of, create
from compuerta.local.postgres import private_cluster
from compuerta.platform.database import Connection, scalar, url_of
from tests.adoption.old_database import OldDatabase, old_database, rankings, years_of_meets
from tests.fictional import meet_folder

COUNTED = (
    "competition", "club", "athlete", "event", "result", "relay_result", "relay_result_member",
)  # fmt: skip


def command(db: Connection, home: Path, *words: object) -> tuple[float, int]:
    """The whole process's seconds, and its peak in megabytes."""
    settings = {"COMPUERTA_DATABASE_URL": url_of(db), "COMPUERTA_HOME": str(home)}
    started = time.perf_counter()
    with subprocess.Popen(
        [sys.executable, "-m", "compuerta.cli", *map(str, words)],
        env=os.environ | settings,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
    ) as process:
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        raise SystemExit(f"`compuerta {words[0]}` failed")
    return time.perf_counter() - started, usage.ru_maxrss // 1024


def require_equal(old: OldDatabase, db: Connection) -> None:
    counts = {table: scalar(db, f"SELECT count(*) FROM core.{table}") for table in COUNTED}
    current = dict(
        db.execute("SELECT athlete_id, club_id FROM core.athlete_current_club").fetchall()
    )
    for what, there, here in (
        ("counts", {table: len(old.rows[table]) for table in COUNTED}, counts),
        ("rankings", rankings(old.db), rankings(db)),
        ("current clubs", old.current_clubs(), current),
    ):
        if there != here:
            raise SystemExit(f"The {what} differ.")
    print("equal rankings, current clubs and counts:", counts)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--meets", type=int, default=200)
    meets = parser.parse_args().meets
    with (
        tempfile.TemporaryDirectory() as folder,
        private_cluster(Path(folder, "postgres")) as cluster,
        old_database(cluster, "old") as old,
    ):
        root, lines = Path(folder), []
        create(cluster, "empty").close()
        for number, report in enumerate(years_of_meets(meets, swimmers=250, athletes=6000)):
            old.meet(report)
            meet_folder(root / str(number), report)
            lines.append(json.dumps({"input_dir": str(number), "competition_scope": "fchmn_local"}))
        old.write()
        (manifest := root / "manifest.jsonl").write_text("\n".join(lines))
        with copy_of(cluster, "empty") as db:
            adopting, memory = command(db, root / "adopted", "adopt", old.url)
            require_equal(old, db)
            again, _ = command(db, root / "adopted", "adopt", old.url)
        with copy_of(cluster, "empty") as db:
            words = ("batch", "--manifest", manifest, "--root", root, "--load")
            loading, _ = command(db, root / "loaded", *words)
    print(f"adopt: {adopting:.1f} s and {memory} MB; a second run {again:.1f} s")
    print(f"batch --load: {loading:.1f} s. Adopting takes {adopting / loading:.2f} times as long")


if __name__ == "__main__":
    main()
