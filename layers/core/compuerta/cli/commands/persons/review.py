import argparse
from collections.abc import Iterator, Mapping
from typing import Any

from compuerta.cli.actor import actor
from compuerta.cli.commands.persons.printing import answer, person_lines
from compuerta.cli.database import open_database
from compuerta.errors import CompuertaError
from compuerta.persons.registry import review
from compuerta.persons.registry.reconciling import reconcile

_REASONS = {
    "unconfirmed_death": "joined, but the death is not shown until you confirm",
    "possible_death": "not joined; one side is reported dead",
    "doubt": "not joined",
}


def queue(args: argparse.Namespace) -> int:
    with open_database("persons") as connection:
        reconcile(connection)
        if args.decided:
            verdicts = review.recent_verdicts(connection, args.limit)
            line = "{verdict_id}: reports {one} and {other} are {verdict}, by {decided_by}"
            answer(args, verdicts, map(line.format_map, verdicts))
            return 0
        items, waiting = review.review_queue(connection, args.limit), review.queue_size(connection)
    lines = []
    for item in items:
        heading = f"Reports {item['one']} and {item['other']}, {item['probability']:.1%}"
        lines += [f"{heading}: {_REASONS[item['reason']]}", *_pair_lines(item), ""]
    lines.append(f"{waiting} pairs await review. Answer with `compuerta persons decide`.")
    answer(args, items, lines)
    return 0


def explain(args: argparse.Namespace) -> int:
    with open_database("persons") as connection:
        reconcile(connection)
        (pair,) = review.explain_pairs(connection, [tuple(args.reports)])
    if pair is None:
        raise CompuertaError("One of the two is not a report's number. `search` shows them.")
    answer(args, pair, _pair_lines(pair))
    return 0


def decide(args: argparse.Namespace) -> int:
    one, other = args.reports
    with open_database("persons") as connection:
        reconcile(connection)
        number = review.decide(connection, one, other, args.verdict, args.by or actor())
    answer(args, {"verdict_id": number}, [f"Done. To undo: compuerta persons undo {number}"])
    return 0


def undo(args: argparse.Namespace) -> int:
    with open_database("persons") as connection:
        review.undo(connection, args.verdict, args.by or actor())
    answer(args, {"undone": args.verdict}, [f"Verdict {args.verdict} is withdrawn."])
    return 0


def _pair_lines(pair: Mapping[str, Any]) -> Iterator[str]:
    for person in pair["persons"]:
        yield from person_lines(person)
    evidence = pair["evidence"]
    if evidence["contradiction"]:
        yield f"The two reports contradict each other in {evidence['contradiction']}."
        return
    yield "Evidence, in bits: " + ", ".join(f"{k} {v:+}" for k, v in evidence["bits"].items())
    chances = ", ".join(f"{name} {chance:.1%}" for name, chance in evidence["chances"].items())
    yield f"On these two reports alone: {chances}"
