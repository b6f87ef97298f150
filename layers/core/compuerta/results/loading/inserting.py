"""Moves a staged report into `core`, a table at a time.

Stored rows are found by subqueries on unique keys, not by joins: that holds the planner to its
indexes, so a load costs the same however much is stored and however stale the statistics are.
"""

from compuerta.platform.database import Connection
from compuerta.results.athletes.settling import KIN, settle_athletes
from compuerta.results.clubs.settling import save_clubs
from compuerta.results.loading.runs import LoadRun
from compuerta.results.loading.staging import staged
from compuerta.results.model import Report
from compuerta.results.scopes import Profile

_EVENTS = """
INSERT INTO core.event (
    competition_id, event_name, event_number, gender, stroke, distance, course, age_group,
    round_type)
SELECT %(competition)s, event_name, event_number, gender, stroke, distance, course, age_group,
    round_type
FROM staged_event ORDER BY position
ON CONFLICT (competition_id, event_name) DO NOTHING
"""
# Another session's file may repeat swims. The one that is already there stays.
_DROP_REPEATED_SWIMS = """
WITH there AS MATERIALIZED (
    SELECT event_name, identity_key, NULL AS team_key, club_key, rank_position, result_time_ms
    FROM core.event JOIN core.result ON event_id = event.id
    JOIN core.identity ON identity.id = identity_id
    WHERE competition_id = %(competition)s
    UNION ALL
    SELECT event_name, NULL, name_key, club_key, rank_position, result_time_ms
    FROM core.event JOIN core.relay_result ON event_id = event.id
    WHERE competition_id = %(competition)s
), repeated AS (
    DELETE FROM staged_swim AS swim USING there
    WHERE there.event_name = swim.event_name AND (
        there.identity_key = swim.identity_key
        OR (there.team_key = swim.name_key AND there.club_key IS NOT DISTINCT FROM swim.club_key)
        OR (there.rank_position = swim.rank_position AND there.result_time_ms = swim.result_time_ms)
    )
    RETURNING swim.swim_key, swim.identity_key
), legs AS (
    DELETE FROM staged_leg WHERE swim_key IN (SELECT swim_key FROM repeated) RETURNING identity_key
)
SELECT identity_key FROM repeated UNION SELECT identity_key FROM legs
"""
_DROP_PEOPLE_LEFT_WITHOUT_SWIMS = """
DELETE FROM staged_person WHERE identity_key IN (
    SELECT unnest(%s::text[])
    EXCEPT SELECT identity_key FROM staged_swim EXCEPT SELECT identity_key FROM staged_leg)
"""
_CLUB_SPELLINGS = """
WITH added AS (INSERT INTO core.club_spelling SELECT %(run)s, * FROM staged_club)
SELECT name_key FROM staged_club AS club
WHERE (
    SELECT 1 FROM core.club_spelling AS known
    WHERE (known.name_key, known.name) = (club.name_key, club.name)
        AND (known.short_name, known.city, known.region)
            IS NOT DISTINCT FROM (club.short_name, club.city, club.region)
    LIMIT 1
) IS NULL
"""
_IDENTITIES = """
INSERT INTO core.identity (
    identity_key, name_key, sound_key, gender, birth_year, club_key, namesake)
SELECT identity_key, name_key, sound_key, gender, birth_year, club_key, namesake
FROM staged_person AS person
WHERE (SELECT id FROM core.identity WHERE identity_key = person.identity_key) IS NULL
ORDER BY position
ON CONFLICT (identity_key) DO NOTHING
"""
_WITH_PEOPLE = """
WITH person AS MATERIALIZED (
    SELECT staged.*, known.* FROM staged_person AS staged, LATERAL (
        SELECT id, athlete_id FROM core.identity WHERE identity_key = staged.identity_key LIMIT 1
    ) AS known
)
"""
# Each new identity starts as an athlete of its own. Settling then links those that are not.
_ATHLETES = f"""{_WITH_PEOPLE}, spelled AS (
    INSERT INTO core.identity_spelling SELECT DISTINCT id, %(run)s, full_name FROM person
), created AS (
    INSERT INTO core.athlete
    SELECT DISTINCT ON (id) id, full_name, name_key, gender, birth_year, core.club_id_of(club_key)
    FROM person WHERE athlete_id IS NULL
    RETURNING id
)
UPDATE core.identity SET athlete_id = id WHERE id = ANY(ARRAY(SELECT id FROM created))
"""
_UNSETTLED = f"""{_WITH_PEOPLE}
SELECT DISTINCT id FROM person AS known
WHERE full_name <> (SELECT full_name FROM core.athlete WHERE id = known.athlete_id)
    OR (SELECT 1 FROM ({KIN}) AS kin WHERE id <> known.id LIMIT 1) IS NOT NULL
"""
_OUTCOME = """swim_key, rank_position, status, result_time_text, result_time_ms, seed_time_text,
    seed_time_ms, points, expected_points, exhibition, judges_decision, heat, reaction_time_ms,
    remark, page_number, line_number, box"""
_EVENT_ID = """(SELECT id FROM core.event
    WHERE competition_id = %(competition)s AND event_name = swim.event_name)"""
_RESULTS = f"""
INSERT INTO core.result (
    load_run_id, event_id, identity_id, athlete_id, club_id, age_at_event, birth_year_estimated,
    category, {_OUTCOME})
SELECT %(run)s, {_EVENT_ID}, known.id, known.athlete_id, core.club_id_of(club_key), age_at_event,
    birth_year_estimated, category, {_OUTCOME}
FROM staged_swim AS swim LEFT JOIN LATERAL (
    SELECT id, athlete_id FROM core.identity WHERE identity_key = swim.identity_key LIMIT 1
) AS known ON true
WHERE relay_team_name IS NULL ORDER BY swim_key
"""
_RELAYS = f"""
INSERT INTO core.relay_result (
    load_run_id, event_id, relay_team_name, name_key, club_key, club_id, {_OUTCOME})
SELECT %(run)s, {_EVENT_ID}, relay_team_name, name_key, club_key, core.club_id_of(club_key),
    {_OUTCOME}
FROM staged_swim AS swim WHERE relay_team_name IS NOT NULL ORDER BY swim_key
"""
_LEGS = """
INSERT INTO core.relay_result_member (
    relay_result_id, leg_order, identity_id, athlete_id, age_at_event, birth_year_estimated,
    reaction_time_ms, page_number, line_number)
SELECT (SELECT id FROM core.relay_result WHERE load_run_id = %(run)s AND swim_key = leg.swim_key),
    leg_order, known.id, known.athlete_id, age_at_event, birth_year_estimated, reaction_time_ms,
    page_number, line_number
FROM staged_leg AS leg LEFT JOIN LATERAL (
    SELECT id, athlete_id FROM core.identity WHERE identity_key = leg.identity_key LIMIT 1
) AS known ON true
ORDER BY swim_key, leg_order
"""
_SPLITS = """
INSERT INTO core.split (result_id, relay_result_id, distance, split_time_ms)
SELECT result_id, relay_result_id, distance, split_time_ms
FROM staged_split JOIN (
    SELECT swim_key, id AS result_id, NULL::bigint AS relay_result_id
    FROM core.result WHERE load_run_id = %(run)s
    UNION ALL
    SELECT swim_key, NULL, id FROM core.relay_result WHERE load_run_id = %(run)s
) AS swim USING (swim_key)
"""


def insert_report(db: Connection, run: LoadRun, report: Report, *, first: bool) -> dict[str, int]:
    """Add a load's rows to its competition, and count them. `first`: the competition is empty."""
    ids = {"run": run.id, "competition": run.competition_id}
    with staged(db, report, Profile(**run.profile)):
        if not first:
            repeated = [key for (key,) in db.execute(_DROP_REPEATED_SWIMS, ids)]
            db.execute(_DROP_PEOPLE_LEFT_WITHOUT_SWIMS, [repeated])
        save_clubs(db, [key for (key,) in db.execute(_CLUB_SPELLINGS, ids)])
        db.execute(_IDENTITIES)
        db.execute(_ATHLETES, ids)
        inserts = {
            "events": _EVENTS,
            "results": _RESULTS,
            "relays": _RELAYS,
            "legs": _LEGS,
            "splits": _SPLITS,
        }
        counts = {name: db.execute(insert, ids).rowcount for name, insert in inserts.items()}
        settle_athletes(db, [identity_id for (identity_id,) in db.execute(_UNSETTLED)])
    return counts
