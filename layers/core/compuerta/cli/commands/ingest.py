import argparse
import hashlib
import sys
from pathlib import Path

from compuerta.cli.actor import actor
from compuerta.cli.output import complain, printable
from compuerta.cli.pipeline import open_pipeline
from compuerta.cli.results import add_json_argument, open_results, report, summaries
from compuerta.errors import UnreadableDocumentError, UsageError
from compuerta.results.drivers.step_functions.client import ResultsPipeline
from compuerta.results.drivers.step_functions.inbox import refuse_unread
from compuerta.results.formats.registry import file_name, read_file
from compuerta.results.lifecycle.approve import Choice, approve_in_turn
from compuerta.results.lifecycle.receive import Origin
from compuerta.results.model.scopes import scope_name
from compuerta.results.model.states import State
from compuerta.results.store.documents import Document, find_document


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "pdfs", metavar="FILE", type=Path, nargs="+", help="files, or folders of them"
    )
    parser.add_argument("--scope", help="the meets' circuit, such as fchmn_local")
    parser.add_argument("--approve", action="store_true", help="approve those that pass the gates")
    add_json_argument(parser)


def run(args: argparse.Namespace) -> int:
    scope = scope_name(args.scope) if args.scope else None
    if missing := [str(path) for path in args.pdfs if not path.exists()]:
        raise UsageError(f"No such file: {', '.join(missing)}")
    paths = [file for path in args.pdfs for file in _files_in(path)]
    with open_results() as (db, store), open_pipeline(db) as pipeline:
        documents = []
        for path in paths:
            documents.append(
                document := _drop(pipeline, path, Origin(file_name(path), scope=scope))
            )
            if scope and document.competition_scope not in (None, scope):
                complain(f"{path.name} keeps its scope, {document.competition_scope}.")
            if len(paths) > 1 and sys.stderr.isatty():
                progress = f"{len(documents)}/{len(paths)} {document.state} {path.name}"
                print(printable(progress), file=sys.stderr)
        passed = [d for d in documents if args.approve and d.state == State.VALIDATED]
        unscoped = any(document.competition_scope is None for document in passed)
        choices = [Choice(document) for document in passed]
        list(
            approve_in_turn(db, store, choices, actor(), None, pipeline.resume)
        )  # findings say why
        outcomes = summaries(db, [find_document(db, document.sha256) for document in documents])
    if unscoped:
        complain("nothing loads without a scope. Give one with --scope.")
    return report(outcomes, args.json) or int(unscoped)


def _files_in(path: Path) -> list[Path]:
    """A folder's files, at any depth, but for hidden ones."""
    if not path.is_dir():
        return [path]
    found = (file for file in sorted(path.rglob("*")) if file.is_file())
    files = [f for f in found if not any(x.startswith(".") for x in f.relative_to(path).parts)]
    if not files:
        raise UsageError(f"{path} holds no files. With --stack, name the files themselves.")
    return files


def _drop(pipeline: ResultsPipeline, path: Path, origin: Origin) -> Document:
    try:
        pdf = read_file(path)
    except UnreadableDocumentError as error:
        return refuse_unread(pipeline.db, f"{origin.name} {path.stat().st_size}", origin, error)
    pipeline.drop(pdf, origin)
    return find_document(pipeline.db, hashlib.sha256(pdf).hexdigest())
