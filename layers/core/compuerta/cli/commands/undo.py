import argparse

from compuerta.cli.actor import actor
from compuerta.cli.results import (
    add_document_argument,
    add_json_argument,
    open_results,
    report,
    summaries,
)
from compuerta.results.lifecycle.undo import undo_load
from compuerta.results.store.documents import find_document


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_document_argument(parser)
    parser.add_argument("--reason", default="")
    add_json_argument(parser)


def run(args: argparse.Namespace) -> int:
    with open_results() as (db, store):
        document = undo_load(db, store, find_document(db, args.doc).sha256, actor(), args.reason)
        report(summaries(db, [document]), args.json)
    return 0  # the undo is done, though the document now waits again
