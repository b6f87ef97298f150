"""Times the persons pipeline on a private PostgreSQL. DIR holds JSON reports and truth.csv.

python -m benchmarks.persons speed DIR     storing and matching, beside Splink
python -m benchmarks.persons cycle DIR     1,000 new reports on 20,000 and on 200,000
python -m benchmarks.persons export        peak memory for a million persons
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from contextlib import contextmanager
from datetime import UTC, datetime
from multiprocessing import get_context
from pathlib import Path
from random import Random
from statistics import median

from benchmarks.persons_data import precision_and_recall, read_truth
from compuerta.local.postgres import private_cluster
from compuerta.persons.feeds.formats import read_json
from compuerta.persons.lists.files import read_file
from compuerta.persons.registry.intake import take_in
from compuerta.persons.registry.reconciling import reconcile
from compuerta.platform.database import connect
from compuerta.platform.migrations import migrate

REPEATS = 3


@contextmanager
def empty_registry():
    with tempfile.TemporaryDirectory() as folder:
        Path(folder).chmod(0o755)
        with private_cluster(Path(folder, "postgres")) as url:
            with connect(url) as connection:
                migrate(connection, "persons")
            yield url


def in_new_process(function, *arguments):
    """So that no run finds the caches of another."""
    with get_context("spawn").Pool(1) as pool:
        return pool.apply(function, arguments)


class Stopwatch:
    """Seconds by the clock, and of CPU: this process's, and its server process's on Linux."""

    def __init__(self, connection=None):
        self.server = connection and Path(f"/proc/{connection.info.backend_pid}/stat")
        self.start = self.now()

    def now(self):
        ticks = (
            self.server.read_text().split()[13:15] if self.server and self.server.exists() else []
        )
        server = sum(map(int, ticks)) / os.sysconf("SC_CLK_TCK")
        return time.perf_counter(), time.process_time() + server

    def read(self):
        return [now - start for now, start in zip(self.now(), self.start, strict=True)]


def medians(readings):
    return [median(column) for column in zip(*readings, strict=True)]


def ratios(one, other):
    return f"{one[0] / other[0]:.2f} by the clock, {one[1] / other[1]:.2f} in CPU"


def ours(url, files):
    with connect(url) as connection:
        watch = Stopwatch(connection)
        for file in files:
            rows = read_file(file.read_bytes(), file.name).rows
            take_in(connection, file.stem, rows, datetime.now(UTC))
        reconcile(connection)
        query = "SELECT external_id, person_record_id FROM localize.source_records"
        return watch.read(), dict(connection.execute(query))


def splinks(files):
    from benchmarks.persons_splink import clusters

    watch = Stopwatch()
    found = clusters(files)
    return watch.read(), found


def speed(folder):
    files, truth = sorted(folder.glob("*.json")), read_truth(folder)
    runs = defaultdict(list)
    for _ in range(REPEATS):
        with empty_registry() as url:
            runs["Compuerta"].append(in_new_process(ours, url, files))
        runs["Splink"].append(in_new_process(splinks, files))
    seconds = {}
    for name, results in runs.items():
        clock, cpu = seconds[name] = medians(reading for reading, _ in results)
        precision, recall = precision_and_recall(truth, results[0][1])
        print(f"{name}: {len(truth) / clock:,.0f} reports/s, {cpu:.2f} s of CPU", end=", ")
        print(f"precision {precision:.3f}, recall {recall:.3f}")
    print("times as fast:", ratios(seconds["Splink"], seconds["Compuerta"]))


def one_cycle(url, reports):
    page = json.dumps(reports).encode()
    with connect(url) as connection:
        watch = Stopwatch(connection)
        take_in(connection, "feed", read_json(page).rows, datetime.now(UTC))
        reconcile(connection, "never" if len(reports) == 1000 else "now")
        return watch.read()


def cycle(folder):
    truth = read_truth(folder)
    by_person = defaultdict(list)
    for file in folder.glob("*.json"):
        for report in json.loads(file.read_bytes()):
            by_person[int(truth[report["person_record_id"]])].append(report)
    everyone = [report for person in sorted(by_person) for report in by_person[person]]
    seconds = {}
    for stored in (20_000, 200_000):
        # Whole persons, shuffled: as many new reports have an earlier one at either size.
        reports = everyone[: stored + 1000 * REPEATS]
        if len(reports) < stored + 1000 * REPEATS:
            sys.exit(f"{folder} needs {stored + 1000 * REPEATS:,} reports")
        Random(1).shuffle(reports)
        with empty_registry() as url:
            first = in_new_process(one_cycle, url, reports[:stored])
            seconds[stored] = medians(
                in_new_process(one_cycle, url, reports[start : start + 1000])
                for start in range(stored, len(reports), 1000)
            )
        print(f"{stored:,} stored in {first[0]:.1f} s ({first[1]:.1f} s of CPU)", end="; ")
        print("1,000 more take {:.2f} s ({:.2f} s of CPU)".format(*seconds[stored]))
    print("times as costly:", ratios(seconds[200_000], seconds[20_000]))


MILLION = """
INSERT INTO localize.persons (person_record_id, full_name, age, last_known_location, description,
    status, source_date, entry_date, updated_at, search_words, digest)
SELECT left(md5(n::text), 16), 'Persona Inventada ' || n, n % 90, 'Macuto', repeat('texto ', 20),
    'missing', now(), now(), now(), '', '' FROM generate_series(1, 1000000) n;
INSERT INTO localize.source_records
SELECT n, 'feed', 'feed.example/' || n, left(md5((n % 1000000 + 1)::text), 16), n, n, '{}'
FROM generate_series(1, 1500000) n;
INSERT INTO localize.notes
SELECT left(md5(n::text), 16), n, 'feed', repeat('nota ', 20), NULL, 'missing', now(), NULL,
    false, false FROM generate_series(1, 500000) n"""


def export():
    with empty_registry() as url, tempfile.TemporaryDirectory() as out:
        with connect(url) as connection:
            connection.execute(MILLION)
        command = [sys.executable, "-m", "compuerta.cli", "persons", "export", "--out", out]
        started = time.perf_counter()
        process = subprocess.Popen(command, env=os.environ | {"COMPUERTA_DATABASE_URL": url})
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - started
        written = sum(file.stat().st_size for file in Path(out).iterdir()) / 2**20
    peak = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    print(f"status {status}: {written:,.0f} MiB written in {seconds:.0f} s, peak {peak:.0f} MiB")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    commands = parser.add_subparsers(required=True)
    for benchmark in (speed, cycle, export):
        command = commands.add_parser(benchmark.__name__)
        command.set_defaults(benchmark=benchmark)
        if benchmark is not export:
            command.add_argument("folder", metavar="DIR", type=Path)
    arguments = vars(parser.parse_args())
    arguments.pop("benchmark")(**arguments)
