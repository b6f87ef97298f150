"""The age groups of rankings and records. A time is in each one that holds its swimmer's age."""

from collections.abc import Iterable
from itertools import groupby
from typing import NamedTuple

from compuerta.platform.database import Connection
from compuerta.results.model.ages import AgeBand, age_band
from compuerta.results.queries.coverage import Coverage

_NO_LIMIT = 999  # as `core.race_time` stores an open end
_ADULT, _MASTER, _OLDEST = 19, 25, 119

_PRINTED = """
SELECT DISTINCT competition_scope, is_relay, age_min, age_max
FROM core.printed_band JOIN core.competition ON id = competition_id
WHERE competition_scope = ANY(%s)
"""


class Ages(NamedTuple):
    """An age group, or what is known of the age of one swimmer or team."""

    youngest: int = 0
    oldest: int = _NO_LIMIT

    @classmethod
    def of(cls, youngest: int | None, oldest: int | None) -> "Ages":
        return cls(youngest or 0, _NO_LIMIT if oldest is None else oldest)

    @classmethod
    def named(cls, label: str | None) -> "Ages | None":
        """No label is every age. None if it names no ages."""
        ages = cls.of(*age_band(label or ""))
        return None if label and ages == EVERY_AGE else ages

    @property
    def label(self) -> str:
        oldest = None if self.oldest == _NO_LIMIT else self.oldest
        return AgeBand(self.youngest or None, oldest).label

    def holds(self, other: "Ages") -> bool:
        return self.youngest <= other.youngest and other.oldest <= self.oldest


EVERY_AGE = Ages()


class AgeGroups(dict[tuple[str, bool], list[Ages]]):
    """By scope, and whether for relays."""

    def narrowest(self, scope: str, ages: Ages, *, is_relay: bool = False) -> Ages | None:
        holding = (group for group in self[scope, is_relay] if group.holds(ages))
        return min(holding, key=lambda group: group.oldest - group.youngest, default=None)

    def holding_any(self, swum: Iterable[Ages], *, is_relay: bool) -> list[Ages]:
        groups = {group for key, of_it in self.items() if key[1] == is_relay for group in of_it}
        known = set(swum)
        return sorted(group for group in groups if any(map(group.holds, known)))


def age_groups(db: Connection, covered: Coverage) -> AgeGroups:
    """Each scope's own, or else those that its meets print. A relay's are always those printed."""
    scopes = covered.scopes()
    groups = AgeGroups({(s.name, is_relay): [] for s in scopes for is_relay in (False, True)})
    for name, is_relay, *ends in db.execute(_PRINTED, [[scope.name for scope in scopes]]):
        groups[name, is_relay].append(Ages.of(*ends))
    for scope in scopes:
        declared = [Ages.of(*age_band(label)) for label in scope.age_groups.split(", ") if label]
        printed = groups[scope.name, False]
        groups[scope.name, False] = declared or printed + _usual_beside(printed)
    return AgeGroups({key: sorted({*of_it} - {EVERY_AGE}) for key, of_it in groups.items()})


def _usual_beside(printed: list[Ages]) -> list[Ages]:
    """For the ages that no printed group holds: each year to 18, then 19-24, then five years."""
    taken = {age for group in printed for age in range(group.youngest, group.oldest + 1)}
    free = [age for age in range(1, _OLDEST + 1) if age not in taken]
    runs = groupby(enumerate(free), lambda nth: (_usual_youngest(nth[1]), nth[1] - nth[0]))
    return [Ages(ages[0], ages[-1]) for _, run in runs if (ages := [age for _, age in run])]


def _usual_youngest(age: int) -> int:
    return age if age < _ADULT else _ADULT if age < _MASTER else age // 5 * 5
