import argparse

from compuerta.cli.actor import actor
from compuerta.cli.output import complain
from compuerta.cli.pipeline import pipeline_on_demand
from compuerta.cli.results import (
    add_document_argument,
    add_json_argument,
    open_results,
    report,
    summaries,
)
from compuerta.errors import UsageError
from compuerta.results.lifecycle.approve import Choice, approve_in_turn
from compuerta.results.model.states import Relation, State
from compuerta.results.store.documents import find_document, list_documents

_RELATIONS = {
    Relation.REPLACE: "it is a revision of the loaded meet, and takes its place",
    Relation.ADD: "it is another session or event of the loaded meet",
    Relation.SEPARATE: "it is another meet, however alike",
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.epilog = "Files of one meet that are named together load as one meet."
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
    with open_results() as (db, store), pipeline_on_demand(db) as pipeline:
        documents = [find_document(db, prefix) for prefix in args.doc]
        documents = documents or list_documents(db, [State.VALIDATED])
        # Among many, --scope is for those that have none; it relabels only a named document.
        choices = [
            Choice(
                document,
                (args.all_validated and document.competition_scope) or args.scope,
                is_alone=len(args.doc) == 1,
            )
            for document in documents
        ]
        refusals = approve_in_turn(
            db, store, choices, actor(), args.relation, load=lambda d: pipeline().resume(d)
        )
        refused = False
        for refusal in refusals:
            complain(refusal)
            refused = True
        outcomes = summaries(db, [find_document(db, document.sha256) for document in documents])
    return report(outcomes, args.json) or int(refused)
