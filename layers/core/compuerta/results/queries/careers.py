"""An athlete's times race by race: how they improved, and how they rank in a season."""

from itertools import groupby
from typing import NamedTuple

from compuerta.platform.database import Connection
from compuerta.results.queries.age_groups import EVERY_AGE, Ages, age_groups
from compuerta.results.queries.coverage import Coverage
from compuerta.results.queries.races import Race
from compuerta.results.queries.times import Time, times_by_id


class Progression(NamedTuple):
    race: Race
    times: list[Time]  # in the order swum

    @property
    def improvements(self) -> list[Time]:
        """Each time that was a personal best when it was swum."""
        found = self.times[:1]
        for time in self.times:
            if time.time_ms < found[-1].time_ms:
                found.append(time)
        return found

    @property
    def best(self) -> Time:
        return min(self.times, key=lambda time: time.time_ms)


class SeasonRank(NamedTuple):
    swim: Time  # their best of one race in one scope
    rank: int
    age_group: Ages | None
    rank_in_group: int | None


_TIMES = "SELECT id FROM core.race_time WHERE athlete_id = %s ORDER BY day, stage, time_ms DESC"
_AHEAD = """
SELECT ahead.*
FROM unnest(%s::integer[], %s::integer[], %s::integer[], %s::integer[])
    WITH ORDINALITY AS own (race, own_ms, youngest, oldest, position), LATERAL (
    SELECT count(DISTINCT athlete_id), count(DISTINCT athlete_id)
        FILTER (WHERE age_min >= youngest AND age_max <= oldest)
    FROM core.race_time
    WHERE race_id = race AND competition_id = ANY(%s::bigint[]) AND time_ms < own_ms
) AS ahead
ORDER BY position
"""


def progressions(db: Connection, athlete_id: int) -> list[Progression]:
    ids = [id_ for (id_,) in db.execute(_TIMES, [athlete_id])]
    times = times_by_id(db, ids)
    by_race = sorted((times[id_] for id_ in ids), key=lambda time: time.race.order)
    return [Progression(race, list(swum)) for race, swum in groupby(by_race, lambda t: t.race)]


def seasons_of(career: list[Progression]) -> list[int]:
    return sorted({t.season for race in career for t in race.times if t.season}, reverse=True)


def season_ranks(
    db: Connection, covered: Coverage, career: list[Progression], season: int
) -> list[SeasonRank]:
    """Where the rankings of each scope have them, among every age and in their age group."""
    bests: dict[str, dict[Race, Time]] = {}
    for time in (t for race in career for t in race.times if t.season == season):
        of_scope = bests.setdefault(time.scope, {})
        of_scope[time.race] = min(of_scope.get(time.race, time), time, key=lambda t: t.time_ms)
    return [
        rank
        for scope, of_scope in bests.items()
        for rank in _ranks(db, covered.within(scope, season), list(of_scope.values()))
    ]


def _ranks(db: Connection, covered: Coverage, bests: list[Time]) -> list[SeasonRank]:
    known = age_groups(db, covered)
    groups = [known.narrowest(best.scope, best.ages) for best in bests]
    own = [
        (covered.race_id(best.race, best.gender), best.time_ms, *(group or EVERY_AGE))
        for best, group in zip(bests, groups, strict=True)
    ]
    ahead = db.execute(
        _AHEAD, [*map(list, zip(*own, strict=True)), covered.meet_ids], prepare=False
    )
    return [
        SeasonRank(best, of_any_age + 1, group, of_group + 1 if group else None)
        for best, group, (of_any_age, of_group) in zip(bests, groups, ahead, strict=True)
    ]
