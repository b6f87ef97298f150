"""Brings `core.athlete`, and every row that points at it, in line with the grouping."""

from collections.abc import Collection
from datetime import date

from compuerta.names.folding import fold
from compuerta.platform.database import Connection
from compuerta.results.catalog.athletes.curated import Curated, curated_athletes
from compuerta.results.catalog.athletes.grouping import Known, best_spelling, group
from compuerta.results.catalog.summaries import following_athletes

_FINAL_CLUB = "coalesce((SELECT final_key FROM core.club_alias WHERE alias_key = {0}), {0}, '')"
# Those whose group can depend on that of the identity called `known`: its namesakes in its club,
# its present group, and whoever shares an answer, a mark or an adopted athlete with it.
KIN = f"""
SELECT id FROM core.identity WHERE order_key = known.order_key
    AND {_FINAL_CLUB.format("identity.club_key")} = {_FINAL_CLUB.format("known.club_key")}
UNION ALL SELECT id FROM core.identity WHERE athlete_id = known.athlete_id
UNION ALL SELECT id FROM core.identity
    WHERE adopted_as = (SELECT adopted_as FROM core.identity WHERE id = known.id)
UNION ALL SELECT second_id FROM core.athlete_answer WHERE first_id = known.id
UNION ALL SELECT first_id FROM core.athlete_answer WHERE second_id = known.id
UNION ALL SELECT theirs.identity_id FROM compuerta.identity_mark AS ours, LATERAL (
    SELECT identity_id FROM compuerta.identity_mark WHERE mark = ours.mark OFFSET 0
) AS theirs WHERE ours.identity_id = known.id
"""
_RELATED = f"""
WITH RECURSIVE related (id) AS (
    SELECT unnest(%s::bigint[])
    UNION
    SELECT kin.id FROM related,
        LATERAL (SELECT * FROM core.identity WHERE id = related.id LIMIT 1) AS known,
        LATERAL ({KIN}) AS kin
)
SELECT id FROM related
"""
_KNOWN = """
SELECT identity.id, order_key, gender, birth_year, core.club_id_of(club_key),
    coalesce(final_key, club_key), namesake,
    spellings || ARRAY(SELECT full_name::text FROM core.adopted_athlete WHERE id = identity.id),
    last_seen,
    ARRAY(SELECT event_id FROM core.entry WHERE identity_id = identity.id),
    ARRAY(SELECT DISTINCT mark FROM compuerta.identity_mark WHERE identity_id = identity.id),
    adopted_as
FROM core.identity
LEFT JOIN core.club_alias ON alias_key = club_key,
LATERAL (
    SELECT array_agg(DISTINCT full_name) AS spellings,
        max((SELECT start_date FROM core.load_run WHERE id = load_run_id)) AS last_seen
    FROM core.identity_spelling WHERE identity_id = identity.id
) AS printed
WHERE identity.id = ANY(%s)
"""
_ANSWERS = """
SELECT first_id, second_id, answer FROM core.standing_answer WHERE first_id = ANY(%s) ORDER BY id
"""
_SAVE_ATHLETES = """
INSERT INTO core.athlete AS stored
SELECT * FROM unnest(
    %s::bigint[], %s::text[], %s::text[], %s::text[], %s::smallint[], %s::bigint[])
ON CONFLICT (id) DO UPDATE
SET (full_name, name_key, gender, birth_year, club_id) =
    (excluded.full_name, excluded.name_key, excluded.gender, excluded.birth_year, excluded.club_id)
WHERE stored IS DISTINCT FROM excluded
"""
_MOVE_IDENTITIES = """
UPDATE core.identity SET athlete_id = owner
FROM unnest(%s::bigint[], %s::bigint[]) AS resolved (id, owner)
WHERE identity.id = resolved.id AND athlete_id IS DISTINCT FROM owner
RETURNING identity.id
"""


def resolve_athletes(db: Connection, identity_ids: Collection[int]) -> None:
    """Call with `core` locked, after any change to loads, answers or aliases of these."""
    if not identity_ids:
        return
    ids = [identity_id for (identity_id,) in db.execute(_RELATED, [list(identity_ids)])]
    with following_athletes(db, ids):
        _regroup(db, ids)


def _regroup(db: Connection, ids: list[int]) -> None:
    identities = [Known(*row) for row in db.execute(_KNOWN, [ids])]
    groups = group(identities, db.execute(_ANSWERS, [ids]).fetchall())
    in_use = [used for members in groups if (used := [k for k in members if k.spellings])]
    owner = {known.id: members[0].id for members in in_use for known in members}
    if in_use:
        curated = curated_athletes(db, in_use)
        rows = (_athlete(used, curated.get(used[0].id, Curated())) for used in in_use)
        athletes = zip(*rows, strict=True)
        db.execute(_SAVE_ATHLETES, [list(column) for column in athletes])
    moved = [row[0] for row in db.execute(_MOVE_IDENTITIES, [ids, [owner.get(i) for i in ids]])]
    for table in ("result", "relay_result_member"):
        db.execute(
            f"UPDATE core.{table} AS swim SET athlete_id = identity.athlete_id FROM core.identity "
            "WHERE identity.id = identity_id AND identity_id = ANY(%s)",
            [moved],
        )
    db.execute("DELETE FROM core.athlete WHERE id = ANY(%s)", [list(set(ids) - {*owner.values()})])


def _athlete(members: list[Known], curated: Curated) -> tuple[object, ...]:
    name = curated.full_name or best_spelling(s for known in members for s in known.spellings)
    latest_first = sorted(members, key=lambda k: (k.last_seen or date.min, k.id), reverse=True)
    return (
        members[0].id,
        name,
        fold(name),
        curated.gender or next((known.gender for known in latest_first if known.gender), None),
        curated.birth_year or next((k.birth_year for k in latest_first if k.birth_year), None),
        next((known.club_id for known in latest_first if known.club_id), None),
    )
