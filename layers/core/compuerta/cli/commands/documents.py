import argparse

from compuerta.cli.output import as_json, say, say_table
from compuerta.cli.results import add_json_argument, open_results, summaries
from compuerta.results.model.findings import Finding
from compuerta.results.model.states import State
from compuerta.results.store.documents import list_documents


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--state", action="append", choices=[state.value for state in State])
    add_json_argument(parser)


def run(args: argparse.Namespace) -> int:
    with open_results() as (db, _):
        documents = summaries(db, list_documents(db, args.state or tuple(State)))
    if args.json:
        say(as_json(documents))
        return 0
    say_table(
        ["DOC", "STATE", "SCOPE", "NAME", "BLOCKED BY"],
        (
            [d["sha256"][:12], d["state"], d["competition_scope"], d["name"],
             ", ".join(i["issue_key"] for i in d["issues"] if Finding(**i).blocks)]
            for d in documents
        ),
    )  # fmt: skip
    return 0
