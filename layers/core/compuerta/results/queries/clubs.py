"""A club: its meets, its swims and its athletes."""

from datetime import date
from typing import NamedTuple

from compuerta.platform.database import Connection
from compuerta.results.queries.athletes import LoadedAthlete, page_of_athletes
from compuerta.results.queries.coverage import Coverage
from compuerta.results.queries.performances import OF_INDIVIDUAL, OF_RELAY, Performance
from compuerta.results.queries.selecting import Paged, select
from compuerta.results.queries.standings import Standing, standings


class LoadedClub(NamedTuple):
    id: int
    name: str
    city: str | None
    region: str | None
    country_code: str | None


class ClubMeet(NamedTuple):
    id: int
    name: str
    start_date: date | None
    scope: str
    swims: int
    points: float | None
    rank: int | None


class SeasonStanding(NamedTuple):
    scope: str
    season: int | None
    standing: Standing


class ScoredSwim(NamedTuple):
    swim: Performance
    points: float | None  # as they count in the standings, from every list that ranks it


CLUBS = "SELECT id, name, city, region, country_code FROM core.club"
_CLUB = f"""{CLUBS} WHERE id = coalesce(
    (SELECT id FROM core.club WHERE id = %(id)s),
    (SELECT core.club_id_of(name_key) FROM compuerta.former_club WHERE id = %(id)s LIMIT 1))
"""
# The names that it is printed under.
_KEYS = """ARRAY(
    SELECT name_key FROM core.club WHERE id = %(id)s
    UNION SELECT alias_key FROM core.club_alias JOIN core.club ON name_key = final_key
    WHERE club.id = %(id)s)"""
_ATTENDED = f"SELECT DISTINCT competition_id FROM core.club_score WHERE club_key = ANY({_KEYS})"
_MEETS = """
SELECT competition.id, name, start_date, competition_scope, swims::integer, score::float,
    CASE WHEN score IS NOT NULL THEN rank END
FROM (
    SELECT competition_id, club_id, sum(swims) AS swims, sum(score) AS score,
        rank() OVER (PARTITION BY competition_id ORDER BY sum(score) DESC)
    FROM core.club_points_by_gender WHERE competition_id = ANY(%(meets)s::bigint[])
    GROUP BY competition_id, club_id
) AS scored JOIN core.competition ON competition.id = competition_id
WHERE club_id = %(id)s ORDER BY start_date DESC NULLS LAST, competition.id DESC
"""
_SCORED = """
SELECT event_id, CASE (SELECT scored_by FROM core.meet_summary WHERE competition_id = %(meet)s)
    WHEN 'scope' THEN expected_points
    WHEN 'meet' THEN (SELECT sum(points) FROM (
        SELECT swim.points UNION ALL SELECT points FROM core.other_placing WHERE {id} = swim.{id}
    ) AS listed) END::float AS score, {columns}
FROM core.{view} AS swim WHERE competition_id = %(meet)s AND (club_id = %(id)s) IS TRUE
"""
_SWIMS = f"""
{_SCORED.format(id="result_id", columns=OF_INDIVIDUAL, view="individual_swim")} UNION ALL
{_SCORED.format(id="relay_result_id", columns=OF_RELAY, view="relay_swim")}
ORDER BY score DESC NULLS LAST, event_id, result_id
"""
_ATHLETES = f"""
SELECT athlete_id FROM core.identity WHERE club_key = ANY({_KEYS}) AND EXISTS (
    SELECT FROM core.identity_spelling WHERE identity_id = identity.id
        AND load_run_id IN (
            SELECT id FROM core.load_run WHERE competition_id = ANY(%(meets)s::bigint[])) IS TRUE
    OFFSET 0)
"""


def find_club(db: Connection, club_id: int) -> LoadedClub | None:
    """The id of a club that was merged into another finds that one."""
    return next(iter(select(db, LoadedClub, _CLUB, {"id": club_id})), None)


def attended_by(db: Connection, covered: Coverage, club_id: int) -> Coverage:
    ids = {id_ for (id_,) in db.execute(_ATTENDED, {"id": club_id})}
    return covered.only(*ids)


def meets_of(db: Connection, club_id: int, meet_ids: list[int]) -> list[ClubMeet]:
    """How it did in each of these, the latest first."""
    return select(db, ClubMeet, _MEETS, {"id": club_id, "meets": meet_ids})


def standings_of(
    db: Connection, covered: Coverage, club_id: int, attended: Coverage
) -> list[SeasonStanding]:
    """Where it stands in each scope and season in which one of these meets scored."""
    seasons = dict.fromkeys((meet.scope, meet.season) for meet in attended.scored().meets)
    return [
        SeasonStanding(scope, season, standing)
        for scope, season in seasons
        for standing in standings(db, covered.within(scope, season).scored().meet_ids)
        if standing.club_id == club_id
    ]


def swims_of(db: Connection, club_id: int, meet_id: int) -> list[ScoredSwim]:
    """Those that scored most first, and then as the meet held them."""
    asked = {"id": club_id, "meet": meet_id}
    rows = db.execute(_SWIMS, asked, prepare=False)
    return [ScoredSwim(Performance(*swim), score) for _, score, *swim in rows]


def athletes_of(
    db: Connection, club_id: int, meet_ids: list[int], page: int
) -> Paged[LoadedAthlete]:
    """Those who swam for it in these meets."""
    return page_of_athletes(db, f"id IN ({_ATHLETES})", {"id": club_id, "meets": meet_ids}, page)
