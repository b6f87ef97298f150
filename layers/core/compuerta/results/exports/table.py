"""A meet as rows, one for each result or relay, and those rows as CSV."""

import io
from collections.abc import Iterator
from datetime import timedelta

from compuerta.platform.spreadsheets import write_csv
from compuerta.results.exports.meet import ExportedMeet
from compuerta.results.model.clock import clock
from compuerta.results.queries.meets import LoadedEvent
from compuerta.results.queries.swims import LoadedSwim

COLUMNS = (
    "competition_name", "start_date", "event_number", "event_name", "event_gender", "distance",
    "stroke", "course", "age_group", "round_type", "heat", "rank_position", "name", "gender",
    "birth_year_estimated", "age_at_event", "club_name", "status", "exhibition", "result_time",
    "result_time_ms", "seed_time", "points", "expected_points", "relay_swimmers", "splits",
    "remark", "page_number", "line_number", "scheduled_date", "time_trial", "performance_points",
    "nation", "other_placings",
)  # fmt: skip


def rows_of(exported: ExportedMeet) -> Iterator[tuple[object, ...]]:
    for event, swims in exported.results:
        for swim in swims:
            yield (exported.meet.name, exported.meet.start_date, *_row(event, swim))


def _row(event: LoadedEvent, swim: LoadedSwim) -> tuple[object, ...]:
    return (
        event.number, event.name, event.gender, event.distance, event.stroke, event.course,
        event.age_group, event.round, swim.heat, swim.place, swim.name, swim.gender,
        swim.birth_year, swim.age, swim.club, swim.status, swim.exhibition, duration(swim.time_ms),
        swim.time_ms, duration(swim.seed_ms), swim.points, swim.expected_points,
        " / ".join(leg.name for leg in swim.legs),
        " ".join(f"{split.distance}={clock(split.time_ms)}" for split in swim.splits),
        swim.remark, swim.page_number, swim.line_number, event.day,
        event.time_trial, swim.performance_points, swim.nation,
        "; ".join(f"{p.age_group or 'overall'}={p.place}" for p in swim.other_placings),
    )  # fmt: skip


def duration(time_ms: int | None) -> timedelta | None:
    return None if time_ms is None else timedelta(milliseconds=time_ms)


def to_csv(exported: ExportedMeet) -> bytes:
    text = io.StringIO()
    write_csv(text, COLUMNS, ([*map(_as_text, row)] for row in rows_of(exported)))
    return text.getvalue().encode("utf-8-sig")  # without the mark, Excel garbles accents


def _as_text(cell: object) -> object:
    match cell:
        case timedelta():
            return clock(cell // timedelta(milliseconds=1))
        case bool():
            return str(cell).lower()
        case float() if cell.is_integer():
            return int(cell)
    return cell
