"""Copies a report into tables that only this load can see."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from compuerta.names.folding import fold
from compuerta.platform.database import Connection, copy_rows
from compuerta.results.athletes.identity import identities_in
from compuerta.results.model import Report, Swim
from compuerta.results.scopes import Profile

_CREATE = Path(__file__).with_suffix(".sql")


@contextmanager
def staged(db: Connection, report: Report, profile: Profile) -> Iterator[None]:
    identities = {id(row): identity for row, _, identity in identities_in(report)}
    keys = {identity: identity.key for identity in identities.values()}
    key_of = {row: keys[identity] for row, identity in identities.items()}
    swims = list(enumerate(report.swims, start=1))
    tables: dict[str, Sequence[Sequence[object]]] = {
        "staged_event": [
            (position, e.name, e.number or None, e.gender, e.stroke, e.distance, e.course,
             e.age_group or None, e.round)
            for position, e in enumerate(report.events.values())
        ],
        "staged_club": [
            (fold(club.name), *(value or None for value in club))
            for club in report.clubs() if fold(club.name)
        ],
        "staged_person": [
            (position, person.full_name, *person.columns()) for position, person in enumerate(keys)
        ],
        "staged_swim": [
            (key, swim.event_name, key_of.get(id(swim)), *_outcome(swim, profile))
            for key, swim in swims
        ],
        "staged_leg": [
            (key, leg.order, key_of[id(leg)], leg.age, leg.birth_year, leg.reaction_ms,
             leg.spot.page, leg.spot.line)
            for key, swim in swims for leg in swim.legs
        ],
        "staged_split": [(key, *split) for key, swim in swims for split in swim.splits],
    }  # fmt: skip
    db.execute(_CREATE.read_bytes())
    for table, rows in tables.items():
        copy_rows(db, f"pg_temp.{table}", rows)
    yield
    db.execute(f"DROP TABLE {', '.join(f'pg_temp.{table}' for table in tables)}")


def _outcome(s: Swim, profile: Profile) -> tuple[object, ...]:
    box = s.spot.box and "{{{},{},{},{}}}".format(*s.spot.box)
    return (
        s.name if s.is_relay else None, fold(s.name), fold(s.club) or None, s.place, s.status,
        s.time_text or None, s.time_ms, s.seed_text or None, s.seed_ms, _number(s.points),
        _number(profile.expected_points(s.place, s.is_relay)), s.exhibition, s.judges_decision,
        s.heat or None, s.reaction_ms, s.remark or None, s.spot.page, s.spot.line, box, s.age,
        s.birth_year, s.category or None,
    )  # fmt: skip


def _number(value: float | None) -> str | None:
    return None if value is None else f"{value:.10g}"
