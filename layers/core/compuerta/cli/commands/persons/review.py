import argparse

from compuerta.cli.actor import actor
from compuerta.cli.commands.persons.printing import answer, person_lines
from compuerta.cli.database import open_database
from compuerta.persons.registry import releasing, review
from compuerta.persons.registry.reconciling import reconcile
from compuerta.persons.registry.review import Verdict


def decide(args: argparse.Namespace) -> int:
    return _give(args, Verdict(args.verdict, args.reports))


def separate(args: argparse.Namespace) -> int:
    return _give(args, Verdict("apart", args.reports))


def uphold(args: argparse.Namespace) -> int:
    return _give(args, Verdict("upheld", args.reports))


def answer_held(args: argparse.Namespace) -> int:
    with open_database("persons") as connection:
        number = releasing.answer(connection, args.held, args.reply, args.by or actor())
    answer(args, {"verdict_id": number}, [_done(number)])
    return 0


def undo(args: argparse.Namespace) -> int:
    with open_database("persons") as connection:
        reconcile(connection)
        review.undo(connection, args.verdict, args.by or actor())
    answer(args, {"undone": args.verdict}, [f"Verdict {args.verdict} is withdrawn."])
    return 0


def _give(args: argparse.Namespace, verdict: Verdict) -> int:
    with open_database("persons") as connection:
        reconcile(connection)
        if args.dry_run:
            number, persons = None, review.preview(connection, verdict)
        else:
            number, persons = review.decide(connection, verdict, args.by or actor())
    lines = [line for person in persons for line in person_lines(person)]
    lines.append("This was a dry run: nothing is changed." if args.dry_run else _done(number))
    answer(args, {"verdict_id": number, "persons": persons}, lines)
    return 0


def _done(verdict_id: int | None) -> str:
    return f"Done. To undo: compuerta persons undo {verdict_id}" if verdict_id else "Done."
