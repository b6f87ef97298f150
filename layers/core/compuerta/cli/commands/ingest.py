import argparse
import hashlib
import sys
from contextlib import suppress
from pathlib import Path

from compuerta.cli.actor import actor
from compuerta.cli.output import printable
from compuerta.cli.pipeline import open_pipeline
from compuerta.cli.results import add_json_argument, open_results, report, summaries
from compuerta.errors import UnreadableDocumentError, UsageError
from compuerta.results.documents import Document, find_document
from compuerta.results.inbox import refuse_unread
from compuerta.results.parsing import file_name, read_pdf_file
from compuerta.results.pipeline import ResultsPipeline
from compuerta.results.receiving import Origin
from compuerta.results.review import RefusedError, approve
from compuerta.results.scopes import scope_name
from compuerta.results.states import State


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("pdfs", metavar="PDF", type=Path, nargs="+")
    parser.add_argument("--scope", help="the meets' circuit, such as fchmn_local")
    parser.add_argument("--approve", action="store_true", help="approve those that pass the gates")
    add_json_argument(parser)


def run(args: argparse.Namespace) -> int:
    scope = scope_name(args.scope) if args.scope else None
    if missing := [str(path) for path in args.pdfs if not path.is_file()]:
        raise UsageError(f"No such file: {', '.join(missing)}")
    unscoped = False
    with open_results() as (db, store), open_pipeline(db) as pipeline:
        documents = []
        for path in args.pdfs:
            document = _drop(pipeline, path, Origin(file_name(path), scope=scope))
            if args.approve and document.state == State.VALIDATED:
                unscoped |= document.competition_scope is None
                with suppress(RefusedError):  # its state and findings say why
                    pipeline.resume(approve(db, store, document.sha256, actor()))
            documents.append(document := find_document(db, document.sha256))
            if len(args.pdfs) > 1 and sys.stderr.isatty():
                progress = f"{len(documents)}/{len(args.pdfs)} {document.state} {path.name}"
                print(printable(progress), file=sys.stderr)
        outcomes = summaries(db, documents)
    if unscoped:
        print("compuerta: nothing loads without a scope. Give one with --scope.", file=sys.stderr)
    return report(outcomes, args.json) or int(unscoped)


def _drop(pipeline: ResultsPipeline, path: Path, origin: Origin) -> Document:
    try:
        pdf = read_pdf_file(path)
    except UnreadableDocumentError as error:
        return refuse_unread(pipeline.db, f"{origin.name} {path.stat().st_size}", origin, error)
    pipeline.drop(pdf, origin)
    return find_document(pipeline.db, hashlib.sha256(pdf).hexdigest())
