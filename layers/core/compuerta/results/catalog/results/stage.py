"""Copies a merged meet into tables that only this load can see."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from compuerta.names.folding import fold
from compuerta.platform.database import Connection, copy_rows
from compuerta.results.catalog.athletes.identity import identities_in
from compuerta.results.catalog.athletes.marks import marks_in
from compuerta.results.catalog.results.adopted_entries import as_adopted
from compuerta.results.model.ages import age_band
from compuerta.results.model.merge import MergedMeet, Source
from compuerta.results.model.report import Report, Swim

_CREATE = Path(__file__).with_suffix(".sql")


@contextmanager
def staged(
    db: Connection,
    competition_id: int,
    meet: MergedMeet,
    sources: list[Source],
    former_ids: dict[int, int],
    expected_points: dict[int, float],
) -> Iterator[None]:
    """`former_ids` and `expected_points` are by the `id()` of each swim."""
    report, shares = meet.report, _shares(meet, sources)
    swims = [(meet.origins[id(swim)], swim) for swim in report.swims]
    load_of = {id(row): origin.load_id for origin, swim in swims for row in (swim, *swim.legs)}
    load_of |= {id(a): s.load_id for s in sources for a in s.report.athletes_without_swims}
    listed = [athlete for source in sources for athlete in source.report.athletes_without_swims]
    everyone = replace(report, athletes_without_swims=listed)
    named = [(row, identity) for row, _, identity in identities_in(everyone)]
    named, links = as_adopted(db, report, named, former_ids)
    identities = {id(row): identity for row, identity in named}
    keys = {identity: identity.key for identity in identities.values()}
    key_of = {row: keys[identity] for row, identity in identities.items()}
    people = dict.fromkeys((load_of[row], identity) for row, identity in identities.items())
    tables: dict[str, Sequence[Sequence[object]]] = {
        "staged_event": [
            (position, e.name, e.number or None, e.gender, e.stroke, e.distance, e.course,
             e.age_group or None, e.round, e.day, e.legs, e.time_trial, *e.ages)
            for position, e in enumerate(report.events.values())
        ],
        "staged_club": [
            (load_id, fold(club.name), *(value or None for value in club))
            for load_id, share in shares.items() for club in share.clubs() if fold(club.name)
        ],
        "staged_person": [
            (position, load_id, person.full_name, *person.columns())
            for position, (load_id, person) in enumerate(people)
        ],
        "staged_mark": list(dict.fromkeys(
            (load_of[id(row)], key_of[id(row)], mark)
            for row, mark in marks_in(named, competition_id)
        )) + list(dict.fromkeys(
            (load_of[id(row)], key, f"adopted {adopted}")
            for row, adopted in links for key in (key_of[id(row)], adopted)
        )),
        "staged_swim": [
            (*origin, former_ids.get(id(swim)), swim.event_name, key_of.get(id(swim)),
             _number(expected_points.get(id(swim))), *_outcome(swim))
            for origin, swim in swims
        ],
        "staged_leg": [
            (*origin, leg.order, key_of[id(leg)], leg.age, leg.birth_year, leg.reaction_ms,
             leg.spot.page, leg.spot.line, leg.birth_date, leg.licence or None)
            for origin, swim in swims for leg in swim.legs
        ],
        "staged_split": [(*origin, *split) for origin, swim in swims for split in swim.splits],
        "staged_placing": [
            (*origin, p.age_group or None, *age_band(p.age_group), p.place, _number(p.points))
            for origin, swim in swims for p in swim.other_placings
        ],
        "staged_repeat": [(*repeat, *kept) for repeat, kept in meet.repeats],
    }  # fmt: skip
    db.execute(_CREATE.read_bytes())
    for table, rows in tables.items():
        if rows:
            copy_rows(db, f"pg_temp.{table}", rows)
    yield
    db.execute(f"DROP TABLE {', '.join(f'pg_temp.{table}' for table in tables)}")


def _shares(meet: MergedMeet, sources: list[Source]) -> dict[int, Report]:
    """Each load's report, with only the swims that are stored from it."""
    kept = defaultdict(list)
    for swim in meet.report.swims:
        kept[meet.origins[id(swim)].load_id].append(swim)
    return {s.load_id: replace(s.report, swims=kept[s.load_id]) for s in sources}


def _outcome(s: Swim) -> tuple[object, ...]:
    box = s.spot.box and "{{{},{},{},{}}}".format(*s.spot.box)
    return (
        s.name if s.is_relay else None, fold(s.name), fold(s.club) or None, s.place, s.status,
        s.time_text or None, s.time_ms, s.seed_text or None, s.seed_ms, _number(s.points),
        _number(s.performance_points), s.exhibition, s.judges_decision, s.beside_final,
        s.heat or None, s.reaction_ms, s.remark or None, s.spot.page, s.spot.line, box, s.age,
        s.birth_year, s.category or None, s.nation or None, s.birth_date, s.licence or None,
    )  # fmt: skip


def _number(value: float | None) -> str | None:
    return None if value is None else f"{value:.10g}"
