import argparse

from compuerta.cli.results import (
    actor,
    add_document_argument,
    add_json_argument,
    open_results,
    report,
    summaries,
)
from compuerta.results.documents import find_document
from compuerta.results.review import reject
from compuerta.results.waiting import take_tokens


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_document_argument(parser)
    parser.add_argument("--reason", required=True)
    add_json_argument(parser)


def run(args: argparse.Namespace) -> int:
    with open_results() as (db, _):
        document = reject(db, find_document(db, args.doc).sha256, actor(), args.reason)
        take_tokens(db, document)  # they belong to other processes, and there is nothing left to do
        return report(summaries(db, [document]), args.json)
