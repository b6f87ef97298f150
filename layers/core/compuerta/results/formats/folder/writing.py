"""A report, as the files of the parse output."""

import io
import json
import zipfile
from collections.abc import Iterable, Sequence
from dataclasses import asdict
from pathlib import Path

from compuerta.platform.spreadsheets import write_csv
from compuerta.results.formats.folder import Files
from compuerta.results.model.canon import Course
from compuerta.results.model.report import Leg, Meet, Report, Spot, Swim

_SPOT = "page_number line_number box"
_OUTCOME = (
    "rank_position seed_time_text seed_time_ms result_time_text result_time_ms points status "
    f"source_id exhibition judges_decision heat reaction_time_ms remark swim_key {_SPOT} "
    "performance_points beside_final nation"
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
            f"event_number distance course {_SPOT} scheduled_date legs time_trial age_min age_max "
            "note part",
            (
                (None, e.name, e.stroke, None if e.course == Course.SHORT_YARDS else e.distance,
                 e.gender, e.age_group, e.round, None, e.number, e.distance, e.course,
                 *_spot(e.spot), e.day, e.legs, _flag(e.time_trial), *e.ages, e.note, e.part + 1)
                for e in report.events.values()
            ),
        ),
        "athlete.csv": _table(
            "full_name gender club_name birth_year source_id",
            ((*athlete, None) for athlete in report.athletes()),
        ),
        "result.csv": _table(
            "event_name athlete_name club_name age_at_event birth_year_estimated category "
            f"athlete_gender {_OUTCOME} birth_date licence",
            (
                (s.event_name, s.name, s.club, s.age, s.birth_year, s.category, s.gender,
                 *_outcome(key, s), s.birth_date, s.licence)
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
            f"birth_year_estimated reaction_time_ms swim_key {_SPOT} birth_date licence",
            (
                (event_name, team, leg.order, leg.name, leg.gender, leg.age, leg.birth_year,
                 leg.reaction_ms, key, *_spot(leg.spot), leg.birth_date, leg.licence)
                for event_name, team, key, leg in legs
            ),
        ),
        "placing.csv": _table(
            "swim_key age_group rank_position points",
            (
                (key, placing.age_group, placing.place, _number(placing.points))
                for key, s in numbered for placing in report.placings(s)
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
    return (
        swim.place, swim.seed_text, swim.seed_ms, swim.time_text, swim.time_ms,
        _number(swim.points), swim.status, None, _flag(swim.exhibition),
        _flag(swim.judges_decision), swim.heat, swim.reaction_ms, swim.remark, key,
        *_spot(swim.spot), _number(swim.performance_points), _flag(swim.beside_final), swim.nation,
    )  # fmt: skip


def _number(points: float | None) -> str | None:
    return None if points is None else f"{round(points, 2):.10g}"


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
        "format": report.format,
        "method": report.method,
        **_about(report.meet),
        "later_meets": [_about(meet) for meet in report.later_meets],
        "athlete_name_order": report.name_order,
        "line_counts": report.line_counts,
        "evidence": asdict(report.evidence),
    }
    return json.dumps(metadata, indent=2, ensure_ascii=False, default=str).encode() + b"\n"


def _about(meet: Meet) -> dict[str, object]:
    return {f"competition_{name}": value for name, value in asdict(meet).items()}
