import argparse
from dataclasses import asdict
from datetime import UTC, datetime

from compuerta.cli.commands.persons.printing import answer, counted
from compuerta.cli.database import open_database
from compuerta.errors import CompuertaError
from compuerta.persons.feeds.files import read_file
from compuerta.persons.feeds.sources import check_source_id
from compuerta.persons.registry import reconciling
from compuerta.persons.registry.intake import MAX_BAD_SHARE, take_in
from compuerta.persons.registry.review import queue_size

MAX_FILE_BYTES = 256 * 2**20
_SHOWN = 20


def import_file(args: argparse.Namespace) -> int:
    source_id = check_source_id(args.source)
    if args.file.stat().st_size > MAX_FILE_BYTES:
        raise CompuertaError(f"{args.file} is larger than 256 MiB. Split it.")
    rows = read_file(args.file.read_bytes(), args.file.name)
    with open_database("persons") as connection:
        intake = take_in(connection, source_id, rows, datetime.now(UTC))
    failed = len(intake.bad) > MAX_BAD_SHARE * intake.rows
    problems = [f"Set aside, {reason}" for reason in intake.bad]
    problems += [f"Left empty, {warning}" for warning in intake.warnings]
    lines = [*problems[:_SHOWN], f"{source_id}: {counted(intake.counts())}."]
    if len(problems) > _SHOWN:
        lines.insert(-1, f"And {len(problems) - _SHOWN} more, which --json lists.")
    if failed:
        lines.append(f"More than {MAX_BAD_SHARE:.0%} of the rows are bad. The others are stored.")
    if intake.new or intake.changed:
        lines.append("They become persons at the next reconcile, search, export or cycle.")
    answer(args, {"source_id": source_id, **intake.counts(), "problems": problems}, lines)
    return int(failed)


def reconcile(args: argparse.Namespace) -> int:
    with open_database("persons") as connection:
        changes = asdict(reconciling.reconcile(connection, "now" if args.full else "when due"))
        waiting = queue_size(connection)
    line = f"{counted(changes)}. {waiting} pairs await review."
    answer(args, changes | {"review_queue": waiting}, [line])
    return 0
