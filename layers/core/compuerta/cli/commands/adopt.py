import argparse
import io
import json
import tempfile
from collections import defaultdict
from pathlib import Path

from compuerta.cli.actor import actor
from compuerta.cli.inputs import require_file
from compuerta.cli.manifests import save, show_progress
from compuerta.cli.output import as_json, say, say_records
from compuerta.cli.results import add_json_argument, open_results
from compuerta.errors import UsageError
from compuerta.messages import in_english, message
from compuerta.platform.files import replacing
from compuerta.platform.spreadsheets import write_csv
from compuerta.results.drivers.adoption.copying import copy_database
from compuerta.results.drivers.adoption.ledger import Kind, Note
from compuerta.results.drivers.adoption.running import Adoption, Count, adopt
from compuerta.results.drivers.adoption.snapshot import Snapshot

_NOTE_COLUMNS = ("kind", "table", "id", "code", "message", "row")
_SHOWN_OF_A_KIND = 5
_HEADINGS = {
    Kind.NOT_TAKEN: "Not taken",
    Kind.NOT_NEEDED: "Not taken, and nothing is lost",
    Kind.CHANGED: "Taken with a change",
    Kind.REMARK: "Remarks",
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    source = parser.add_mutually_exclusive_group(required=True)
    source.add_argument("url", metavar="DATABASE_URL", nargs="?", help="it is only read")
    source.add_argument("--file", metavar="ZIP", type=Path, help="a copy that --save made")
    parser.add_argument("--dry-run", action="store_true", help="report, and store nothing")
    parser.add_argument("--report", metavar="CSV", type=Path, help="write every note here")
    parser.add_argument(
        "--save", metavar="ZIP", type=Path, help="only write a copy, to adopt on a stack"
    )
    add_json_argument(parser)


def run(args: argparse.Namespace) -> int:
    if args.save:
        if not args.url or args.dry_run or args.report or args.json:
            raise UsageError(message("adoption.only_saves"))
        with replacing(args.save) as saved:
            copy_database(args.url, saved)
        say(f"Saved. Adopt it with `compuerta adopt --file {args.save}`.")
        return 0
    with require_file(args.file).open("rb") if args.file else tempfile.TemporaryFile() as file:
        if not args.file:
            copy_database(args.url, file)
        snapshot = Snapshot(file)
        with open_results() as (db, store):
            done = adopt(db, store, snapshot, actor(), dry_run=args.dry_run, progress=show_progress)
    if args.json:
        say(as_json(_summary(done, args.dry_run)))
    else:
        _say(done, args.dry_run, is_reported=bool(args.report))
    if args.report:
        write_csv(text := io.StringIO(), _NOTE_COLUMNS, map(_cells, done.ledger.notes))
        save(args.report, text.getvalue().encode("utf-8-sig"))
    return int(not done.is_whole)


def _fields(note: Note) -> tuple[object, ...]:
    code, row = note.said["code"].partition(".")[2], note.row._asdict() if note.row else None
    return note.kind.value, note.table, note.id, code, in_english(note.said), row


def _cells(note: Note) -> tuple[object, ...]:
    *fields, row = _fields(note)
    return *fields, row and json.dumps(row, ensure_ascii=False, default=str)


def _summary(done: Adoption, dry_run: bool) -> dict[str, object]:
    return {
        "dry_run": dry_run,
        "meets": {step.name.lower(): count for step, count in done.steps.items()},
        "counts": {
            count.table: dict(zip(Count._fields[1:], count[1:], strict=True))
            for count in done.counts
        },
        "notes": [
            dict(zip(_NOTE_COLUMNS, _fields(note), strict=True)) for note in done.ledger.notes
        ],
        "kept_as": done.kept_as,
    }


def _say(done: Adoption, dry_run: bool, is_reported: bool) -> None:
    say_records(Count._fields, done.counts, "table")
    for kind, heading in _HEADINGS.items():
        alike = defaultdict(list)
        for note in (note for note in done.ledger.notes if note.kind == kind):
            alike[note.table, note.said["code"]].append(note)
        if alike:
            say(f"\n{heading}:")
        for notes in alike.values():
            shown = notes if kind == Kind.NOT_TAKEN else notes[:_SHOWN_OF_A_KIND]
            for note in shown:
                row = note.table if note.id is None else f"{note.table} {note.id}"
                say(f"  {row}: {in_english(note.said)}")
            if more := len(notes) - len(shown):
                where = "in the report" if is_reported else "that --report FILE would list"
                say(f"  and {more:,} more like these, {where}")
    steps = ", ".join(f"{count} {step}" for step, count in done.steps.items()) or "none"
    say(f"\nMeets: {steps}." + (" This was a dry run, and nothing was stored." if dry_run else ""))
