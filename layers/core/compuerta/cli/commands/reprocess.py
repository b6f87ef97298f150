import argparse

from compuerta.cli.output import say
from compuerta.cli.results import (
    add_document_argument,
    add_json_argument,
    open_results,
    report,
    summaries,
)
from compuerta.results.documents import find_document
from compuerta.results.reprocessing import outdated_documents, reprocess


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.epilog = "Without DOC: every PDF that another parser version read, or could not read."
    add_document_argument(parser, nargs="*")
    add_json_argument(parser)


def run(args: argparse.Namespace) -> int:
    with open_results() as (db, store):
        documents = [find_document(db, prefix) for prefix in args.doc] or outdated_documents(db)
        if not (documents or args.json):
            say("Every document has been read by this parser.")
        return report(summaries(db, list(reprocess(db, store, documents))), args.json)
