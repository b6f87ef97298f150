"""Reviewers' verdicts on who is who, and on whose word is true. Each takes effect at once."""

from collections.abc import Sequence
from typing import NamedTuple

from compuerta.errors import CompuertaError, UsageError
from compuerta.messages import message
from compuerta.persons.records import ALIVE
from compuerta.persons.registry import verdicts
from compuerta.persons.registry.loading import NOTE_IS_ON_REPORT, Stored, load_notes, load_reports
from compuerta.persons.registry.lookup import Json, describe
from compuerta.persons.registry.pairs import Weigher
from compuerta.persons.registry.reconciling import reconcile
from compuerta.persons.registry.releasing import hold_again
from compuerta.persons.registry.standing import Report, words_of
from compuerta.persons.registry.writing import mark_pending, writing
from compuerta.platform.database import Connection, scalar

ON_A_PAIR = ("same", "different", "unsure")
_CLEARLY_BETTER = 10  # times the odds

_OF_THE_SAME_PERSON = """placed.person_record_id = (
    SELECT person_record_id FROM localize.source_records WHERE report_id = %s
)"""
_CARRIER = f"""
SELECT report.report_id FROM localize.reports note JOIN localize.reports report
    ON {NOTE_IS_ON_REPORT} AND report.about IS NULL AND report.received IS NOT NULL
WHERE note.report_id = %s"""
_WITHDRAW = "UPDATE localize.verdicts SET undone_at = now(), undone_by = %s WHERE undone_at IS NULL"
_IS_ASKED = "SELECT true FROM localize.review_queue WHERE (one, other) = (%s, %s)"
_PERSONS = """
SELECT person_record_id FROM localize.source_records WHERE report_id = ANY(%s) ORDER BY rank"""


class Verdict(NamedTuple):
    """`same`, `different` or `unsure` on two reports; `apart` on the reports that are somebody
    else's; or `upheld` on the report or note whose status is the true one."""

    kind: str
    numbers: Sequence[int]


class Outcome(NamedTuple):
    verdict_id: int
    persons: list[Json]  # as the verdict leaves them


def decide(
    connection: Connection, verdict: Verdict, author: str, seen: str | None = None
) -> Outcome:
    kind, numbers = verdict
    with writing(connection):
        verdicts.require_unchanged(connection, numbers, seen)
        if kind in ON_A_PAIR and len(numbers) == 2:
            verdict_id = _on_a_pair(connection, kind, *sorted(numbers), author=author)
        elif kind == "apart" and numbers:
            verdict_id = _take_out(connection, numbers, author)
        elif kind == "upheld" and len(numbers) == 1:
            verdict_id = _uphold(connection, numbers[0], author)
        else:
            raise UsageError(message("refused.no_reports"))
        query = "SELECT reports FROM localize.verdicts WHERE verdict_id = %s"
        concerned = scalar(connection, query, [verdict_id])
        _apply(connection, concerned)
        names = [name for (name,) in connection.execute(_PERSONS, [concerned])]
        return Outcome(verdict_id, describe(connection, names))


def preview(connection: Connection, verdict: Verdict, seen: str | None = None) -> list[Json]:
    """The persons that a verdict would leave. It is given for real, and rolled back."""
    with connection.transaction(force_rollback=True):
        return decide(connection, verdict, "", seen).persons


def undo(connection: Connection, verdict_id: int, author: str) -> None:
    with writing(connection):
        query = _WITHDRAW + " AND verdict_id = %s RETURNING verdict, reports, detail"
        withdrawn = connection.execute(query, [author, verdict_id]).fetchone()
        if withdrawn is None:
            raise verdicts.ConflictError(f"There is no verdict {verdict_id} in force.")
        kind, reports, detail = withdrawn
        hold_again(connection, kind, reports, detail)
        _apply(connection, reports)


def _on_a_pair(connection: Connection, kind: str, one: int, other: int, *, author: str) -> int:
    is_asked = scalar(connection, _IS_ASKED, [one, other])
    if one == other and not (kind == "unsure" and is_asked):
        raise UsageError("A verdict is on two different reports.")
    ones, others = _person_of(connection, one), _person_of(connection, other)
    # To be unsure of a question on the status does not withdraw a verdict on who is who.
    replaced = " AND verdict = 'unsure'" if kind == "unsure" and is_asked else ""
    connection.execute(f"{_WITHDRAW} AND (one, other) = (%s, %s){replaced}", [author, one, other])
    sides = [_numbers(ones, one), _numbers(others, other)]
    if other in sides[0] and kind == "different":
        sides = _divide(connection, ones, one, other)
    elif other not in sides[0] and kind == "same":
        _refuse_if_judged_apart(connection, *map(set, sides))
    concerned = sorted({*sides[0], *sides[1]})
    return verdicts.record(connection, kind, author, concerned, {"sides": sides}, (one, other))


def _take_out(connection: Connection, leaving: Sequence[int], author: str) -> int:
    everyone = _numbers(_person_of(connection, leaving[0]), leaving[0])
    staying = [number for number in everyone if number not in leaving]
    if not staying or not set(leaving) <= set(everyone):
        raise UsageError(message("refused.all_reports"))
    sides = sorted([list(dict.fromkeys(leaving)), staying])
    pair = (sides[0][0], sides[1][0])
    return verdicts.record(connection, "different", author, everyone, {"sides": sides}, pair)


def _divide(connection: Connection, person: Sequence[Stored], *pair: int) -> list[list[int]]:
    """One of the pair leaves: the dead one, or else the later. Others stay unless they are its."""
    stays, leaves = sorted(
        (report for report in person if report.report_id in pair),
        key=lambda report: (report.record.status == "deceased", report.placement),
    )
    by_status = leaves.record.status == "deceased" != stays.record.status
    weigher = Weigher(connection)
    chances = (weigher.chances((report, one) for report in person) for one in (leaves, stays))

    def follows(report: Stored, there: float, here: float) -> bool:
        if by_status and report.record.status in (*ALIVE, "deceased"):
            return report.record.status == "deceased"
        return there * (1 - here) > _CLEARLY_BETTER * here * (1 - there)

    sides = {number: [number] for number in pair}
    for report, *chance in zip(person, *chances, strict=True):
        if report.report_id not in pair:
            sides[(leaves if follows(report, *chance) else stays).report_id].append(
                report.report_id
            )
    return list(sides.values())


def _refuse_if_judged_apart(connection: Connection, ones: set[int], others: set[int]) -> None:
    for earlier in verdicts.pair_verdicts(connection):
        pair = {earlier.one, earlier.other}
        if not earlier.same and pair & ones and pair & others:
            raise CompuertaError(
                message("refused.contradiction", one=earlier.one, other=earlier.other)
            )


def _uphold(connection: Connection, number: int, author: str) -> int:
    person = _person_of(connection, scalar(connection, _CARRIER, [number]) or number)
    everyone = [report.report_id for report in person]
    notes = load_notes(connection, everyone)
    words = words_of(Report(report, notes.get(report.report_id, ()), 0) for report in person)
    upheld = next((word for word in words if word.number == number), None)
    if upheld is None:
        raise CompuertaError(message("refused.no_status", number=number))
    overruled = {
        word.number: word.status
        for word in words
        if word.status != upheld.status
        and (
            word.status in (*ALIVE, "deceased") or word.stored.source_id == upheld.stored.source_id
        )
    }
    detail = {"word": number, "status": upheld.status, "overruled": overruled}
    return verdicts.record(connection, "upheld", author, everyone, detail)


def _person_of(connection: Connection, report_id: int) -> list[Stored]:
    reports = load_reports(connection, _OF_THE_SAME_PERSON, [report_id])
    if all(report.report_id != report_id for report in reports):
        raise CompuertaError(message("refused.no_report", number=report_id))
    return sorted(reports, key=lambda report: report.placement.rank if report.placement else 0)


def _numbers(reports: Sequence[Stored], first: int) -> list[int]:
    return [first, *(report.report_id for report in reports if report.report_id != first)]


def _apply(connection: Connection, report_ids: Sequence[int]) -> None:
    mark_pending(connection, report_ids)
    reconcile(connection, refit="never")  # somebody is waiting for the page
