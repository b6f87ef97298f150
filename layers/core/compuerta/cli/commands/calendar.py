import argparse
from pathlib import Path

from compuerta.cli.actor import actor
from compuerta.cli.inputs import require_file
from compuerta.cli.output import add_form_arguments, say, say_records
from compuerta.cli.results import open_results
from compuerta.results.catalog.calendar import (
    PlannedMeet,
    import_calendar,
    overdue_meets,
    planned_meets,
    read_calendar,
)
from compuerta.results.lifecycle.recheck import recheck_waiting


def add_arguments(parser: argparse.ArgumentParser) -> None:
    actions = parser.add_subparsers(metavar="ACTION", dest="action", required=True)
    summary = "add or update meets from a CSV: name, start_date[, end_date, course, scope]"
    actions.add_parser("import", help=summary).add_argument("file", metavar="CSV", type=Path)
    add_form_arguments(actions.add_parser("list", help="every planned meet"))
    add_form_arguments(actions.add_parser("overdue", help="those a week over, without results"))


def run(args: argparse.Namespace) -> int:
    with open_results() as (db, store):
        if args.action == "import":
            meets = read_calendar(require_file(args.file).read_bytes(), args.file.name)
            say(f"{len(meets)} planned meets, {import_calendar(db, meets, actor())} of them new")
            recheck_waiting(db, store)
        else:
            listed = overdue_meets(db) if args.action == "overdue" else planned_meets(db)
            say_records(PlannedMeet._fields, listed, args.form)
    return 0
