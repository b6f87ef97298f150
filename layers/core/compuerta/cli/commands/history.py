import argparse
import json

from compuerta.cli.output import as_json, say, say_table
from compuerta.cli.results import add_document_argument, add_json_argument, open_results
from compuerta.results.store import audit
from compuerta.results.store.documents import find_document


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_document_argument(parser, nargs="?")
    parser.add_argument("--limit", type=int, default=200, help="the latest this many entries")
    add_json_argument(parser)


def run(args: argparse.Namespace) -> int:
    with open_results() as (db, _):
        document_id = find_document(db, args.doc).id if args.doc else None
        entries = audit.history(db, document_id, max(args.limit, 0))
    if args.json:
        say(as_json([entry._asdict() for entry in entries]))
        return 0
    say_table(
        ["WHEN", "WHO", "DOC", "WHAT", "DETAILS"],
        (
            [f"{e.happened_at:%Y-%m-%d %H:%M}", e.actor, (e.sha256 or "")[:12], e.action,
             json.dumps({k: v for k, v in e.details.items() if v}, ensure_ascii=False)]
            for e in entries
        ),
    )  # fmt: skip
    return 0
