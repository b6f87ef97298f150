"""A competition is what its active loads say, or else what the calendar does."""

from typing import NamedTuple

from compuerta.platform.database import Connection, scalar


class Details(NamedTuple):
    """What a calendar or an adopted database says of a meet. It outlasts the meet's loads."""

    city: str | None = None
    region: str | None = None
    venue: str | None = None
    organizer: str | None = None
    affects_current_club: bool | None = None
    name: str | None = None
    source_url: str | None = None
    governing_body_code: str | None = None
    governing_body_name: str | None = None


_SAVE_DETAILS = f"""
INSERT INTO core.competition_detail AS stored (competition_id, {", ".join(Details._fields)})
VALUES (%s{", %s" * len(Details._fields)})
ON CONFLICT (competition_id) DO UPDATE
SET {", ".join(f"{name} = coalesce(excluded.{name}, stored.{name})" for name in Details._fields)}
"""
_DESCRIBE = """
WITH loaded AS (
    -- Its first file names it, until a steward corrects the name on any of them.
    SELECT (array_agg(competition_name ORDER BY competition_name IS NULL,
            CASE WHEN cardinality(name_keys) > 1 THEN -id ELSE id END))[1] AS name,
        bool_or(cardinality(name_keys) > 1) AS is_renamed,
        min(start_date) AS start_date, max(coalesce(end_date, start_date)) AS end_date,
        min(city) AS city, min(venue) AS venue,
        min(year) AS year, min(course) FILTER (WHERE course <> 'unknown') AS course,
        (array_agg(competition_scope ORDER BY id DESC))[1] AS scope,
        (array_agg(governing_body_code ORDER BY id DESC))[1] AS body_code,
        (array_agg(governing_body_name ORDER BY id DESC))[1] AS body_name
    FROM core.load_run WHERE competition_id = %(id)s AND is_active
)
UPDATE core.competition SET
    name = coalesce(
        planned.name, CASE WHEN is_renamed THEN loaded.name END, detail.name, loaded.name,
        competition.name),
    start_date = coalesce(loaded.start_date, planned.start_date),
    end_date = coalesce(loaded.end_date, planned.end_date),
    year = coalesce(loaded.year, planned.year),
    course = coalesce(loaded.course, planned.course, 'unknown'),
    competition_scope = coalesce(loaded.scope, planned.competition_scope),
    city = coalesce(loaded.city, detail.city),
    venue = coalesce(loaded.venue, detail.venue),
    region = detail.region,
    organizer = detail.organizer,
    affects_current_club = detail.affects_current_club,
    governing_body_code = coalesce(loaded.body_code, detail.governing_body_code),
    governing_body_name = coalesce(loaded.body_name, detail.governing_body_name)
FROM loaded LEFT JOIN core.planned_competition AS planned ON planned.competition_id = %(id)s
LEFT JOIN core.competition_detail AS detail ON detail.competition_id = %(id)s
WHERE competition.id = %(id)s
"""
_DROP_IF_EMPTY = """
DELETE FROM core.competition WHERE id = %(id)s
    AND NOT EXISTS (SELECT FROM core.planned_competition WHERE competition_id = %(id)s)
    AND NOT EXISTS (SELECT FROM core.load_run WHERE competition_id = %(id)s AND is_active)
"""


def describe_competition(db: Connection, competition_id: int) -> None:
    db.execute(_DESCRIBE, {"id": competition_id})
    db.execute(_DROP_IF_EMPTY, {"id": competition_id})


def save_details(db: Connection, competition_id: int, details: Details) -> None:
    """Store those that are given, and keep the others. Describe the competition afterwards."""
    db.execute(_SAVE_DETAILS, [competition_id, *details])


def create_competition(db: Connection, name: str) -> int:
    return int(scalar(db, "INSERT INTO core.competition (name) VALUES (%s) RETURNING id", [name]))


def restore_competition(db: Connection, competition_id: int, name: str | None) -> None:
    """Bring it back under its id, if it went with its last load."""
    db.execute(
        "INSERT INTO core.competition (id, name) VALUES (%s, %s) ON CONFLICT DO NOTHING",
        [competition_id, name or str(competition_id)],
    )
