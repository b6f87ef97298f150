import argparse
import sys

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
    with open_results() as (db, store):
        documents = [find_document(db, prefix) for prefix in args.doc]
        documents = documents or list_documents(db, [State.VALIDATED])
        approved, refused = [], False
        for document in documents:
            # Among many, --scope is for those that have none; it relabels only a named document.
            scope = (args.all_validated and document.competition_scope) or args.scope
            try:
                approved.append(
                    approve(
                        db, store, document.sha256, actor(), scope=scope, relation=args.relation
                    )
                )
            except RefusedError as error:
                print(f"compuerta: {printable(str(error))}", file=sys.stderr)
                refused = True
        if to_load := [document for document in approved if document.state != State.LOADED]:
            with open_pipeline(db) as pipeline:
                for document in to_load:
                    pipeline.resume(document)
        outcomes = summaries(db, [find_document(db, document.sha256) for document in documents])
    return report(outcomes, args.json) or int(refused)
