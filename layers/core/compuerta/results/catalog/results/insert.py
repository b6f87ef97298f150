"""Moves a staged meet into `core`, a table at a time.

Stored rows are found by subqueries on unique keys, not by joins: that holds the planner to its
indexes, so a load costs the same however much is stored and however stale the statistics are.
"""

from compuerta.platform.database import Connection
from compuerta.results.catalog.athletes.resolve import KIN
from compuerta.results.catalog.clubs.resolve import save_clubs

_EVENT = """event_name, event_number, gender, stroke, distance, course, age_group, round_type,
    scheduled_date, legs, time_trial, age_min, age_max"""
_EVENTS = f"""
INSERT INTO core.event (competition_id, {_EVENT})
SELECT %(competition)s, {_EVENT} FROM staged_event ORDER BY position
"""
_CLUB_SPELLINGS = """
WITH added AS (INSERT INTO core.club_spelling SELECT * FROM staged_club)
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
    identity_key, name_key, sound_key, gender, birth_year, club_key, namesake, order_key)
SELECT identity_key, name_key, sound_key, gender, birth_year, club_key, namesake, order_key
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
# Each new identity starts as an athlete of its own. Resolving then links those that are not.
_ATHLETES = f"""{_WITH_PEOPLE}, spelled AS (
    INSERT INTO core.identity_spelling SELECT DISTINCT id, load_run_id, full_name FROM person
), created AS (
    INSERT INTO core.athlete
    SELECT DISTINCT ON (id) id, full_name, name_key, gender, birth_year, core.club_id_of(club_key)
    FROM person WHERE athlete_id IS NULL
    RETURNING id
)
UPDATE core.identity SET athlete_id = id WHERE id = ANY(ARRAY(SELECT id FROM created))
"""
_MARKS = """
INSERT INTO compuerta.identity_mark
SELECT (SELECT id FROM core.identity WHERE identity_key = staged.identity_key), load_run_id, mark
FROM staged_mark AS staged
"""
_UNRESOLVED = f"""{_WITH_PEOPLE}
SELECT DISTINCT id FROM person AS known
WHERE full_name <> (SELECT full_name FROM core.athlete WHERE id = known.athlete_id)
    OR (SELECT 1 FROM ({KIN}) AS kin WHERE id <> known.id LIMIT 1) IS NOT NULL
"""
_OUTCOME = """load_run_id, swim_key, rank_position, status, result_time_text, result_time_ms,
    seed_time_text, seed_time_ms, points, expected_points, performance_points, exhibition,
    judges_decision, beside_final, heat, reaction_time_ms, remark, nation, page_number,
    line_number, box"""
_PERSON = "age_at_event, birth_year_estimated, birth_date, licence"
_EVENT_ID = """(SELECT id FROM core.event
    WHERE competition_id = %(competition)s AND event_name = swim.event_name)"""
_KNOWN = """LEFT JOIN LATERAL (
    SELECT id, athlete_id FROM core.identity WHERE identity_key = swim.identity_key LIMIT 1
) AS known ON true"""
_RESULTS = f"""
INSERT INTO core.result (
    id, event_id, identity_id, athlete_id, club_id, category, {_PERSON}, {_OUTCOME})
OVERRIDING SYSTEM VALUE
SELECT coalesce(former_id, nextval('core.result_id_seq')), {_EVENT_ID}, known.id, known.athlete_id,
    core.club_id_of(club_key), category, {_PERSON}, {_OUTCOME}
FROM staged_swim AS swim {_KNOWN}
WHERE relay_team_name IS NULL ORDER BY load_run_id, swim_key
"""
_RELAYS = f"""
INSERT INTO core.relay_result (
    id, event_id, relay_team_name, name_key, club_key, club_id, {_OUTCOME})
OVERRIDING SYSTEM VALUE
SELECT coalesce(former_id, nextval('core.relay_result_id_seq')), {_EVENT_ID}, relay_team_name,
    name_key, club_key, core.club_id_of(club_key), {_OUTCOME}
FROM staged_swim AS swim WHERE relay_team_name IS NOT NULL ORDER BY load_run_id, swim_key
"""
_LEGS = f"""
INSERT INTO core.relay_result_member (
    relay_result_id, leg_order, identity_id, athlete_id, {_PERSON}, reaction_time_ms, page_number,
    line_number)
SELECT (SELECT id FROM core.relay_result
        WHERE load_run_id = swim.load_run_id AND swim_key = swim.swim_key),
    leg_order, known.id, known.athlete_id, {_PERSON}, reaction_time_ms, page_number, line_number
FROM staged_leg AS swim {_KNOWN}
ORDER BY load_run_id, swim_key, leg_order
"""
_WITH_THEIR_SWIMS = """JOIN (
    SELECT load_run_id, swim_key, event_id, id AS result_id, NULL::bigint AS relay_result_id
    FROM core.result WHERE load_run_id = ANY(%(loads)s)
    UNION ALL
    SELECT load_run_id, swim_key, event_id, NULL, id
    FROM core.relay_result WHERE load_run_id = ANY(%(loads)s)
) AS swim USING (load_run_id, swim_key)"""
_SPLITS = f"""
INSERT INTO core.split (result_id, relay_result_id, distance, split_time_ms)
SELECT result_id, relay_result_id, distance, split_time_ms FROM staged_split {_WITH_THEIR_SWIMS}
"""
_PLACINGS = f"""
INSERT INTO core.other_placing
SELECT result_id, relay_result_id, load_run_id, swim_key, event_id, age_group, age_min, age_max,
    rank_position, points
FROM staged_placing {_WITH_THEIR_SWIMS}
"""
_REPEATS = f"""
INSERT INTO core.repeated_swim
SELECT repeating_load_run_id, repeating_key, result_id, relay_result_id
FROM staged_repeat {_WITH_THEIR_SWIMS}
"""


def insert_staged(db: Connection, competition_id: int, load_ids: list[int]) -> set[int]:
    """Fill an empty competition. Returns the identities whose athletes must be resolved."""
    save_clubs(db, [key for (key,) in db.execute(_CLUB_SPELLINGS)])
    db.execute(_IDENTITIES)
    db.execute(_ATHLETES)
    db.execute(_MARKS)
    for insert in (_EVENTS, _RESULTS, _RELAYS, _LEGS, _SPLITS, _PLACINGS, _REPEATS):
        db.execute(insert, {"competition": competition_id, "loads": load_ids})
    return {identity_id for (identity_id,) in db.execute(_UNRESOLVED)}
