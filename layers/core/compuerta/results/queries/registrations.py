"""Birth dates and licences. Only a steward's export may hold them."""

from datetime import date
from typing import NamedTuple

from compuerta.platform.database import Connection


class Registration(NamedTuple):
    birth_date: date | None
    licence: str | None


def _settled(column: str) -> str:
    """This meet's value, or else the one that all the athlete's other meets agree on."""
    return f"""coalesce(
        mode() WITHIN GROUP (ORDER BY {column}) FILTER (WHERE event_id = ANY(%(events)s)),
        CASE WHEN min({column}) = max({column}) THEN min({column}) END)"""


_REGISTRATIONS = f"""
SELECT athlete_id, {_settled("birth_date")}, {_settled("licence")} FROM (
    SELECT athlete_id, event_id, birth_date, licence FROM core.result
    UNION ALL
    SELECT athlete_id, (SELECT event_id FROM core.relay_result WHERE id = relay_result_id),
        birth_date, licence
    FROM core.relay_result_member
) AS said
WHERE athlete_id = ANY(%(athletes)s) AND (birth_date IS NOT NULL OR licence IS NOT NULL)
GROUP BY athlete_id
"""


def registrations_of(
    db: Connection, athlete_ids: list[int], event_ids: list[int]
) -> dict[int, Registration]:
    rows = db.execute(_REGISTRATIONS, {"athletes": athlete_ids, "events": event_ids})
    return {athlete_id: Registration(born, licence) for athlete_id, born, licence in rows}
