"""Turns what has changed among the reports into persons, notes and the review queue."""

from collections.abc import Iterable, Mapping, Sequence
from datetime import UTC, datetime
from functools import cache
from itertools import chain, groupby
from typing import Literal

from compuerta.memory import without_garbage_collection
from compuerta.persons.matching.resolution import Doubt, resolve
from compuerta.persons.records import ALIVE
from compuerta.persons.registry import scope as scopes
from compuerta.persons.registry.bonds import Bonds, bonds_among
from compuerta.persons.registry.erasure import expire
from compuerta.persons.registry.loading import NOTE_IS_ON_REPORT, Stored, load_notes
from compuerta.persons.registry.rereading import reread_if_due
from compuerta.persons.registry.saving import Changes, Decided, Question, save
from compuerta.persons.registry.standing import Report, Ruling, standing_of
from compuerta.persons.registry.verdicts import pair_verdicts, rulings_by_word
from compuerta.persons.registry.writing import writing
from compuerta.platform.database import Connection, scalar

_QUICK_BELOW = 20_000  # reports, all decided again in a few seconds

_TAKE_PENDING = f"""
WITH taken AS (DELETE FROM localize.pending RETURNING report_id),
changed AS (
    SELECT report_id, source_id, about, turn, received IS NULL AS erased FROM localize.reports
    WHERE report_id = ANY(ARRAY(SELECT report_id FROM taken))
)
SELECT report_id, erased, erased FROM changed WHERE about IS NULL
UNION ALL
SELECT report.report_id, false, note.erased FROM changed note
JOIN localize.reports report ON {NOTE_IS_ON_REPORT} AND report.about IS NULL"""
_REVISE = """
UPDATE localize.state SET revision = revision + 1,
    erased_revision = CASE WHEN %s THEN revision + 1 ELSE erased_revision END"""


@without_garbage_collection()
def reconcile(
    connection: Connection,
    refit: Literal["now", "when due", "if quick", "never"] = "when due",
    now: datetime | None = None,
) -> Changes:
    """One transaction. With nothing new, it changes nothing."""
    with writing(connection):
        now = now or datetime.now(UTC)
        connection.execute("SELECT localize.mend_statistics()")
        expire(connection, now)
        reread = reread_if_due(connection)
        pending = connection.execute(_TAKE_PENDING).fetchall()
        changed = list({report_id for report_id, _, _ in pending})
        if refit == "if quick":  # somebody is waiting for a page
            fitted = scalar(connection, "SELECT fitted_reports FROM localize.state")
            refit = "when due" if fitted < _QUICK_BELOW else "never"
        due = refit == "when due" and scopes.refit_is_due(connection, len(changed), now)
        if due or reread or refit == "now":
            scope = scopes.everything(connection, now)
        elif changed:
            scope = scopes.around(connection, changed, now)
        else:
            return Changes()
        reports = _with_notes_and_ranks(connection, scope.reports)
        bonds = bonds_among([r.report_id for r in scope.reports], pair_verdicts(connection))
        persons, questions = _decide(scope, reports, bonds, rulings_by_word(connection))
        erased = [report_id for report_id, is_erased, _ in pending if is_erased]
        changes = save(connection, persons, questions, set(changed), erased, now)
        if changes.published:
            connection.execute(_REVISE, [reread or any(lost for _, _, lost in pending)])
        return changes


def _decide(
    scope: scopes.Scope,
    reports: Sequence[Report],
    bonds: Bonds,
    rulings: Mapping[int, list[tuple[int, Ruling]]],
) -> tuple[list[Decided], list[Question]]:
    found = [report.says("found") for report in reports]
    ranks = [report.rank for report in reports]
    deaths = {n for n, report in enumerate(reports) if report.says("deceased")}
    kept = {n for pair in bonds.kept for n in pair}

    @cache
    def circle_of() -> dict[int, int]:
        """Reports that a verdict only left together are no more certain to be one than before."""
        unkept = resolve(scope.linked, found, bonds.judged)
        return {
            n: c[0] for groups, _ in unkept for group in groups for c in group.circles for n in c
        }

    persons, questions = [], []
    for groups, doubts in resolve(
        scope.linked, found, bonds.judged | dict.fromkeys(bonds.kept, True)
    ):
        neighbourhood = reports[groups[0].circles[0][0]].stored.report_id
        fates: dict[int, str] = {}  # of each report's person, where a doubt may need it
        for group in groups:
            members = sorted(chain(*group.circles), key=ranks.__getitem__)
            own = [reports[n] for n in members]
            circles = [own]
            if not deaths.isdisjoint(members):
                parts: Iterable[list[int]] = group.circles
                if not kept.isdisjoint(members):
                    key = circle_of().__getitem__
                    parts = (list(part) for _, part in groupby(sorted(members, key=key), key))
                circles = [[reports[n] for n in part] for part in parts]
            standing = standing_of(circles, _rulings_on(own, rulings) if rulings else ())
            if doubts:
                may_be_dead = standing.questions and not deaths.isdisjoint(members)
                fates |= dict.fromkeys(members, "deceased" if may_be_dead else standing.status)
            if standing.questions:  # one at a time: its answer may settle the others
                questions.append(_question(*standing.questions[0], group.weakest))
            persons.append(Decided(own, neighbourhood, standing))
        for doubt in doubts:
            questions.append(_doubt(doubt, reports, fates))
    persons.sort(key=lambda person: person.reports[0].rank)
    return persons, questions


def _rulings_on(
    reports: Sequence[Report], rulings: Mapping[int, list[tuple[int, Ruling]]]
) -> list[Ruling]:
    numbers = (stored.report_id for report in reports for stored in (report.stored, *report.notes))
    given = dict(entry for number in numbers for entry in rulings.get(number, ()))
    return [given[verdict_id] for verdict_id in sorted(given, reverse=True)]


def _doubt(doubt: Doubt, reports: Sequence[Report], fates: Mapping[int, str]) -> Question:
    reason, both = "doubt", {fates[doubt.one], fates[doubt.other]}
    if "deceased" in both and len(both) > 1:
        reason = "possible_death" if both.isdisjoint(ALIVE) else "possible_survival"
    one, other = reports[doubt.one].stored, reports[doubt.other].stored
    return _question(reason, one, other, doubt.probability)._replace(brings_news=doubt.brings_news)


def _question(reason: str, one: Stored, other: Stored, probability: float) -> Question:
    low, high = sorted((one.report_id, other.report_id))
    return Question(low, high, reason, probability, True)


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
        reports.append(Report(report, on_it, rank))
    return reports
