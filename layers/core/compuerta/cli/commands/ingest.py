import argparse
import hashlib
import sys
from collections.abc import Callable, Generator, Iterable
from contextlib import ExitStack, closing
from pathlib import Path

from compuerta.cli.actor import actor
from compuerta.cli.database import stack_operator
from compuerta.cli.inputs import files_in
from compuerta.cli.output import as_json, complain, printable, say
from compuerta.cli.pipeline import BetterAloneError, host_stack, is_running, pipeline_on_demand
from compuerta.cli.results import add_json_argument, open_results, say_outcome, summaries
from compuerta.errors import UnreadableDocumentError, UsageError
from compuerta.platform.database import Connection
from compuerta.results.drivers.step_functions.client import ResultsPipeline
from compuerta.results.drivers.step_functions.inbox import refuse_unread
from compuerta.results.formats.registry import file_name, read_file
from compuerta.results.lifecycle.approve import Choice, approve_in_turn, by_meet
from compuerta.results.lifecycle.receive import Origin, receive_file
from compuerta.results.model.scopes import scope_name
from compuerta.results.model.states import NEEDS_ATTENTION, State
from compuerta.results.store.documents import Document, find_document

_MANY = 8  # files, from which a stack on each core pays for starting them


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
    paths = [file for path in args.pdfs for file in files_in(path)]
    is_many = len(paths) >= _MANY and not stack_operator.get()
    if is_many and host_stack.get():
        raise BetterAloneError  # `serve` has one core
    with ExitStack() as opened:
        parsed: Iterable[object] = paths
        if not (is_many or is_running()):
            from compuerta.local.other_cores import parse_ahead  # not in the layer

            parsed = opened.enter_context(closing(parse_ahead(paths)))
        db, store = opened.enter_context(open_results())
        pipeline = opened.enter_context(pipeline_on_demand(db))
        if is_many:
            from compuerta.local.other_cores import side_by_side

            received = (
                _hand_in(db, path, scope, lambda *file: receive_file(db, store, *file))
                for path in paths
            )
            ended = opened.enter_context(closing(side_by_side(db, received)))
        else:
            ended = _one_by_one(pipeline(), paths, parsed, scope)
        documents, passed = [], []
        for path, document in zip(paths, ended, strict=True):
            documents.append(document)
            if scope and document.competition_scope not in (None, scope):
                complain(f"{path.name} keeps its scope, {document.competition_scope}.")
            goes_on = args.approve and document.state == State.VALIDATED
            passed += [Choice(document)] if goes_on else []
            _show(db, document, len(documents), len(paths), in_full=not (goes_on or args.json))
        for meet in by_meet(passed):
            # Refusals are not printed: the findings say why.
            list(approve_in_turn(db, store, meet, actor(), None, pipeline().resume))
            for choice in [] if args.json else meet:
                say_outcome(*summaries(db, [find_document(db, choice.document.sha256)]))
        outcomes = summaries(db, [find_document(db, document.sha256) for document in documents])
    if unscoped := any(choice.document.competition_scope is None for choice in passed):
        complain("nothing loads without a scope. Give one with --scope.")
    if args.json:
        say(as_json(outcomes))
    return int(unscoped or any(outcome["state"] in NEEDS_ATTENTION for outcome in outcomes))


def _show(db: Connection, document: Document, done: int, total: int, *, in_full: bool) -> None:
    """Its outcome if that is final and wanted now, or else a line of progress."""
    count = f"{done:>{len(str(total))}}/{total}"
    if in_full:
        if total > 1 and sys.stdout.isatty():
            print(count, end="  ")
        say_outcome(*summaries(db, [document]))
        sys.stdout.flush()
    elif total >= _MANY or (total > 1 and sys.stderr.isatty()):
        print(printable(f"{count} {document.state} {document.pdf_name}"), file=sys.stderr)


def _one_by_one(
    pipeline: ResultsPipeline, paths: list[Path], parsed: Iterable[object], scope: str | None
) -> Generator[Document, None, None]:
    for path, _ in zip(paths, parsed, strict=True):
        yield _hand_in(pipeline.db, path, scope, pipeline.drop)


def _hand_in(
    db: Connection, path: Path, scope: str | None, receive: Callable[[bytes, Origin], object]
) -> Document:
    origin = Origin(file_name(path), scope=scope)
    try:
        content = read_file(path)
    except UnreadableDocumentError as error:
        return refuse_unread(db, f"{origin.name} {path.stat().st_size}", origin, error)
    receive(content, origin)
    return find_document(db, hashlib.sha256(content).hexdigest())
