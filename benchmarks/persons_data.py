"""A folder of reports whose people are known: one JSON file for each source, and truth.csv."""

import csv
import json
from collections import Counter, defaultdict


def write_folder(folder, reports):
    """Each of `reports` is a source, a person's number and a report."""
    folder.mkdir(parents=True, exist_ok=True)
    by_source = defaultdict(list)
    with (folder / "truth.csv").open("w", newline="") as file:
        truth = csv.writer(file)
        truth.writerow(("source", "person_record_id", "true_person"))
        for source, number, fields in reports:
            by_source[source].append(fields)
            truth.writerow((source, fields["person_record_id"], number))
    for source, own in by_source.items():
        (folder / f"{source}.json").write_text(json.dumps(own))


def read_truth(folder):
    with (folder / "truth.csv").open() as file:
        return {row["person_record_id"]: row["true_person"] for row in csv.DictReader(file)}


def precision_and_recall(truth, found):
    """Of the pairs of reports under one person. Both map a report's id to its person."""
    right = _pairs((person, found.get(report, report)) for report, person in truth.items())
    joined = _pairs(found.get(report, report) for report in truth)
    return right / max(joined, 1), right / _pairs(truth.values())


def _pairs(labels):
    return sum(n * (n - 1) // 2 for n in Counter(labels).values())
