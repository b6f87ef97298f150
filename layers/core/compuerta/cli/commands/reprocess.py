import argparse

from compuerta.cli.output import say
from compuerta.cli.results import (
    add_document_argument,
    add_json_argument,
    open_results,
    report,
    summaries,
)
from compuerta.results.lifecycle.reprocess import outdated_documents, reprocess
from compuerta.results.model.states import State
from compuerta.results.store.documents import find_document


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.epilog = "Without DOC: every PDF that another parser version read, or could not read."
    add_document_argument(parser, nargs="*")
    add_json_argument(parser)


def run(args: argparse.Namespace) -> int:
    with open_results() as (db, store):
        documents = [find_document(db, prefix) for prefix in args.doc] or outdated_documents(db)
        if not (documents or args.json):
            say("Every document has been read by this parser.")
        results = [reprocess(db, store, document) for document in documents]
        outcomes = summaries(db, [find_document(db, document.sha256) for document in documents])
    for before, outcome, (_, differences) in zip(documents, outcomes, results, strict=True):
        if differences is not None:
            outcome["changes"] = {
                "added": len(differences.added),
                "removed": len(differences.removed),
                "restored": _swims(outcome["counts"]) - _swims(before.counts)
                if outcome["state"] == State.LOADED
                else 0,
                "changed": dict(differences.rows_by_field()),
            }
    return report(outcomes, args.json)


def _swims(counts: dict[str, int]) -> int:
    return counts.get("results", 0) + counts.get("relays", 0)
