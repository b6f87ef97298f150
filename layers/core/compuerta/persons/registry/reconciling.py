"""Turns what has changed among the reports into persons, notes and the review queue."""

from collections.abc import Sequence
from datetime import UTC, datetime
from itertools import chain
from typing import Literal

from compuerta.persons.matching.blocking import Pair
from compuerta.persons.matching.grouping import Doubt
from compuerta.persons.matching.resolution import resolve
from compuerta.persons.memory import without_garbage_collection
from compuerta.persons.registry import scope as scopes
from compuerta.persons.registry.derivation import Report, report_status, unconfirmed_deaths
from compuerta.persons.registry.erasure import expire
from compuerta.persons.registry.loading import NOTE_IS_ON_REPORT, Stored, load_notes
from compuerta.persons.registry.saving import Changes, Decided, Question, save
from compuerta.persons.registry.writing import writing
from compuerta.platform.database import Connection, scalar

_TAKE_PENDING = f"""
WITH taken AS (DELETE FROM localize.pending RETURNING report_id),
changed AS (
    SELECT report_id, source_id, about, received IS NULL AS erased FROM localize.reports
    WHERE report_id = ANY(ARRAY(SELECT report_id FROM taken))
)
SELECT report_id, erased, erased FROM changed WHERE about IS NULL
UNION ALL
SELECT report.report_id, false, note.erased FROM changed note
JOIN localize.reports report ON {NOTE_IS_ON_REPORT} AND report.about IS NULL"""
_VERDICTS = """
SELECT one, other, verdict = 'same' FROM localize.verdicts
WHERE undone_at IS NULL AND verdict <> 'unsure'"""
_REVISE = """
UPDATE localize.state SET revision = revision + 1,
    erased_revision = CASE WHEN %s THEN revision + 1 ELSE erased_revision END"""


@without_garbage_collection()
def reconcile(
    connection: Connection,
    refit: Literal["now", "when due", "never"] = "when due",
    now: datetime | None = None,
) -> Changes:
    """One transaction. With nothing new, it changes nothing."""
    with writing(connection):
        now = now or datetime.now(UTC)
        expire(connection, now)
        pending = connection.execute(_TAKE_PENDING).fetchall()
        changed = list({report_id for report_id, _, _ in pending})
        due = refit == "when due" and scopes.refit_is_due(connection, len(changed), now)
        if due or refit == "now":
            scope = scopes.everything(connection, now)
        elif changed:
            scope = scopes.around(connection, changed)
        else:
            return Changes()
        reports = _with_notes_and_ranks(connection, scope.reports)
        persons, questions = _decide(scope, reports, _verdicts(connection, scope.reports))
        erased = [report_id for report_id, is_erased, _ in pending if is_erased]
        changes = save(connection, persons, questions, set(changed), erased, now)
        if changes.published:
            connection.execute(_REVISE, [any(lost_something for _, _, lost_something in pending)])
        return changes


def _decide(
    scope: scopes.Scope, reports: Sequence[Report], verdicts: dict[Pair, bool]
) -> tuple[list[Decided], list[Question]]:
    found = [report.status == "found" for report in reports]
    ranks = [report.rank for report in reports]
    deaths = {n for n, report in enumerate(reports) if report.status == "deceased"}
    persons, questions = [], []
    for groups, doubts in resolve(scope.linked, found, verdicts):
        neighbourhood = reports[groups[0].circles[0][0]].stored.report_id
        dead = set()
        for group in groups:
            members = sorted(chain(*group.circles), key=ranks.__getitem__)
            own = [reports[n] for n in members]
            held = []
            if not deaths.isdisjoint(members):
                dead.update(members)
                held = list(unconfirmed_deaths([[reports[n] for n in c] for c in group.circles]))
                questions += [_question(*pair, "unconfirmed_death", group.weakest) for pair in held]
            keys = [scope.linked.keys[n] for n in members]
            persons.append(Decided(own, keys, neighbourhood, bool(held)))
        for doubt in doubts:
            questions.append(_doubt(doubt, reports, dead))
    persons.sort(key=lambda person: person.reports[0].rank)
    return persons, questions


def _doubt(doubt: Doubt, reports: Sequence[Report], dead: set[int]) -> Question:
    reason = "possible_death" if (doubt.one in dead) != (doubt.other in dead) else "doubt"
    return _question(reports[doubt.one], reports[doubt.other], reason, doubt.probability)


def _question(one: Report, other: Report, reason: str, probability: float) -> Question:
    low, high = sorted((one.stored.report_id, other.stored.report_id))
    return Question(low, high, reason, probability)


def _with_notes_and_ranks(connection: Connection, stored: Sequence[Stored]) -> list[Report]:
    """Of the reports that are new in one cycle, the first source is the one with the first date."""
    notes = load_notes(connection, [report.report_id for report in stored])
    new = sorted((r.dated, r.received_at, n) for n, r in enumerate(stored) if not r.placement)
    advance = "UPDATE localize.state SET last_rank = last_rank + %s RETURNING last_rank"
    first_rank = scalar(connection, advance, [len(new)]) - len(new) + 1
    ranks = {n: rank for rank, (_, _, n) in enumerate(new, first_rank)}
    reports = []
    for n, report in enumerate(stored):
        on_it = notes.get(report.report_id, ())
        rank = report.placement.rank if report.placement else ranks[n]
        reports.append(Report(report, on_it, report_status(report, on_it), rank))
    return reports


def _verdicts(connection: Connection, stored: Sequence[Stored]) -> dict[Pair, bool]:
    position = {report.report_id: n for n, report in enumerate(stored)}
    return {
        (min(position[one], position[other]), max(position[one], position[other])): same
        for one, other, same in connection.execute(_VERDICTS)
        if one in position and other in position
    }
