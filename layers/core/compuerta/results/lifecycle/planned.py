"""What the calendar knows of a document's meets, where the document itself does not say."""

from compuerta.platform.database import Connection
from compuerta.results.catalog.calendar import PlannedMeet, planned_meets
from compuerta.results.catalog.meet_names import DAYS_APART, are_similar, are_the_same
from compuerta.results.gates.amendments import Planned
from compuerta.results.model.canon import Course
from compuerta.results.model.report import Meet, Report


def planned_parts(
    db: Connection, report: Report, scope: str | None, requested_id: int | None
) -> dict[int, Planned]:
    """By part. Only an entry that no other could be mistaken for."""
    has_courses = all(event.course != Course.UNKNOWN for event in report.events.values())
    if has_courses and all(meet.name and meet.start_date for meet in report.meets):
        return {}
    calendar, found = planned_meets(db), {}
    for part, meet in enumerate(report.meets):
        entries = [entry for entry in calendar if entry.competition_id == requested_id] or [
            entry
            for entry in calendar
            if (not scope or entry.competition_scope in (None, scope)) and _may_be(meet, entry)
        ]
        if len(entries) == 1 and (entry := entries[0]).start_date and entry.end_date:
            found[part] = Planned(entry.name, entry.start_date, entry.end_date, entry.course)
    return found


def _may_be(meet: Meet, entry: PlannedMeet) -> bool:
    if not (entry.start_date and entry.end_date):
        return False
    if meet.start_date is None:
        return meet.year == entry.start_date.year and are_the_same(meet.name, entry.name)
    if not meet.name:
        return entry.start_date <= meet.start_date <= entry.end_date
    is_near = abs((meet.start_date - entry.start_date).days) <= DAYS_APART
    return is_near and are_similar(meet.name, entry.name)
