"""The files of a parse output, ours or another tool's, as a report."""

import json
import re
import unicodedata
from collections.abc import Callable
from dataclasses import fields
from datetime import date
from functools import partial
from pathlib import Path

from compuerta.errors import UnreadableDocumentError
from compuerta.names.folding import fold
from compuerta.platform.cells import boolean, day, decimal, integer
from compuerta.platform.spreadsheets import Row, SpreadsheetError, decode, read_csv
from compuerta.results.formats.folder import Files
from compuerta.results.formats.folder.joining import (
    PrintedLeg,
    join_athletes,
    join_legs,
    join_relay_clubs,
)
from compuerta.results.model.canon import COURSE_IN_EVENT_NAME, Course, Method, NameOrder, Round
from compuerta.results.model.evidence import Evidence
from compuerta.results.model.report import (
    Athlete,
    Box,
    Club,
    Event,
    Leg,
    Meet,
    Placing,
    Report,
    Split,
    Spot,
    Swim,
    UnreadLine,
)

MAX_FILE_BYTES = 200_000_000
_NOT_TEXT = re.compile(r"[\x00\ud800-\udfff]")  # JSON can spell these, and PostgreSQL cannot
REQUIRED_FILES = ("club.csv", "event.csv", "athlete.csv", "result.csv")
_REQUIRED_COLUMNS = {
    "club.csv": "name",
    "event.csv": "event_name stroke gender",
    "athlete.csv": "full_name",
    "result.csv": "event_name athlete_name result_time_ms status",
    "relay_team.csv": "event_name relay_team_name result_time_ms status",
    "relay_swimmer.csv": "event_name relay_team_name leg_order swimmer_name",
    "placing.csv": "swim_key age_group rank_position",
    "split.csv": "swim_key distance split_time_ms",
    "debug_unparsed_lines.csv": "raw_line",
}

ReadDay = Callable[[str], date | None]


class FolderDefectError(UnreadableDocumentError):
    """A person can mend the folder, so the contract's state for it is `requires_review`."""


def read_folder(folder: Path) -> Report:
    known = {*_REQUIRED_COLUMNS, "metadata.json"}
    paths = [path for path in folder.iterdir() if path.name.lower() in known]
    for path in paths:
        if path.stat().st_size > MAX_FILE_BYTES:
            limit = f"{MAX_FILE_BYTES / 1e6:.0f} MB"
            raise UnreadableDocumentError("too_large", f"{path.name} is larger than {limit}.")
    return from_files({path.name.lower(): path.read_bytes() for path in paths})


def from_files(files: Files) -> Report:
    if missing := [name for name in REQUIRED_FILES if name not in files]:
        message = f"The folder lacks {', '.join(missing)}. Parse the PDF again."
        raise FolderDefectError("missing_required_file", message)
    try:
        report = _with_metadata(files)
        _add_tables(report, {name: _rows(files, name) for name in _REQUIRED_COLUMNS})
    except SpreadsheetError as error:
        raise FolderDefectError("malformed_file", str(error)) from None
    return report


def _rows(files: Files, name: str) -> list[Row]:
    content = files.get(name, b"")
    is_blank = not content.strip(b'\xef\xbb\xbf\r\n\t "')  # an empty data frame has no header
    return [] if is_blank else read_csv(content, name, _REQUIRED_COLUMNS[name].split())


def _with_metadata(files: Files) -> Report:
    if "metadata.json" not in files:
        if "debug_unparsed_lines.csv" in files:  # only a parser writes that file
            message = "The folder comes from a PDF but has no metadata.json. Parse the PDF again."
            raise FolderDefectError("missing_metadata", message)
        return Report()
    try:
        metadata = json.loads(decode(files["metadata.json"], "metadata.json"))
        text = _as_text(metadata)
        # A parser that names its program read the pages, whether or not it says so.
        method = text.get("method") or (Method.TEXT if text.get("program") else Method.CURATED)
        return Report(
            meet=_meet(text),
            later_meets=[_meet(_as_text(later)) for later in metadata.get("later_meets") or []],
            format=text.get("format", ""),
            method=Method(method),
            name_order=text.get("athlete_name_order", "").lower() or NameOrder.FAMILY_GIVEN,
            program=text.get("program", ""),
            line_counts={kind: int(n) for kind, n in (metadata.get("line_counts") or {}).items()},
            evidence=Evidence.as_stored(metadata.get("evidence") or {}),
            pdf_name=text.get("pdf_name", ""),
            pdf_sha256=text.get("pdf_sha256", "").lower(),
            parser_version=text.get("parser_version", ""),
        )
    except (ValueError, TypeError, AttributeError, KeyError, RecursionError) as error:
        raise SpreadsheetError(f"metadata.json cannot be read: {error}.") from None


def _as_text(metadata: dict[str, object]) -> dict[str, str]:
    text = {key: "" if value is None else str(value).strip() for key, value in metadata.items()}
    if any(_NOT_TEXT.search(value) for value in text.values()):
        raise ValueError("it holds a character that is not text")
    return text


def _meet(text: dict[str, str]) -> Meet:
    name, start, end, year, city, venue = (
        text.get(f"competition_{field.name}", "") for field in fields(Meet)
    )
    first = day(start)
    return Meet(
        name, first, day(end), integer(year) or (first.year if first else None), city, venue
    )


def _add_tables(report: Report, tables: dict[str, list[Row]]) -> None:
    report.events = _events(tables["event.csv"], len(report.meets))
    report.club_details = [
        Club(*(_name(row, column) for column in Club._fields))
        for row in tables["club.csv"]
        if row.text("name")
    ]
    report.unread = [
        UnreadLine(r.text("raw_line"), r.text("reason"), r.text("event_name_context"), _spot(r))
        for r in tables["debug_unparsed_lines.csv"]
    ]
    by_key: dict[str, Swim] = {}
    spelling = {fold(name): name for name in report.events}
    for table, is_relay in (("result.csv", False), ("relay_team.csv", True)):
        born = _days_in(tables[table], "birth_date")
        for row in tables[table]:
            swim = _swim(row, is_relay, born)
            if swim.event_name not in report.events:
                swim.event_name = spelling.get(fold(swim.event_name), swim.event_name)
            report.swims.append(swim)
            if key := row.text("swim_key"):
                by_key.setdefault(key, swim)
    for row in tables["split.csv"]:
        if owner := by_key.get(row.text("swim_key")):
            distance, time_ms = row.value("distance", integer), row.value("split_time_ms", integer)
            if distance and time_ms:
                owner.splits.append(Split(distance, time_ms))
    _add_placings(report, tables["placing.csv"], by_key)
    join_relay_clubs(report)
    born = _days_in(tables["relay_swimmer.csv"], "birth_date")
    join_legs(report, [_leg(row, by_key, born) for row in tables["relay_swimmer.csv"]])
    join_athletes(report, [_athlete(row) for row in tables["athlete.csv"]])
    # A club that its swims already name must go with them, if a correction renames or drops them.
    named = {Club(swim.club) for swim in report.swims}
    report.club_details = [club for club in report.club_details if club not in named]


def _add_placings(report: Report, rows: list[Row], by_key: dict[str, Swim]) -> None:
    """A swim's own row has the last word on its place in its event."""
    for row in rows:
        swim, group = by_key.get(row.text("swim_key")), row.text("age_group")
        event = swim and report.events.get(swim.event_name)
        is_other = swim and event and group != event.age_group
        if swim and is_other and (place := row.value("rank_position", integer)) is not None:
            swim.other_placings.append(Placing(group, place, row.value("points", decimal)))


def _events(rows: list[Row], meets: int) -> dict[str, Event]:
    events: dict[str, Event] = {}
    days = _days_in(rows, "scheduled_date")
    for row in rows:
        name = _name(row, "event_name")
        event = Event(
            name=name,
            gender=row.text("gender").lower(),
            distance=row.value("distance", integer) or row.value("distance_m", integer),
            stroke=row.text("stroke").lower(),
            course=row.text("course").lower() or _course_in(name),
            age_group=row.text("age_group"),
            round=row.text("round_type").lower() or Round.UNKNOWN,
            number=row.text("event_number"),
            spot=_spot(row),
            day=row.value("scheduled_date", days),
            legs=row.value("legs", integer),
            time_trial=row.value("time_trial", boolean),
            note=row.text("note"),
            part=(row.value("part", integer) or 1) - 1,
        )
        if event.part not in range(meets):
            raise SpreadsheetError(f"event.csv, line {row.line}: metadata.json has no such part.")
        if events.setdefault(name, event) != event:
            raise SpreadsheetError(f"event.csv, line {row.line}: two events are named {name!r}.")
    return events


def _days_in(rows: list[Row], column: str) -> ReadDay:
    """Reads a column's dates. One that can be read one way only settles the order for all."""
    return partial(day, alongside={row.text(column) for row in rows})


def _course_in(event_name: str) -> str:
    named = (c for c, words in COURSE_IN_EVENT_NAME.items() if words.lower() in event_name.lower())
    return next(named, Course.UNKNOWN)


def _swim(row: Row, is_relay: bool, born: ReadDay) -> Swim:
    return Swim(
        event_name=_name(row, "event_name"),
        name=_name(row, "relay_team_name" if is_relay else "athlete_name"),
        club=_name(row, "club_name"),
        is_relay=is_relay,
        status=row.text("status").lower(),
        time_text=row.text("result_time_text"),
        time_ms=row.value("result_time_ms", integer),
        place=row.value("rank_position", integer),
        points=row.value("points", decimal),
        exhibition=row.value("exhibition", boolean),
        judges_decision=row.value("judges_decision", boolean),
        seed_text=row.text("seed_time_text"),
        seed_ms=row.value("seed_time_ms", integer),
        gender=row.text("athlete_gender").lower(),
        age=row.value("age_at_event", integer),
        birth_year=row.value("birth_year_estimated", integer),
        category=row.text("category"),
        heat=row.text("heat"),
        reaction_ms=row.value("reaction_time_ms", integer),
        remark=row.text("remark"),
        club_is_inferred=row.value("club_is_inferred", boolean),
        spot=_spot(row),
        performance_points=row.value("performance_points", decimal),
        beside_final=row.value("beside_final", boolean),
        nation=row.text("nation"),
        birth_date=row.value("birth_date", born),
        licence=row.text("licence"),
    )


def _leg(row: Row, by_key: dict[str, Swim], born: ReadDay) -> PrintedLeg:
    leg = Leg(
        order=row.value("leg_order", integer),
        name=_name(row, "swimmer_name"),
        gender=row.text("gender").lower(),
        age=row.value("age_at_event", integer),
        birth_year=row.value("birth_year_estimated", integer),
        reaction_ms=row.value("reaction_time_ms", integer),
        spot=_spot(row),
        birth_date=row.value("birth_date", born),
        licence=row.text("licence"),
    )
    keyed = by_key.get(row.text("swim_key"))
    team = keyed if keyed and keyed.is_relay else None
    return PrintedLeg(leg, row.text("event_name"), row.text("relay_team_name"), team)


def _athlete(row: Row) -> Athlete:
    return Athlete(
        _name(row, "full_name"),
        row.text("gender").lower(),
        _name(row, "club_name"),
        row.value("birth_year", integer),
    )


def _name(row: Row, column: str) -> str:
    return unicodedata.normalize("NFC", " ".join(row.text(column).split()))


def _spot(row: Row) -> Spot:
    page, line = row.value("page_number", integer), row.value("line_number", integer)
    return Spot(page, line, row.value("box", _box))


def _box(text: str) -> Box | None:
    if not text:
        return None
    left, bottom, right, top = map(float, re.findall(r"-?[0-9]+\.?[0-9]*", text))
    return left, bottom, right, top
