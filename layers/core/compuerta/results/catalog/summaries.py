"""Keeps what rankings, records and standings read in step with results and athletes.

The rules are SQL functions of migration 0009, which had to summarize the stored meets too.
"""

from collections.abc import Iterator
from contextlib import contextmanager

from compuerta.platform.database import Connection

# An athlete's id is one of their identities'.
_MOVE_TIMES = """
UPDATE core.race_time SET athlete_id = (SELECT athlete_id FROM core.identity WHERE id = identity_id)
WHERE id = ANY(ARRAY(
    SELECT time.id FROM unnest(%s::bigint[]) AS former (id),
        LATERAL (SELECT * FROM core.race_time WHERE athlete_id = former.id OFFSET 0) AS time
    WHERE former.id <> (SELECT athlete_id FROM core.identity WHERE id = identity_id)))
"""
# A swimmer of a mixed race that prints no sex has that of the athlete whom they are taken for.
_SUMMARIZE_MIXED = """
SELECT core.summarize_meet(competition_id) FROM (
    SELECT DISTINCT competition_id FROM core.entry JOIN core.event ON event.id = event_id
    WHERE identity_id = ANY(%s) AND gender = 'mixed'
) AS meet
"""
_SUMMARIZE_AGAIN = """
SELECT core.summarize_meet(competition_id) FROM core.meet_summary WHERE competition_id = %s
"""
_GENDERS = """
SELECT id, core.ranked_gender(id) FROM core.identity WHERE id = ANY(%s) AND gender IS NULL
"""


def summarize_meet(db: Connection, competition_id: int, *, has_diving: bool) -> None:
    """Call with `core` locked, once the meet's results, athletes and description are stored."""
    db.execute("SELECT core.summarize_meet(%s)", [competition_id])
    statement = "UPDATE core.meet_summary SET has_diving = %s WHERE competition_id = %s"
    db.execute(statement, [has_diving, competition_id])


@contextmanager
def following_dates(db: Connection, competition_id: int) -> Iterator[None]:
    """Around a change to the calendar, which dates a meet whose documents do not."""
    query = "SELECT start_date, year FROM core.competition WHERE id = %s"
    before = db.execute(query, [competition_id]).fetchone()
    yield
    if db.execute(query, [competition_id]).fetchone() != before:
        db.execute(_SUMMARIZE_AGAIN, [competition_id])


@contextmanager
def following_athletes(db: Connection, identity_ids: list[int]) -> Iterator[None]:
    """Around any change to which athletes these identities are."""
    before: dict[int, str] = dict(db.execute(_GENDERS, [identity_ids]).fetchall())
    yield
    db.execute(_MOVE_TIMES, [identity_ids])
    after = db.execute(_GENDERS, [list(before)]).fetchall() if before else []
    if changed := [id_ for id_, gender in after if gender != before[id_]]:
        db.execute(_SUMMARIZE_MIXED, [changed])
