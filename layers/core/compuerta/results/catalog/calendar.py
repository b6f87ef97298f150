"""Planned competitions: imported from a calendar, and filled by the loads that match them."""

from collections.abc import Callable
from datetime import date, timedelta
from functools import partial
from typing import NamedTuple

from compuerta.names.folding import fold
from compuerta.platform.cells import day
from compuerta.platform.database import Connection, scalar
from compuerta.platform.spreadsheets import Row, SpreadsheetError, read_csv
from compuerta.results.catalog.competitions import create_competition, describe_competition
from compuerta.results.catalog.meet_names import are_similar, are_the_same
from compuerta.results.model.canon import Course
from compuerta.results.model.report import Meet
from compuerta.results.model.scopes import scope_name
from compuerta.results.store import audit
from compuerta.results.store.loads import lock_core

OVERDUE_AFTER = timedelta(days=7)
_POSTPONED_WITHIN = timedelta(days=45)
_COURSES = {"": Course.UNKNOWN, "50": Course.LONG_METRES, "25": Course.SHORT_METRES}


class PlannedMeet(NamedTuple):
    name: str
    start_date: date
    end_date: date
    course: str
    competition_scope: str | None
    competition_id: int = 0
    has_results: bool = False


def read_calendar(content: bytes, file_name: str) -> list[PlannedMeet]:
    rows = read_csv(content, file_name, ["name", "start_date"])
    dates = {row.text(column) for row in rows for column in ("start_date", "end_date")}
    return [_planned(row, partial(day, alongside=dates)) for row in rows]


def _planned(row: Row, day: Callable[[str], date | None]) -> PlannedMeet:
    name, start = " ".join(row.text("name").split()), row.value("start_date", day)
    end = row.value("end_date", day) or start
    if not (fold(name) and len(name) <= 400 and start and end and start <= end):
        problem = "a meet needs a name and a start_date that is not after its end_date"
        raise SpreadsheetError(f"{row.file}, line {row.line}: {problem}.")
    scope = row.text("competition_scope") or row.text("scope")
    return PlannedMeet(
        name, start, end, row.value("course", _course), scope_name(scope) if scope else None
    )


def _course(text: str) -> str:
    word = fold(text).removesuffix("m").strip() if text[:1].isdigit() else fold(text)
    if word not in {*_COURSES, *Course}:
        raise ValueError(f"{text!r} is not lcm, scm, scy, 50 or 25")
    return str(_COURSES.get(word, word))


def import_calendar(db: Connection, meets: list[PlannedMeet], by: str) -> int:
    """Add the new meets and update the known ones, loaded or not. Returns how many were new."""
    with db.transaction():
        lock_core(db)
        known = [_known_id(db, meet, meets) for meet in meets]
        taken: set[int] = set()
        for meet, competition_id in zip(meets, known, strict=True):
            if competition_id is None or competition_id in taken:
                competition_id = _planned_id(db, meet) or create_competition(db, meet.name)
            taken.add(competition_id)
            db.execute(
                "DELETE FROM core.planned_competition WHERE competition_id = %s", [competition_id]
            )
            db.execute(
                "INSERT INTO core.planned_competition VALUES (%s, %s, %s, %s, %s, %s, %s)",
                [competition_id, meet.name, fold(meet.name), *meet[1:5]],
            )
            describe_competition(db, competition_id)
        new = len(taken - set(known))
        audit.record(db, by, "calendar_imported", meets=len(meets), new=new)
    return new


def _planned_id(db: Connection, meet: PlannedMeet) -> int | None:
    query = (
        "SELECT competition_id FROM core.planned_competition WHERE name_key=%s AND start_date=%s"
    )
    found: int | None = scalar(db, query, [fold(meet.name), meet.start_date])
    return found


def _known_id(db: Connection, meet: PlannedMeet, calendar: list[PlannedMeet]) -> int | None:
    """The same entry; or that entry on another date; or a meet loaded before it was planned."""
    if same := _planned_id(db, meet):
        return same
    dates = {other.start_date for other in calendar if fold(other.name) == fold(meet.name)}
    rows = db.execute(
        """
        SELECT id, competition.name, competition.start_date, planned.start_date
        FROM core.competition LEFT JOIN core.planned_competition AS planned ON competition_id = id
        WHERE year = %(year)s ORDER BY abs(competition.start_date - %(start)s)
        """,
        {"year": meet.start_date.year, "start": meet.start_date},
    )
    for competition_id, name, start, planned_start in rows:
        is_near = _apart(meet.start_date, start) <= _POSTPONED_WITHIN
        if planned_start is None and is_near and _is_one_meet(name, start, *meet[:2]):
            return int(competition_id)
        if (
            planned_start not in {None, *dates}
            and len(dates) == 1
            and fold(name) == fold(meet.name)
        ):
            return int(competition_id)
    return None


def planned_meets(db: Connection) -> list[PlannedMeet]:
    rows = db.execute(
        """
        SELECT name, start_date, end_date, course, competition_scope, competition_id,
            competition_id IN (SELECT competition_id FROM core.load_run WHERE is_active)
        FROM core.planned_competition AS planned ORDER BY start_date, name
        """
    )
    return [PlannedMeet(*row) for row in rows]


def overdue_meets(db: Connection, today: date | None = None) -> list[PlannedMeet]:
    cutoff = (today or date.today()) - OVERDUE_AFTER
    return [meet for meet in planned_meets(db) if not meet.has_results and meet.end_date < cutoff]


def planned_for(db: Connection, meet: Meet) -> int | None:
    """The planned meet of that season, still without results, that this one is."""
    candidates = [
        (
            fold(planned.name) != fold(meet.name),
            _apart(planned.start_date, meet.start_date),
            planned,
        )
        for planned in planned_meets(db)
        if not planned.has_results
        and planned.start_date.year == meet.year
        and _is_one_meet(planned.name, planned.start_date, meet.name, meet.start_date)
    ]
    return min(candidates, key=lambda c: c[:2])[2].competition_id if candidates else None


def _is_one_meet(name: str, start: date | None, other_name: str, other_start: date | None) -> bool:
    """A meet may be postponed for months, but then only its very name shows which it is."""
    if start and other_start and _apart(start, other_start) <= _POSTPONED_WITHIN:
        return are_similar(name, other_name)
    return are_the_same(name, other_name)


def _apart(one: date, other: date | None) -> timedelta:
    return abs(one - (other or one))
