"""A competition is what its active loads say, or else what the calendar does."""

from compuerta.platform.database import Connection, scalar

_DESCRIBE = """
WITH loaded AS (
    -- Its first file names it, until a steward corrects the name on any of them.
    SELECT (array_agg(competition_name ORDER BY competition_name IS NULL,
            CASE WHEN cardinality(name_keys) > 1 THEN -id ELSE id END))[1] AS name,
        min(start_date) AS start_date, max(coalesce(end_date, start_date)) AS end_date,
        min(city) AS city, min(venue) AS venue,
        min(year) AS year, min(course) FILTER (WHERE course <> 'unknown') AS course,
        (array_agg(competition_scope ORDER BY id DESC))[1] AS scope,
        (array_agg(governing_body_code ORDER BY id DESC))[1] AS body_code,
        (array_agg(governing_body_name ORDER BY id DESC))[1] AS body_name
    FROM core.load_run WHERE competition_id = %(id)s AND is_active
)
UPDATE core.competition SET
    name = coalesce(planned.name, loaded.name, competition.name),
    start_date = coalesce(loaded.start_date, planned.start_date),
    end_date = coalesce(loaded.end_date, planned.end_date),
    year = coalesce(loaded.year, extract(year FROM planned.start_date)),
    course = coalesce(loaded.course, planned.course, 'unknown'),
    competition_scope = coalesce(loaded.scope, planned.competition_scope),
    city = loaded.city,
    venue = loaded.venue,
    governing_body_code = loaded.body_code,
    governing_body_name = loaded.body_name
FROM loaded LEFT JOIN core.planned_competition AS planned ON planned.competition_id = %(id)s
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


def create_competition(db: Connection, name: str) -> int:
    return int(scalar(db, "INSERT INTO core.competition (name) VALUES (%s) RETURNING id", [name]))


def restore_competition(db: Connection, competition_id: int, name: str | None) -> None:
    """Bring it back under its id, if it went with its last load."""
    db.execute(
        "INSERT INTO core.competition (id, name) VALUES (%s, %s) ON CONFLICT DO NOTHING",
        [competition_id, name or str(competition_id)],
    )
