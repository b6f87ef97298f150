"""How fast a meet is loaded, as ratios measured in one run.

    python -m benchmarks.load process PDF    the whole `batch --pdf --load`, beside pdfplumber
    python -m benchmarks.load scale PDF      a load into an empty database, and into a full one

`process` needs the `benchmarks` extra. Each run starts a private PostgreSQL of its own.
"""

import argparse
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from psycopg.conninfo import make_conninfo

from benchmarks.parse import PDFPLUMBER_PROCESS
from benchmarks.stored_meets import store_meets
from compuerta.local.postgres import private_cluster
from compuerta.platform.database import Connection, connect, scalar, url_of
from compuerta.platform.migrations import migrate
from compuerta.platform.store import FolderStore
from compuerta.results.catalog.athletes.suggestions import suggest_for_loaded, suggest_for_report
from compuerta.results.formats.registry import parse_file
from compuerta.results.lifecycle.approve import approve
from compuerta.results.lifecycle.load import load_document
from compuerta.results.lifecycle.receive import Origin, receive_folder
from compuerta.results.lifecycle.state import check_document

ROUNDS = 5


def seconds(work: Callable[..., object], *arguments: object, **options: object) -> float:
    start = time.perf_counter()
    work(*arguments, **options)
    return time.perf_counter() - start


@contextmanager
def copy_of(cluster: str, template: str) -> Iterator[Connection]:
    with connect(cluster) as admin:
        admin.execute(f"CREATE DATABASE trial TEMPLATE {template} STRATEGY file_copy")
        with connect(make_conninfo(cluster, dbname="trial")) as db:
            yield db
        admin.execute("DROP DATABASE trial WITH (FORCE)")


def create(cluster: str, name: str) -> Connection:
    with connect(cluster) as admin:
        admin.execute(f"CREATE DATABASE {name}")
    db = connect(make_conninfo(cluster, dbname=name))
    migrate(db, "results")
    return db


def whole_process(pdf: Path, cluster: str, scratch: Path) -> None:
    command = [Path(sys.executable).with_name("compuerta"), "batch", "--pdf", pdf, "--load"]
    command += ["--competition-scope", "fchmn_local", "--out-dir", scratch / "out"]
    quietly = {"check": True, "stdout": subprocess.DEVNULL}
    ours, theirs = [], []
    for _ in range(ROUNDS):
        with copy_of(cluster, "empty") as db:
            settings = {"COMPUERTA_DATABASE_URL": url_of(db), "COMPUERTA_HOME": str(scratch)}
            ours.append(seconds(subprocess.run, command, env=os.environ | settings, **quietly))
            loaded = scalar(db, "SELECT count(*) FROM core.result")
        baseline = [sys.executable, "-c", PDFPLUMBER_PROCESS, pdf]
        theirs.append(seconds(subprocess.run, baseline, **quietly))
    our_time, their_time = statistics.median(ours), statistics.median(theirs)
    print(f"batch --pdf --load, {loaded} results: {our_time:.2f} s")
    print(f"pdfplumber's extract_words: {their_time:.2f} s, or {their_time / our_time:.2f} times")


def at_scale(pdf: Path, cluster: str, scratch: Path, meets: int, athletes: int) -> None:
    report, store = parse_file(pdf.read_bytes(), pdf.name), FolderStore(scratch / "bucket")
    with create(cluster, "full_of_meets") as db:
        store_meets(db, store, report, meets, athletes)
        stored = [scalar(db, f"SELECT count(*) FROM core.{t}") for t in ("result", "athlete")]
    print("Stored: {:,} results, {:,} athletes".format(*stored))
    times: dict[str, list[tuple[float, ...]]] = {"empty": [], "full_of_meets": []}
    for template in [*times] * ROUNDS:
        with copy_of(cluster, template) as db:
            document = receive_folder(db, store, report, Origin(pdf.name, scope="fchmn_local"))
            check_document(db, store, document.sha256)
            approve(db, store, document.sha256, "benchmark")
            before = seconds(suggest_for_report, db, report)
            load = seconds(load_document, db, store, document.sha256)
            run = scalar(
                db, "SELECT id FROM core.load_run WHERE source_document_id = %s", [document.id]
            )
            assert run is not None
            times[template].append((load, before, seconds(suggest_for_loaded, db, [run])))
    empty, full = ([*map(statistics.median, zip(*t, strict=True))] for t in times.values())
    steps = ("Load", "Suggestions before it", "Suggestions after it", "All three")
    for step, bare, laden in zip(steps, [*empty, sum(empty)], [*full, sum(full)], strict=True):
        print(f"{step}: {bare:.3f} s empty, {laden:.3f} s full, or {laden / bare:.2f} times")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=["process", "scale"])
    parser.add_argument("pdf", type=Path)
    parser.add_argument("--meets", type=int, default=820, help="stored, each the size of PDF's")
    parser.add_argument("--athletes", type=int, default=100_000)
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder, private_cluster(Path(folder, "pg")) as cluster:
        create(cluster, "empty").close()
        if args.what == "process":
            whole_process(args.pdf, cluster, Path(folder))
        else:
            at_scale(args.pdf, cluster, Path(folder), args.meets, args.athletes)


if __name__ == "__main__":
    main()
