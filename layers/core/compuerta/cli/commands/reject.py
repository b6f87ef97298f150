import argparse

from compuerta.cli.actor import actor
from compuerta.cli.pipeline import is_running, open_pipeline
from compuerta.cli.results import (
    add_document_argument,
    add_json_argument,
    open_results,
    report,
    summaries,
)
from compuerta.results.lifecycle.reject import reject
from compuerta.results.store.documents import find_document


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_document_argument(parser)
    parser.add_argument("--reason", required=True)
    add_json_argument(parser)


def run(args: argparse.Namespace) -> int:
    with open_results() as (db, store):
        document = reject(db, store, find_document(db, args.doc).sha256, actor(), args.reason)
        if is_running():  # otherwise a waiting execution ended with its process
            with open_pipeline(db) as pipeline:
                pipeline.resume(document)
        return report(summaries(db, [document]), args.json)
