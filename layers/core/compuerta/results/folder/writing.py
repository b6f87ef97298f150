"""A report, as the files of the parse output."""

import io
import json
import zipfile
from collections.abc import Iterable, Sequence
from pathlib import Path

from compuerta.platform.spreadsheets import write_csv
from compuerta.results.canon import Course
from compuerta.results.folder import Files
from compuerta.results.model import Leg, Report, Spot, Swim

_SPOT = "page_number line_number box"
_OUTCOME = (
    "rank_position seed_time_text seed_time_ms result_time_text result_time_ms points status "
    f"source_id exhibition judges_decision heat reaction_time_ms remark swim_key {_SPOT}"
)


def write_folder(report: Report, folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    # Written last, so that an interrupted run leaves a folder that the gates refuse.
    (folder / "metadata.json").unlink(missing_ok=True)
    for name, content in to_files(report).items():
        (folder / name).write_bytes(content)


def to_archive(report: Report) -> bytes:
    """The files as one object for the store, so that it is there whole or not at all."""
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        for name, data in to_files(report).items():
            # A bare ZipInfo has a fixed date, so equal files give equal bytes.
            archive.writestr(zipfile.ZipInfo(name), data, zipfile.ZIP_DEFLATED, compresslevel=1)
    return content.getvalue()


def to_files(report: Report) -> Files:
    numbered = list(enumerate(report.swims, start=1))
    relays = [(key, swim) for key, swim in numbered if swim.is_relay]
    legs: list[tuple[str, str, int | None, Leg]] = [
        *((s.event_name, s.name, key, leg) for key, s in relays for leg in s.legs),
        *(("", "", None, leg) for leg in report.legs_without_team),
    ]
    return {
        "club.csv": _table(
            "name short_name city region source_id", ((*club, None) for club in report.clubs())
        ),
        "event.csv": _table(
            "competition_id event_name stroke distance_m gender age_group round_type source_id "
            f"event_number distance course {_SPOT}",
            (
                (None, e.name, e.stroke, None if e.course == Course.SHORT_YARDS else e.distance,
                 e.gender, e.age_group, e.round, None, e.number, e.distance, e.course,
                 *_spot(e.spot))
                for e in report.events.values()
            ),
        ),
        "athlete.csv": _table(
            "full_name gender club_name birth_year source_id",
            ((*athlete, None) for athlete in report.athletes()),
        ),
        "result.csv": _table(
            "event_name athlete_name club_name age_at_event birth_year_estimated category "
            f"athlete_gender {_OUTCOME}",
            (
                (s.event_name, s.name, s.club, s.age, s.birth_year, s.category, s.gender,
                 *_outcome(key, s))
                for key, s in numbered
                if not s.is_relay
            ),
        ),
        "relay_team.csv": _table(
            f"event_name club_name relay_team_name club_is_inferred {_OUTCOME}",
            (
                (s.event_name, s.club, s.name, _flag(s.club_is_inferred), *_outcome(key, s))
                for key, s in relays
            ),
        ),
        "relay_swimmer.csv": _table(
            "event_name relay_team_name leg_order swimmer_name gender age_at_event "
            f"birth_year_estimated reaction_time_ms swim_key {_SPOT}",
            (
                (event_name, team, leg.order, leg.name, leg.gender, leg.age, leg.birth_year,
                 leg.reaction_ms, key, *_spot(leg.spot))
                for event_name, team, key, leg in legs
            ),
        ),
        "split.csv": _table(
            "swim_key event_name name distance split_time_ms",
            ((key, s.event_name, s.name, *split) for key, s in numbered for split in s.splits),
        ),
        "debug_unparsed_lines.csv": _table(
            f"event_name_context raw_line reason {_SPOT}",
            ((u.event_name, u.text, u.reason, *_spot(u.spot)) for u in report.unread),
        ),
        "metadata.json": _metadata(report),
    }  # fmt: skip


def _table(header: str, rows: Iterable[Sequence[object]]) -> bytes:
    text = io.StringIO()
    write_csv(text, header.split(), rows)
    return text.getvalue().encode()


def _outcome(key: int, swim: Swim) -> tuple[object, ...]:
    points = None if swim.points is None else f"{round(swim.points, 2):.10g}"
    return (
        swim.place, swim.seed_text, swim.seed_ms, swim.time_text, swim.time_ms, points, swim.status,
        None, _flag(swim.exhibition), _flag(swim.judges_decision), swim.heat, swim.reaction_ms,
        swim.remark, key, *_spot(swim.spot),
    )  # fmt: skip


def _flag(value: bool) -> str:
    return "true" if value else "false"


def _spot(spot: Spot) -> tuple[object, ...]:
    return spot.page, spot.line, spot.box and "{:.1f} {:.1f} {:.1f} {:.1f}".format(*spot.box)


def _metadata(report: Report) -> bytes:
    metadata = {
        "pdf_name": report.pdf_name,
        "pdf_sha256": report.pdf_sha256,
        "parser_version": report.parser_version,
        "program": report.program,
        "competition_name": report.meet.name,
        "competition_start_date": report.meet.start_date,
        "competition_end_date": report.meet.end_date,
        "competition_year": report.meet.year,
        "athlete_name_order": report.name_order,
        "line_counts": report.line_counts,
    }
    return json.dumps(metadata, indent=2, ensure_ascii=False, default=str).encode() + b"\n"
