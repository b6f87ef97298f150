import argparse
import sys
from contextlib import ExitStack
from functools import cache

from compuerta.cli.actor import actor
from compuerta.cli.output import printable
from compuerta.cli.pipeline import open_pipeline
from compuerta.cli.results import (
    add_document_argument,
    add_json_argument,
    open_results,
    report,
    summaries,
)
from compuerta.errors import UsageError
from compuerta.results.decisions import Relation
from compuerta.results.documents import find_document, list_documents
from compuerta.results.review import RefusedError, approve
from compuerta.results.states import State

_RELATIONS = {
    Relation.REPLACE: "it is a revision of the loaded meet, and takes its place",
    Relation.ADD: "it is another session or event of the loaded meet",
    Relation.SEPARATE: "it is another meet, however alike",
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_document_argument(parser, nargs="*")
    parser.add_argument("--all-validated", action="store_true", help="all that passed the gates")
    parser.add_argument("--scope", help="the meet's circuit, if it has none or another")
    relation = parser.add_mutually_exclusive_group()
    for value, meaning in _RELATIONS.items():
        relation.add_argument(
            f"--{value}", dest="relation", action="store_const", const=value, help=meaning
        )
    add_json_argument(parser)


def run(args: argparse.Namespace) -> int:
    if bool(args.doc) == args.all_validated:
        raise UsageError("Name the documents to approve, or say --all-validated.")
    if args.all_validated and args.relation:
        raise UsageError(f"--{args.relation} is said of a document: name it.")
    with open_results() as (db, store), ExitStack() as opened:
        pipeline = cache(lambda: opened.enter_context(open_pipeline(db)))  # slow to start
        documents = [find_document(db, prefix) for prefix in args.doc]
        documents = documents or list_documents(db, [State.VALIDATED])
        refused = False
        # Each loads before the next is approved, since an approval names the loads that it saw.
        for document in documents:
            # Among many, --scope is for those that have none; it relabels only a named document.
            scope = (args.all_validated and document.competition_scope) or args.scope
            try:
                approved = approve(
                    db, store, document.sha256, actor(), scope=scope, relation=args.relation
                )
            except RefusedError as error:
                print(f"compuerta: {printable(str(error))}", file=sys.stderr)
                refused = True
            else:
                if approved.state != State.LOADED:
                    pipeline().resume(approved)
        outcomes = summaries(db, [find_document(db, document.sha256) for document in documents])
    return report(outcomes, args.json) or int(refused)
