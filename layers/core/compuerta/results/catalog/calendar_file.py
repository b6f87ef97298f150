"""A calendar as a federation types it in a spreadsheet, in English or in Spanish. Pure."""

import re
from collections.abc import Collection
from datetime import date
from typing import NamedTuple

from compuerta.errors import UsageError
from compuerta.messages import message
from compuerta.names.folding import fold
from compuerta.platform.cells import MONTHS, boolean, day
from compuerta.platform.spreadsheets import Row, SpreadsheetError, read_csv
from compuerta.results.catalog.calendar import MeetStatus, PlannedMeet
from compuerta.results.model.canon import Course
from compuerta.results.model.scopes import scope_name

MAX_BYTES = 2_000_000
MAX_MEETS = 5_000
MAX_NAME_LENGTH = 400

_HEADINGS = {
    column: others.split()
    for column, others in {
        "name": "nombre competition_name competencia torneo campeonato evento competition meet "
        "nombre_del_torneo nombre_de_la_competencia nombre_del_evento",
        "start_date": "fecha_de_inicio fecha_inicio inicio desde start date fecha fechas",
        "end_date": "fecha_de_termino fecha_termino termino fecha_de_fin fecha_fin fin hasta end",
        "course": "course_type curso tipo_de_piscina tipo_piscina largo_de_piscina",
        "scope": "competition_scope circuito ambito",
        "status": "estado",
        "city": "ciudad comuna localidad",
        "region": "",
        "venue": "venue_name recinto",
        "organizer": "organiser organizador organizadora organizadores organiza organizacion "
        "club_organizador organizado_por",
        "affects_current_club": "afecta_club_actual",
        # What these hold depends on the calendar: a length or a name, and a city or a venue.
        "pool": "piscina pileta",
        "site": "sede",
        "place": "lugar location",
    }.items()
}
_COURSES = {
    **{str(course): course for course in Course},
    **dict.fromkeys(["50", "larga", "olimpica", "lc", "cl", "long"], Course.LONG_METRES),
    **dict.fromkeys(["25", "corta", "semiolimpica", "sc", "cc", "short"], Course.SHORT_METRES),
    "": Course.UNKNOWN,
}
_AROUND_A_COURSE = re.compile(r"^(?:piscina|curso) (?:de )?|(?<=\d) ?(?:m|mts?|metros)$| course$")
_STATUSES = {
    word: status
    for status, words in {
        MeetStatus.PLANNED: "planned planifica programa confirma pendiente por",
        MeetStatus.FINISHED: "finished finaliza realiza termina",
        MeetStatus.CANCELLED: "cancel suspendid anulad",
        MeetStatus.POSTPONED: "postponed posterga pospuest aplazad",
    }.items()
    for word in words.split()
}
_WEEKDAY = re.compile(r"\b(?:lunes|martes|miercoles|jueves|viernes|sabado|domingo|del?) ")
_DAYS = re.compile(
    r"(?P<first>\d\d?) (?:(?P<first_month>[a-z]{3,10}) )?(?:(?:\d\d? )*?(?:y |al? )?"
    r"(?P<last>\d\d?) (?P<month>[a-z]{3,10}) )?(?P<year>\d{4})"
)


class Calendar(NamedTuple):
    meets: list[PlannedMeet]
    unread_columns: list[str]


def read_calendar(content: bytes, file_name: str) -> Calendar:
    rows = read_csv(content, file_name, ["name", "start_date"], _HEADINGS)
    if len(rows) > MAX_MEETS:
        raise SpreadsheetError(message("calendar.too_many", name=file_name, most=MAX_MEETS))
    dates = {row.text(column) for row in rows for column in ("start_date", "end_date")}
    # One date with a day above 12 is enough to show which of day and month comes first.
    telling = list({re.sub(r"\d{4}.*", "2000", text) for text in dates if text[:1].isdigit()})
    filled = dict.fromkeys(column for row in rows for column, text in row.cells.items() if text)
    unread = [column or "?" for column in filled if column not in _HEADINGS]
    return Calendar([_planned(row, telling) for row in rows], unread)


def _planned(row: Row, dates: Collection[str]) -> PlannedMeet:
    name, where = _words(row, "name") or "", {"name": row.file, "line": row.line}
    start, last = row.value("start_date", lambda text: _days(text, dates))
    end = row.value("end_date", lambda text: _days(text, dates))[1] or last
    if not (fold(name) and len(name) <= MAX_NAME_LENGTH and start and end and start <= end):
        raise SpreadsheetError(message("calendar.bad_meet", **where))
    course, pool = course_named(row.text("course")), course_named(row.text("pool"))
    if course is None:
        raise SpreadsheetError(message("calendar.bad_course", text=row.text("course"), **where))
    if (status := status_named(row.text("status"))) is None:
        raise SpreadsheetError(message("calendar.bad_status", text=row.text("status"), **where))
    try:
        scope = scope_name(row.text("scope")) if row.text("scope") else None
    except UsageError as error:
        raise UsageError(message("calendar.at_line", why=error.message, **where)) from None
    # From the widest to the narrowest. The city is the widest, and the others are the venue.
    spots = [*filter(None, (_words(row, column) for column in ("place", "site")))]
    city = _words(row, "city") or (spots.pop(0) if spots and "city" not in row.cells else None)
    spots = [*filter(None, [_words(row, "venue"), None if pool else _words(row, "pool"), *spots])]
    is_decided = bool(row.text("affects_current_club"))
    return PlannedMeet(
        name, start, end, course if course != Course.UNKNOWN else pool or course, scope,
        status=status, city=city, region=_words(row, "region"), venue=", ".join(spots) or None,
        organizer=_words(row, "organizer"),
        affects_current_club=row.value("affects_current_club", boolean) if is_decided else None,
    )  # fmt: skip


def _words(row: Row, column: str) -> str | None:
    return " ".join(row.text(column).split()) or None


def _days(text: str, dates: Collection[str]) -> tuple[date | None, date | None]:
    """The first and last of `14/03/2026`, `14 y 15 de marzo de 2026` or `30 may - 1 jun 2026`."""
    if found := _DAYS.fullmatch(_WEEKDAY.sub("", fold(text))):
        named = [name[:3] for name in (found["first_month"], found["month"]) if name]
        if named and all(name in MONTHS for name in named):
            first, last, year = MONTHS[named[0]], MONTHS[named[-1]], int(found["year"])
            start = date(year - (first > last), first, int(found["first"]))
            return start, date(year, last, int(found["last"] or found["first"]))
    only = day(text, dates)
    return only, only


def course_named(text: str) -> str | None:
    found = _COURSES.get(_AROUND_A_COURSE.sub("", fold(text)))
    return found and str(found)


def status_named(text: str) -> str | None:
    word = fold(text) or MeetStatus.PLANNED
    return next((str(s) for start, s in _STATUSES.items() if word.startswith(start)), None)
