"""Each athlete's, or each club's relay's, best time in one race."""

from typing import NamedTuple

from compuerta.platform.database import Connection
from compuerta.results.queries.age_groups import EVERY_AGE, Ages, age_groups
from compuerta.results.queries.coverage import Coverage, coverage
from compuerta.results.queries.races import Race
from compuerta.results.queries.selecting import Paged, select, select_page
from compuerta.results.queries.times import Time, times_by_id


class Ranked(NamedTuple):
    rank: int
    swim: Time


_IN_RACE = "race_id = %(race)s AND competition_id = ANY(%(meets)s::bigint[])"
_CONTENDING = f"{_IN_RACE} AND age_min >= %(youngest)s AND age_max <= %(oldest)s"
_RANKING = f"""
WITH contending AS NOT MATERIALIZED (
    SELECT id, {{contender}} AS contender, time_ms, day FROM core.race_time {{aliases}}
    WHERE {_CONTENDING}
), best AS (
    SELECT contender, min(time_ms) AS time_ms FROM contending
    GROUP BY contender ORDER BY 2, 1 LIMIT %(offset)s::bigint + %(limit)s
), ranked AS (
    SELECT *, rank() OVER (ORDER BY time_ms) FROM best ORDER BY time_ms, contender OFFSET %(offset)s
)
SELECT DISTINCT ON (rank, contender) rank, id FROM ranked JOIN contending USING (contender, time_ms)
ORDER BY rank, contender, day, id
"""
_OF_ATHLETES = _RANKING.format(contender="athlete_id", aliases="")
_OF_RELAYS = _RANKING.format(
    contender="coalesce(final_key, club_key)",
    aliases="LEFT JOIN core.club_alias ON alias_key = club_key",
)
_AGES = f"SELECT DISTINCT age_min, age_max FROM core.race_time WHERE {_IN_RACE}"
# Whatever age has a time has a best one.
_AGES_EVER = """
SELECT DISTINCT age_min, age_max FROM core.race_time
WHERE is_age_best AND competition_scope = ANY(%(scopes)s) AND race_id = %(race)s
"""
_AGES_OF_SCOPE = """
SELECT DISTINCT legs > 1, age_min, age_max FROM core.race_time JOIN core.race ON race.id = race_id
WHERE is_age_best AND competition_scope = %s
"""


def ranking(
    db: Connection,
    race: Race,
    gender: str,
    *,
    age_group: str | None = None,
    season: int | None = None,
    scope: str | None = None,
    page: int = 1,
    covered: Coverage | None = None,
) -> Paged[Ranked]:
    """`gender` is an event's. `covered` spares a query, if the caller has it already."""
    covered = covered or coverage(db)
    race_id = covered.race_id(race, gender)
    meets = covered.within(scope, season).holding(race_id).meet_ids
    if not meets or (ages := Ages.named(age_group)) is None:
        return Paged([], page, has_more=False)
    asked = {"race": race_id, "meets": meets, **ages._asdict()}
    query = _OF_RELAYS if race.is_relay else _OF_ATHLETES
    ranks = select_page(db, lambda *row: row, query, asked, page)
    times = times_by_id(db, (id_ for _, id_ in ranks.rows))
    return Paged([Ranked(rank, times[id_]) for rank, id_ in ranks.rows], page, ranks.has_more)


def ranked_age_groups(
    db: Connection, covered: Coverage, race_id: int, scope: str | None, season: int | None
) -> list[Ages]:
    """Those in which this ranking has anyone, every age first."""
    chosen = covered.within(scope, season).holding(race_id)
    asked = {"race": race_id, "meets": chosen.meet_ids, "scopes": [s.name for s in chosen.scopes()]}
    swum = select(db, Ages, _AGES if season else _AGES_EVER, asked)
    is_relay = covered.contests[race_id].race.is_relay
    return [EVERY_AGE, *age_groups(db, chosen).holding_any(swum, is_relay=is_relay)]


def timed_age_groups(db: Connection, covered: Coverage, scope: str) -> dict[bool, list[Ages]]:
    """Those of a scope in which anyone has a time, by whether they are for relays."""
    groups, swum = (
        age_groups(db, covered.within(scope)),
        db.execute(_AGES_OF_SCOPE, [scope]).fetchall(),
    )
    return {
        is_relay: groups.holding_any(
            (Ages(*row[1:]) for row in swum if row[0] == is_relay), is_relay=is_relay
        )
        for is_relay in (False, True)
    }
