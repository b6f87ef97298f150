"""Keeps an adopted swim with its athlete, though a re-issue prints the name as it was before."""

from collections import defaultdict
from itertools import count
from typing import NamedTuple

from compuerta.platform.database import Connection
from compuerta.results.catalog.athletes.evidence import name_evidence
from compuerta.results.catalog.athletes.identity import Identity
from compuerta.results.catalog.athletes.marks import Row
from compuerta.results.model.report import Report, Swim

_ADOPTED = """
SELECT sought.*, identity_key, namesake, full_name
FROM unnest(%b::bigint[], %b::smallint[]) AS sought (swim_id, leg_order), LATERAL (
    SELECT identity_key, namesake,
        (SELECT full_name FROM core.adopted_athlete WHERE id = adopted_as)
    FROM compuerta.adopted_entry JOIN core.identity ON id = identity_id
    WHERE (swim_id, leg_order) = (sought.swim_id, sought.leg_order) LIMIT 1
) AS adopted
"""


class AsAdopted(NamedTuple):
    named: list[tuple[Row, Identity]]
    # Rows that print an adopted athlete otherwise, each with the key of the adopted identity.
    links: list[tuple[Row, str]]


def as_adopted(
    db: Connection, report: Report, named: list[tuple[Row, Identity]], ids: dict[int, int]
) -> AsAdopted:
    """`named` is who each row prints, and `ids` has the id of each swim by its `id()`."""
    rows: dict[tuple[int, int], Row] = {}
    for swim in (swim for swim in report.swims if id(swim) in ids):
        entered: list[tuple[int, Row]] = [(leg.order or 0, leg) for leg in swim.legs]
        rows |= {(ids[id(swim)], n): row for n, row in (entered if swim.is_relay else [(0, swim)])}
    if not rows:
        return AsAdopted(named, [])
    printed = {id(row): who._replace(namesake=0) for row, who in named}
    namesakes, links = {}, []
    sought = [list(column) for column in zip(*rows, strict=True)]
    for swim_id, order, key, namesake, name in db.execute(_ADOPTED, sought):
        row = rows[swim_id, order]
        who = printed[id(row)]
        if who._replace(namesake=namesake).key == key:
            namesakes[id(row)] = namesake
        elif name and name_evidence(who.full_name, name):
            links.append((row, key))
    if any(namesakes.get(id(row), who.namesake) != who.namesake for row, who in named):
        named = _renumbered(named, namesakes)
    return AsAdopted(named, links)


def _renumbered(
    named: list[tuple[Row, Identity]], namesakes: dict[int, int]
) -> list[tuple[Row, Identity]]:
    """Number the namesakes as they were adopted. Two entries in one race are still two people."""
    taken: dict[tuple[str, str], set[int]] = defaultdict(set)
    numbers = {}
    for row, who in sorted(named, key=lambda entry: id(entry[0]) not in namesakes):
        number = namesakes.get(id(row), 0)
        if isinstance(row, Swim):
            in_race = taken[row.event_name, who._replace(namesake=0).key]
            number = next(n for n in count(number) if n not in in_race)
            in_race.add(number)
        numbers[id(row)] = number
    return [(row, who._replace(namesake=numbers[id(row)])) for row, who in named]
