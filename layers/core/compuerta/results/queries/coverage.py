"""Which scopes, seasons and races have results. Filters offer these, and nothing else."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import NamedTuple

from compuerta.platform.database import Connection
from compuerta.results.model.canon import EventGender
from compuerta.results.model.scopes import default_title
from compuerta.results.queries.races import Race


class Scope(NamedTuple):
    name: str
    title: str
    season_start: str
    age_groups: str

    @property
    def crosses_new_year(self) -> bool:
        return self.season_start != "01-01"


class CoveredMeet(NamedTuple):
    id: int
    scope: str
    season: int | None
    race_ids: list[int]
    scored_by: str | None  # `meet` if it printed points, `scope` if its places earn them
    has_diving: bool


class Contest(NamedTuple):
    """A race for one sex."""

    race: Race
    gender: str  # an event's

    @classmethod
    def named(cls, key: str) -> "Contest | None":
        """From `women-50-freestyle-lcm`."""
        gender, _, race_key = key.partition("-")
        race = Race.named(race_key)
        return cls(race, gender) if race and gender in set(EventGender) else None

    @property
    def order(self) -> tuple[int, ...]:
        return *self.race.order, list(EventGender).index(EventGender(self.gender))


_MEETS = """
SELECT id, coalesce(competition_scope, ''), core.season_of(year, start_date, season_start),
    race_ids, scored_by, has_diving
FROM core.meet_summary
JOIN core.competition ON id = competition_id
LEFT JOIN core.scope ON scope.name = competition_scope
ORDER BY start_date DESC NULLS LAST, id DESC
"""
_CONTESTS = "SELECT id, gender, course, stroke, distance, nullif(legs, 1) FROM core.race"


@dataclass(frozen=True)
class Coverage:
    meets: list[CoveredMeet]  # the latest first
    contests: dict[int, Contest]  # by `core.race`'s id
    settings: dict[str, Scope]

    def within(self, scope: str | None = None, season: int | None = None) -> "Coverage":
        return self.of(
            m for m in self.meets if scope in (None, m.scope) and season in (None, m.season)
        )

    def of(self, meets: Iterable[CoveredMeet]) -> "Coverage":
        return replace(self, meets=list(meets))

    def only(self, *meet_ids: int) -> "Coverage":
        ids = set(meet_ids)
        return self.of(meet for meet in self.meets if meet.id in ids)

    def scored(self) -> "Coverage":
        return self.of(meet for meet in self.meets if meet.scored_by)

    def timed(self) -> "Coverage":
        return self.of(meet for meet in self.meets if meet.race_ids)

    def holding(self, race_id: int | None) -> "Coverage":
        return self.of(meet for meet in self.meets if race_id in meet.race_ids)

    @property
    def meet_ids(self) -> list[int]:
        return [meet.id for meet in self.meets]

    def scope(self, name: str) -> Scope:
        stored = self.settings.get(name) or Scope(name, "", "01-01", "")
        return stored._replace(title=stored.title or default_title(name))

    def scopes(self) -> list[Scope]:
        """That of the latest meet first."""
        return [self.scope(name) for name in dict.fromkeys(meet.scope for meet in self.meets)]

    def seasons(self) -> list[int]:
        return sorted({meet.season for meet in self.meets if meet.season}, reverse=True)

    def season_labels(self) -> dict[int, str]:
        """`2025–26` where that is true of every meet in the season, and otherwise `2026`."""
        crossing = {name for name, scope in self.settings.items() if scope.crosses_new_year}
        by_year = {meet.season for meet in self.meets if meet.scope not in crossing}
        return {n: str(n) if n in by_year else f"{n - 1}–{n % 100:02}" for n in self.seasons()}

    def held(self) -> dict[int, Contest]:
        """The contests that have times, by id, in the order of a list of races."""
        ids: set[int] = set().union(*(meet.race_ids for meet in self.meets))
        return {
            id_: self.contests[id_] for id_ in sorted(ids, key=lambda i: self.contests[i].order)
        }

    def races(self) -> list[Race]:
        return list(dict.fromkeys(contest.race for contest in self.held().values()))

    def race_id(self, race: Race, gender: str) -> int | None:
        sought = (race.key, gender)
        return next(
            (id_ for id_, c in self.contests.items() if (c.race.key, c.gender) == sought), None
        )


def coverage(db: Connection) -> Coverage:
    meets = [CoveredMeet(*row) for row in db.execute(_MEETS, binary=True)]
    contests = {id_: Contest(Race(*race), gender) for id_, gender, *race in db.execute(_CONTESTS)}
    settings = db.execute("SELECT name, title, season_start, age_groups FROM core.scope")
    return Coverage(meets, contests, {row[0]: Scope(*row) for row in settings})
