"""Scores matching on folders of JSON reports with a truth.csv, through the database.

python -m benchmarks.persons_quality DIR...            each folder, and the mean
python -m benchmarks.persons_quality DIR --crowds      one folder, alone and beside each crowd
"""

import argparse
import json
from collections import Counter, defaultdict
from datetime import UTC, datetime
from pathlib import Path
from statistics import mean

from benchmarks.persons import Stopwatch, empty_registry
from benchmarks.persons_crowds import one_child, strangers_of_one_name
from benchmarks.persons_data import precision_and_recall, read_truth
from compuerta.persons.feeds.formats import read_json
from compuerta.persons.registry.intake import take_in
from compuerta.persons.registry.queue import queue_size
from compuerta.persons.registry.reconciling import reconcile
from compuerta.platform.database import connect

CROWDS = [(strangers_of_one_name, 300), (strangers_of_one_name, 2000), (one_child, 1000)]
CROWDS += [(strangers_of_one_name, 8000), (one_child, 4000)]
SHOWN = """
SELECT report.external_id, report.status, person_record_id, person.status
FROM localize.reports report JOIN localize.source_records USING (report_id)
JOIN localize.persons person USING (person_record_id)"""
LINE = (
    "{}: precision {:.4f}, recall {:.3f}, wrongly dead {:.3g}, wrongly found {:.3g}, "
    "queue {:.0f}, {:.2f} s of CPU"
)


def score(connection, folder, crowd=()):
    """The crowd's own reports are not scored. All that it stores is rolled back."""
    truth = read_truth(folder)
    pages = {file.stem: file.read_bytes() for file in sorted(folder.glob("*.json"))}
    pages["crowd"] = json.dumps(list(crowd)).encode()
    with connection.transaction(force_rollback=True):
        watch = Stopwatch(connection)
        for source, page in pages.items():
            take_in(connection, source, read_json(page).rows, datetime.now(UTC))
        reconcile(connection)
        _, seconds = watch.read()
        rows = [row for row in connection.execute(SHOWN) if row[0] in truth]
        waiting = queue_size(connection)
    said = defaultdict(set)
    for report, status, _, _ in rows:
        said[truth[report]].add(status)
    shown = {(truth[report], person, status) for report, _, person, status in rows}
    wrongly = Counter(status for true, _, status in shown if status not in said[true])
    found = {report: person for report, _, person, _ in rows}
    figures = precision_and_recall(truth, found)
    connection.execute("VACUUM")
    return (*figures, wrongly["deceased"], wrongly["found"], waiting, seconds)


def commonest_places(folder):
    reports = (r for file in folder.glob("*.json") for r in json.loads(file.read_bytes()))
    places = Counter(filter(None, (report.get("last_known_location") for report in reports)))
    return [place for place, _ in places.most_common(30)]


def main(folders, crowds):
    with empty_registry() as url, connect(url) as connection:
        scores = []
        for folder in folders:
            scores.append(score(connection, folder))
            print(LINE.format(folder.name, *scores[-1]), flush=True)
            for crowd, size in CROWDS if crowds else ():
                beside = score(connection, folder, crowd(size, commonest_places(folder)))
                print(LINE.format(f"  with {crowd.__name__} of {size}", *beside), flush=True)
    if len(scores) > 1:
        print(LINE.format("mean", *map(mean, zip(*scores, strict=True))))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folders", metavar="DIR", type=Path, nargs="+")
    parser.add_argument("--crowds", action="store_true")
    main(**vars(parser.parse_args()))
